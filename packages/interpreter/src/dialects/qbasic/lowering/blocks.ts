import type { Label } from "../../../engine/ir.ts";
import { Fault, type Name, type Phrase } from "../syntax/ast.ts";
import type { Context } from "./context.ts";
import type { Step } from "./module.ts";
import type { Typed } from "./typed.ts";

const UNCLOSED = {
  IF: "Block IF without END IF",
  FOR: "FOR without NEXT",
  DO: "DO without LOOP",
  WHILE: "WHILE without WEND",
  SELECT: "SELECT without END SELECT",
  TYPE: "TYPE without END TYPE",
  /** A branch of a one-line IF. */
  THEN: "",
};

export interface Block {
  readonly kind: keyof typeof UNCLOSED;
  readonly step: Step;
  readonly top: Label;
  readonly end: Label;
  /** Where the latest failed test of an IF or a SELECT leads. */
  otherwise?: Label;
  /** A FOR's counter, or a TYPE's name. */
  name?: Name;
  subject?: Typed;
  /** Writes the NEXT of a FOR. */
  next?(): void;
  branches: number;
}

/** The blocks that are open, innermost last. */
export class Blocks {
  private readonly open: Block[] = [];

  constructor(private readonly context: Context) {}

  get innermost(): Block | undefined {
    return this.open.at(-1);
  }

  push(kind: Block["kind"]): Block {
    if (this.open.length >= 200) throw new Fault("Out of memory", "Blocks nest at most 200 deep.");
    const block = { kind, step: this.context.step, top: { address: -1 }, end: { address: -1 }, branches: 0 };
    this.open.push(block);
    return block;
  }

  /** The innermost block, which must be of this kind. */
  expect(kind: Block["kind"], complaint: string): Block {
    const block = this.innermost;
    if (block?.kind === kind) return block;
    if (!block) throw new Fault(complaint, `No ${kind} is open here.`);
    if (block.kind === "THEN") throw new Fault(complaint, "A block cannot end inside a one-line IF.");
    throw new Fault(complaint, `The ${block.kind} of line ${block.step.row} is still open.`);
  }

  pop(kind: Block["kind"], complaint: string): Block {
    this.expect(kind, complaint);
    return this.open.pop() as Block;
  }

  enclosing(kind: Block["kind"]): Block | undefined {
    return this.open.findLast((block) => block.kind === kind);
  }

  /** Refuses a statement that may not stand in the innermost block. */
  admit({ form }: Phrase): void {
    const block = this.innermost;
    if (block?.kind === "TYPE" && !/^(END TYPE|REM|declaration)/.test(form)) {
      throw new Fault("Statement illegal in TYPE block", "A TYPE holds only fields, such as x AS INTEGER.");
    }
    if (block?.kind === "SELECT" && block.branches === 0 && !/^(CASE|END SELECT|REM)/.test(form)) {
      throw new Fault("Statements/labels illegal between SELECT CASE and CASE", "CASE must come first.");
    }
  }

  /** Reports the blocks that are still open inside `outer`, and drops them with it. */
  closeAll(outer?: Block): void {
    for (let block = this.open.pop(); block && block !== outer; block = this.open.pop()) {
      const fault = outer
        ? new Fault(UNCLOSED.IF, `A ${block.kind} that starts inside a one-line IF must end there.`)
        : new Fault(UNCLOSED[block.kind], `This ${block.kind} is never closed.`);
      fault.column = block.step.phrase?.column ?? 1;
      this.context.report(fault, block.step);
    }
  }
}
