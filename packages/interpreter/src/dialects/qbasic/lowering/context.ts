import { ProcedureBuilder } from "../../../engine/builder.ts";
import { variable } from "../../../engine/expressions.ts";
import type { Expression, Instruction, Label, Place, Statement, ValueType } from "../../../engine/ir.ts";
import { NumberedError } from "../runtime/errors.ts";
import { type DataType, isRecord, scalarOf } from "../runtime/layout.ts";
import { Fault, type Name, type Phrase, type Scalar, type Target } from "../syntax/ast.ts";
import { Blocks } from "./blocks.ts";
import { STATEMENT } from "./costs.ts";
import type { Module, Routine, Step } from "./module.ts";
import { timed } from "./primitives.ts";
import { type ArraySymbol, Scope, type VariableSymbol } from "./scope.ts";
import { Subroutines } from "./subroutines.ts";
import { lowerPhrase } from "./values.ts";

export function valueTypeOf(type: DataType): ValueType {
  if (isRecord(type)) return "object";
  const scalar = scalarOf(type);
  return scalar === "$" ? "string" : scalar === "%" || scalar === "&" ? "int" : "float";
}

const pollTraps = timed("poll", (pc) => pc.traps.poll());

/** A builder that can go back and add to the start: a variable that needs setting up may first be met anywhere. */
class Builder extends ProcedureBuilder {
  readonly placed = new Set<Label>();

  override place(label: Label): Label {
    this.placed.add(label);
    return super.place(label);
  }

  prepend(instructions: readonly Instruction[]): void {
    if (instructions.length === 0) return;
    this.procedure.code.unshift(...instructions);
    for (const label of this.placed) label.address += instructions.length;
  }
}

/** The lowering of one procedure: the main program, a routine, or a line typed at the prompt. */
export class Context {
  readonly code: Builder;
  readonly scope: Scope;
  readonly blocks = new Blocks(this);
  readonly subroutines = new Subroutines();
  readonly labels = new Map<string, Label & { row: number }>();
  readonly parameters: (VariableSymbol | ArraySymbol)[] = [];
  readonly prologue: Instruction[] = [];
  readonly epilogue: Instruction[] = [];
  readonly exit: Label = { address: -1 };
  result: VariableSymbol | undefined;
  /** The depth of the GOSUB stack when this routine was entered. */
  gosubFloor: Expression | undefined;
  step: Step;
  private hasExecutable = false;
  private position = 0;
  private current: Statement | undefined;
  private owed = 0;

  /** `scope` is given for a line typed at the prompt, which shares the main program's. */
  constructor(
    readonly module: Module,
    step: Step,
    readonly routine?: Routine,
    scope?: Scope,
  ) {
    this.step = step;
    const returns = routine && routine.kind !== "SUB" ? valueTypeOf(this.suffixOf(routine.name)) : "object";
    this.code = new Builder(routine?.name.text ?? "main", returns);
    this.scope = scope ?? new Scope(this);
    module.contexts.set(this.code.procedure, this);
  }

  get isDirect(): boolean {
    return !this.routine && this !== this.module.main;
  }

  suffixOf({ name, suffix }: Name, defaults = this.step.defaults): Scalar {
    return suffix ?? (defaults[name.charCodeAt(0) - 65] as Scalar);
  }

  declareLabels(steps: readonly Step[]): void {
    for (const step of steps) {
      for (const { label } of step.labels ?? []) {
        this.labels.set(label, { address: -1, row: step.row });
      }
    }
  }

  lowerSteps(steps: readonly Step[]): void {
    for (const step of steps) {
      if (step.row !== this.step.row) this.position = 0;
      this.step = step;
      for (const { label } of step.labels ?? []) this.code.place(this.labels.get(label) as Label);
      if (step.phrase) this.statement(step.phrase);
      else if (!step.labels) this.charge(STATEMENT);
    }
    this.blocks.closeAll();
  }

  statement(phrase: Phrase): void {
    this.attempt(phrase.column, () => {
      this.blocks.admit(phrase);
      const passive = this.module.builtins.get(phrase.form)?.passive;
      if (!passive) this.begin();
      this.hasExecutable ||= !passive && !/^(REM|DIM)/.test(phrase.form);
      lowerPhrase(this, phrase);
    });
    this.close();
  }

  /** For COMMON and DECLARE. */
  needHeading(): void {
    if (this.routine) throw new Fault("Illegal in procedure or DEF FN", "This belongs at the top of the main program.");
    if (this.hasExecutable)
      throw new Fault("COMMON and DECLARE must precede executable statements", "Move this line to the top.");
  }

  /** Notes a fault and goes on, so that one check finds them all. */
  attempt(column: number, lower: () => void): void {
    try {
      lower();
    } catch (thrown) {
      const fault = thrown instanceof NumberedError ? new Fault(thrown.message, thrown.hint) : thrown;
      if (!(fault instanceof Fault)) throw thrown;
      fault.column ||= column;
      this.report(fault, this.step);
    }
  }

  report(fault: Fault, { row }: Step): void {
    fault.row = row;
    this.module.faults.push(fault);
  }

  /** For what loads, but would stop the program if it were reached. */
  warn(message: string, hint: string): void {
    const warning = new Fault(message, hint, this.step.phrase?.column);
    warning.row = this.step.row;
    this.module.warnings.push(warning);
  }

  /** Starts a statement: a place where errors are reported, time is charged and events are noticed. */
  begin(): void {
    this.close();
    const { row } = this.step;
    this.current = this.code.statement({ line: row, row, position: ++this.position });
    this.charge(STATEMENT);
    if (this.module.hasTraps && !this.isDirect) this.code.do(pollTraps());
  }

  /** Fractions of a microsecond, and what falls between statements, are carried to the next charge. */
  charge(microseconds: number): void {
    this.owed += microseconds;
    if (!this.current) return;
    const whole = Math.round(this.owed);
    this.current.cost += whole;
    this.owed -= whole;
  }

  /** For what is worked out before the program starts. */
  uncharged<Result>(lower: () => Result): Result {
    const { owed } = this;
    const result = lower();
    this.owed = owed;
    return result;
  }

  /** A variable that the program cannot name, and that outlives the statement. */
  hidden(type: DataType): Place {
    const held = valueTypeOf(type);
    return variable(this.routine ? this.code.local("", held) : this.module.global("", held));
  }

  label({ label, column }: Target, owner: Context = this): Label & { row: number } {
    const found = owner.labels.get(label);
    if (found) return found;
    const where = owner.routine ? owner.routine.name.text : "the main program";
    throw new Fault(
      "Label not defined",
      `There is no ${/^\d/.test(label) ? "line" : "label"} ${label} in ${where}.`,
      column,
    );
  }

  /** Where RESUME NEXT goes if this statement fails, when that is not simply the next one. */
  resumeAt(label: Label): void {
    if (this.current) this.current.next = label;
  }

  /** RESUME NEXT goes on from here. */
  private close(): void {
    if (this.current) this.current.next ??= this.code.place(this.code.label());
    this.current = undefined;
  }
}
