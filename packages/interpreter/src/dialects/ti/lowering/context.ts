import type { ProcedureBuilder } from "../../../engine/builder.ts";
import { apply, constant } from "../../../engine/expressions.ts";
import type { Expression, Local } from "../../../engine/ir.ts";
import type { Problem, Span } from "../../../syntax/grammar.ts";
import { type Cost, type Edition, microseconds } from "../edition.ts";
import { type Fault, TiError } from "../errors.ts";
import { OPERATORS } from "../machine/operators.ts";
import type { Line } from "../syntax/ast.ts";
import { COSTS, type CostName } from "./costs.ts";
import type { Scope } from "./scope.ts";

/** Where in the program code is being written. */
export class Context {
  constructor(
    readonly edition: Edition,
    readonly code: ProcedureBuilder,
    readonly scope: Scope,
    readonly line: Line,
    /** Gains what is sure to fail if it is reached. */
    readonly problems: Problem[],
    /** The parameter of the DEF that this is the body of. */
    readonly parameter?: Local,
  ) {}

  charge(cost: CostName | Cost, times = 1): void {
    this.code.charge(microseconds(typeof cost === "string" ? COSTS[cost] : cost, this.edition) * times);
  }

  /** The machine finds nothing wrong until it gets there, and evaluates `before` first. */
  failure(fault: Fault, hint: string, { start }: Span, ...before: Expression[]): Expression {
    const error = new TiError(fault, hint);
    this.problems.push({
      line: this.line.row,
      column: start + 1,
      message: `${error.words(this.edition)}: ${hint}`,
      warning: true,
    });
    return apply(OPERATORS.fail, constant(error), ...before);
  }

  fail(fault: Fault, hint: string, span: Span): void {
    this.code.do(this.failure(fault, hint, span));
  }
}
