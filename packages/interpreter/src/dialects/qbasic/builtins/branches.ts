import { choose, constant, isNonZero } from "../../../engine/expressions.ts";
import type { Expression } from "../../../engine/ir.ts";
import type { Block } from "../lowering/blocks.ts";
import type { Context } from "../lowering/context.ts";
import * as COST from "../lowering/costs.ts";
import { applyBinary } from "../lowering/operators.ts";
import { convert, narrowed, type Typed } from "../lowering/typed.ts";
import { lowerValue, testOf } from "../lowering/values.ts";
import { type CaseTest, type Expr, Fault, type Phrase, type Target } from "../syntax/ast.ts";
import type { Entry } from "./builtin.ts";
import { GOTO } from "./implied.ts";

/** Ends the branch before, and starts the one that its failed test leads to. */
function nextBranch(context: Context, block: Block): void {
  if (block.branches++ > 0) context.code.jump(block.end);
  if (block.otherwise) context.code.place(block.otherwise);
  block.otherwise = undefined;
}

function branchUnless(context: Context, block: Block, test: Expression): void {
  block.otherwise = context.code.label();
  context.code.jumpUnless(test, block.otherwise);
}

function endBranches(context: Context, block: Block): void {
  if (block.otherwise) context.code.place(block.otherwise);
  context.code.place(block.end);
}

function needLineStart({ step }: Context, form: string): void {
  if (!step.phrase?.form.startsWith(form))
    throw new Fault("Must be first statement on the line", "The parts of a block IF cannot follow THEN or ELSE.");
}

function laterBranch(context: Context): Block {
  const block = context.blocks.expect("IF", "ELSE without IF");

  nextBranch(context, block);
  return block;
}

function lowerAll(context: Context, statements: readonly Phrase[] = []): void {
  for (const statement of statements) context.statement(statement);
}

function lowerIf(context: Context, condition: Expr, yes?: Phrase[], no?: Phrase[]): void {
  const block = context.blocks.push(yes ? "THEN" : "IF");
  block.branches = 1;
  block.otherwise = context.code.label();
  context.attempt(context.step.phrase?.column ?? 1, () => branchUnless(context, block, testOf(context, condition)));
  if (!yes) {
    needLineStart(context, "IF");
    return;
  }
  // What follows THEN has no start of its own to pay for.
  context.charge(-COST.STATEMENT);
  lowerAll(context, yes);
  if (no) nextBranch(context, block);
  lowerAll(context, no);
  context.blocks.closeAll(block);
  endBranches(context, block);
}

function caseMatches(context: Context, subject: Typed, { operator, value, upTo }: CaseTest): Expression {
  const compare = (relation: string, expr: Expr): Expression => {
    context.charge(COST.LOAD[subject.type] - COST.STEP);
    const other = { type: subject.type, code: convert(context, lowerValue(context, expr), subject.type) };
    return isNonZero(applyBinary(context, relation, subject, other).code);
  };
  return upTo ? choose(compare(operator, value), compare("<=", upTo), constant(false)) : compare(operator, value);
}

export const BRANCHES: readonly Entry[] = [
  {
    form: "IF condition THEN [branch] [ELSE [branch]]",
    help: "Runs statements if the condition is not 0. With nothing after THEN, it starts a block.",
    example: 'IF 2 > 1 THEN\n  PRINT "yes"\nELSE\n  PRINT "no"\nEND IF',
    lower: lowerIf,
    also: [
      {
        form: "IF condition GOTO label [ELSE [branch]]",
        lower: (context, condition: Expr, target: Target, no?: Phrase[]) =>
          lowerIf(context, condition, [{ kind: "phrase", form: GOTO, column: target.column, parts: [target] }], no),
      },
      {
        form: "ELSEIF condition THEN [statements]",
        passive: true,
        lower(context, condition: Expr, statements?: Phrase[]) {
          const block = laterBranch(context);
          block.otherwise = context.code.label();
          context.begin();
          branchUnless(context, block, testOf(context, condition));
          lowerAll(context, statements);
        },
      },
      {
        form: "ELSE [statements]",
        passive: true,
        lower(context, statements?: Phrase[]) {
          laterBranch(context);
          context.charge(COST.STEP);
          lowerAll(context, statements);
        },
      },
      ...["END IF", "ENDIF"].map((form) => ({
        form,
        passive: true,
        cost: COST.STATEMENT,
        lower(context: Context) {
          needLineStart(context, form);
          endBranches(context, context.blocks.pop("IF", "END IF without block IF"));
        },
      })),
    ],
  },
  {
    form: "SELECT CASE value",
    help: "Runs the first CASE that matches. A test is a value, a range with TO, or a comparison after IS.",
    example: 'SELECT CASE 7\nCASE 1 TO 5: PRINT "low"\nCASE IS > 5: PRINT "high"\nEND SELECT',
    lower(context, expr: Expr) {
      const block = context.blocks.push("SELECT");
      context.resumeAt(block.end);
      const value = lowerValue(context, expr);
      const subject = context.hidden(value.type);
      context.charge(value.type === "$" ? 0 : COST.STORE[value.type]);
      context.code.set(subject, narrowed(context, value, value.type));
      block.subject = { type: value.type, code: subject };
    },
    also: [
      {
        form: "CASE test [, test]...",
        passive: true,
        lower(context, ...tests: CaseTest[]) {
          const block = context.blocks.expect("SELECT", "CASE without SELECT");
          const { subject } = block;
          nextBranch(context, block);
          if (!subject) return;
          context.begin();
          const body = context.code.label();
          for (const test of tests.slice(0, -1)) context.code.jumpIf(caseMatches(context, subject, test), body);
          branchUnless(context, block, caseMatches(context, subject, tests[tests.length - 1]));
          context.code.place(body);
        },
      },
      {
        form: "CASE ELSE",
        passive: true,
        cost: COST.STATEMENT,
        lower: (context) => nextBranch(context, context.blocks.expect("SELECT", "CASE without SELECT")),
      },
      {
        form: "END SELECT",
        passive: true,
        cost: COST.STATEMENT + COST.STEP,
        lower: (context) => endBranches(context, context.blocks.pop("SELECT", "END SELECT without SELECT")),
      },
    ],
  },
];
