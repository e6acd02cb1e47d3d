import { COST } from "../costs.ts";

export const NUMBER_BYTES = 5;
/** A loop's limit, step, line and statement. */
export const LOOP_BYTES = 13;

abstract class Stored {
  /** The bytes that it takes. Zero while the program has not made it. */
  size = 0;
  /** The time that the ROM takes to find it, behind those made before it. */
  searchTime = 0;

  constructor(readonly name: string) {}
}

export class NumberVariable extends Stored {
  readonly kind = "number";
  value = 0;
  limit = 0;
  step = 0;
  /** Where NEXT goes back to. The statement is 0 if no FOR has used the variable. */
  line = 0;
  statement = 0;
}

export class NumberArray extends Stored {
  readonly kind = "array";
  sizes: readonly number[] = [];
  values: Float64Array = new Float64Array(0);
}

/** A plain string has no sizes and one row. In an array, the last size is the length of each row. */
export class StringVariable extends Stored {
  readonly kind = "string";
  sizes: readonly number[] = [];
  rows: string[] = [];
}

export type Variable = NumberVariable | NumberArray | StringVariable;

export const elementCount = (sizes: readonly number[]): number => sizes.reduce((count, size) => count * size, 1);

export const arrayBytes = (sizes: readonly number[], elementBytes: number): number =>
  4 + 2 * sizes.length + elementBytes * elementCount(sizes);

/** One object for each name, for the machine's lifetime, so that lowered code can hold it. */
export class Variables {
  /** Those that exist, as they would lie in memory. */
  readonly order: Variable[] = [];
  size = 0;
  private readonly named = new Map<string, Variable>();

  number(name: string): NumberVariable {
    return this.find(name, name, NumberVariable);
  }

  array(name: string): NumberArray {
    return this.find(`${name}()`, name, NumberArray);
  }

  string(name: string): StringVariable {
    return this.find(name, name, StringVariable);
  }

  has(name: string): boolean {
    return (this.named.get(name)?.size ?? 0) > 0;
  }

  /** Makes the variable afresh, after all the others. Returns how many bytes that moves. */
  append(variable: Variable, size: number): number {
    const { order } = this;
    let moved = size;
    let index = variable.size > 0 ? order.lastIndexOf(variable) : order.length;
    for (; index < order.length - 1; index++) {
      moved += order[index + 1].size;
      this.place(order[index + 1], index);
    }
    this.place(variable, index);
    this.resize(variable, size);
    return moved;
  }

  resize(variable: Variable, size: number): void {
    this.size += size - variable.size;
    variable.size = size;
  }

  clear(): void {
    for (const variable of this.order.splice(0)) {
      this.resize(variable, 0);
      if (variable.kind === "number") variable.statement = 0;
      else variable.sizes = [];
    }
  }

  private place(variable: Variable, index: number): void {
    const before = index > 0 ? this.order[index - 1] : undefined;
    this.order[index] = variable;
    variable.searchTime = before
      ? before.searchTime +
        COST.variableSkipped +
        COST.nameSkipped * (before.kind === "number" ? before.name.length - 1 : 0)
      : 0;
  }

  private find<Kind extends Variable>(key: string, name: string, Class: new (name: string) => Kind): Kind {
    if (!this.named.has(key)) this.named.set(key, new Class(name));
    return this.named.get(key) as Kind;
  }
}
