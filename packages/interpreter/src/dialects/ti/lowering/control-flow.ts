import type { ProcedureBuilder } from "../../../engine/builder.ts";
import { apply, binary, constant, isNonZero } from "../../../engine/expressions.ts";
import type { Expression, Label } from "../../../engine/ir.ts";
import { whole } from "../builtins/builtin.ts";
import { SUBPROGRAMS } from "../builtins/index.ts";
import { microseconds } from "../edition.ts";
import { TiError } from "../errors.ts";
import { FLOW } from "../machine/flow.ts";
import { OPERATORS } from "../machine/operators.ts";
import type { Line, Statement, StatementOf, Target } from "../syntax/ast.ts";
import { lowerArguments, lowerBuiltinCall } from "./calls.ts";
import type { Context } from "./context.ts";
import { COSTS } from "./costs.ts";
import { argumentFor, numeric, referenceTo } from "./expressions.ts";
import type { LineIndex } from "./line-index.ts";
import type { Subprogram } from "./prescan.ts";
import { isText } from "./scope.ts";

interface Step {
  readonly line: Line;
  readonly statement: Statement;
  readonly position: number;
  readonly label: Label;
}

/** Gives each statement a label, and lowers the statements that go from one to another. `at` counts steps. */
export class ControlFlow {
  readonly steps: Step[];
  readonly lineLabels = new Map<number, Label>();
  readonly end: Label;
  /** For each FOR, the step of the NEXT that a skipped loop goes to. */
  private readonly loopEnds = new Map<number, number>();
  private readonly heads = new Map<Statement, number>();

  constructor(
    private readonly code: ProcedureBuilder,
    private readonly index: LineIndex,
    lines: readonly Line[],
  ) {
    this.end = code.label();
    this.steps = lines.flatMap((line) =>
      line.statements.map((statement, position) => ({ line, statement, position, label: this.code.label() })),
    );
    const openLoops: number[] = [];
    for (let at = 0; at < this.steps.length; at++) {
      const { line, statement, position, label } = this.steps[at];
      if (position === 0) this.lineLabels.set(line.number, label);
      if (statement.kind === "sub") this.heads.set(statement, at);
      if (statement.kind === "for") openLoops.push(at);
      if (statement.kind === "next") this.loopEnds.set(openLoops.pop() ?? -1, at);
    }
  }

  labelAt(at: number): Label {
    return this.steps[at]?.label ?? this.end;
  }

  nextLine(at: number): Label {
    const { line, position } = this.steps[at];
    return this.labelAt(at + line.statements.length - position);
  }

  labelOfLine(context: Context, target: Target): Label | undefined {
    const label = target.line === 0 ? undefined : this.lineLabels.get(target.line);
    if (!label) context.fail("missingLine", `There is no line ${target.line}.`, target);
    return label;
  }

  jumpToLine(context: Context, target: Target, before?: Expression): void {
    const label = this.labelOfLine(context, target);
    if (!label) return;
    const higherLines = this.index.lines.length - 1 - (this.index.positions.get(target.line) ?? 0);
    this.code.do(apply(OPERATORS.spend, constant(higherLines * microseconds(COSTS.higherLine, context.edition))));
    if (before) this.code.do(before);
    this.code.jump(label);
  }

  lowerIf(context: Context, { test, target }: StatementOf<"if">, at: number): void {
    const { line, position } = this.steps[at];
    const rest = line.statements.slice(position + 1);
    let depth = 1;
    const matchingElse = rest.findIndex(({ kind }) => {
      if (kind === "if") depth++;
      return kind === "else" && --depth === 0;
    });
    // After THEN and a line number, the machine looks no further than the next token for its ELSE.
    const otherwise = target
      ? this.labelAt(at + (matchingElse === 0 ? 2 : 1))
      : matchingElse < 0
        ? this.nextLine(at)
        : this.labelAt(at + matchingElse + 2);
    this.code.jumpUnless(isNonZero(numeric(context, test)), otherwise);
    if (target) this.jumpToLine(context, target);
  }

  lowerJump(context: Context, { kind, selector, targets }: StatementOf<"goto" | "gosub">, at: number): void {
    const { code } = this;
    if (kind === "gosub") context.charge("gosub");
    if (selector) context.charge("on");
    const push = kind === "gosub" ? apply(FLOW.gosub, code.addressOf(this.labelAt(at + 1))) : undefined;
    const choice = selector && code.hold(argumentFor(context, whole("choice", [1, targets.length]), selector), "int");
    for (const [index, target] of targets.entries()) {
      const others = code.label();
      if (choice) code.jumpIf(binary(choice, "!==", constant(index + 1)), others);
      this.jumpToLine(context, target, push);
      code.place(others);
    }
  }

  lowerFor(context: Context, { counter, from, to, step }: StatementOf<"for">, at: number): void {
    const { code } = this;
    context.charge("for");
    if (isText(counter.name)) context.fail("misusedName", "A loop counts with a number, not a string.", counter);
    const { container, index } = referenceTo(context, counter);
    const values = [numeric(context, from), numeric(context, to), step ? numeric(context, step) : constant(1)];
    const body = this.labelAt(at + 1);
    code.jumpIf(apply(FLOW.startLoop, container, index, ...values, code.addressOf(body)), body);
    const end = this.loopEnds.get(at);
    const closing = end === undefined ? undefined : this.steps[end];
    if (closing?.statement.kind === "next" && closing.statement.counter.name === counter.name)
      code.jump(this.labelAt((end ?? 0) + 1));
    else {
      if (closing) code.statement({ line: closing.line.number, row: closing.line.row, position: closing.position + 1 });
      code.do(
        apply(
          OPERATORS.fail,
          constant(new TiError("crossedLoop", `The loop of ${counter.name} runs no pass, and this is not its NEXT.`)),
        ),
      );
    }
  }

  lowerCall(context: Context, statement: StatementOf<"call">, at: number, own: Subprogram | undefined): void {
    const { code } = this;
    const head = own && this.heads.get(own.head);
    if (!own || head === undefined) {
      const builtin = SUBPROGRAMS[context.edition].get(statement.name);
      const elsewhere = SUBPROGRAMS.extended.has(statement.name) ? " in TI BASIC" : "";
      if (builtin) lowerBuiltinCall(context, statement, builtin);
      else context.fail("unknownSubprogram", `There is no subprogram ${statement.name}${elsewhere}.`, statement);
      return;
    }
    context.charge("call");
    const stores = lowerArguments(context, statement, own);
    if (!stores) return;
    code.do(apply(FLOW.call, constant(statement.name), code.addressOf(this.labelAt(at + 1))));
    for (const [place, value] of stores) code.set(place, value);
    code.jump(this.labelAt(head + 1));
  }
}
