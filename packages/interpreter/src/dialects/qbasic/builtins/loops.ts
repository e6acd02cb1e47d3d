import { binary, choose, constant, unary } from "../../../engine/expressions.ts";
import type { Expression } from "../../../engine/ir.ts";
import type { Block } from "../lowering/blocks.ts";
import type { Context } from "../lowering/context.ts";
import * as COST from "../lowering/costs.ts";
import { locate } from "../lowering/places.ts";
import { checkedWhole, mismatch, narrowed } from "../lowering/typed.ts";
import { lowerValue, testOf } from "../lowering/values.ts";
import { isWhole } from "../runtime/numbers.ts";
import { type Expr, Fault, type Name } from "../syntax/ast.ts";
import type { Builtin, Entry } from "./builtin.ts";

/** The test for going round again. */
function goesOn(context: Context, word: string, condition: Expr): Expression {
  const test = testOf(context, condition);
  return word === "WHILE" ? test : unary("not", test);
}

function openLoop(context: Context, kind: Block["kind"], word?: string, condition?: Expr): void {
  const block = context.blocks.push(kind);
  context.code.place(block.top);
  if (!word || !condition) return;
  block.branches++;
  context.begin();
  context.code.jumpUnless(goesOn(context, word, condition), block.end);
}

function closeLoop(context: Context, block: Block, word?: string, condition?: Expr): void {
  if (word && block.branches > 0) throw new Fault("LOOP without DO", "A loop has its test at one end only.");
  if (word && condition) context.code.jumpIf(goesOn(context, word, condition), block.top);
  else {
    context.charge(COST.STEP - 1);
    context.code.jump(block.top);
  }
  context.code.place(block.end);
}

function lowerFor(context: Context, name: Name, start: Expr, end: Expr, by?: Expr): void {
  const { code } = context;
  const block = context.blocks.push("FOR");
  block.name = name;
  const { type, place: counter } = locate(context, name);
  if (name.args) throw new Fault("Expected: =", "The counter must be a simple variable.", name.column);
  if (typeof type !== "string" || type === "$") throw mismatch("The counter must be a number.");
  const operand = (expr: Expr): Expression => narrowed(context, lowerValue(context, expr), type);
  const kept = (value: Expression): Expression => {
    if (value.kind === "constant") return value;
    const place = context.hidden(type);
    code.set(place, value);
    return place;
  };
  const first = code.hold(operand(start));
  const limit = kept(operand(end));
  const step = by ? kept(operand(by)) : constant(1);
  const [rising, falling] = [binary(counter, "<=", limit), binary(counter, ">=", limit)];
  const inRange =
    step.kind === "constant"
      ? (step.value as number) < 0
        ? falling
        : rising
      : choose(binary(step, "<", constant(0)), falling, rising);
  context.charge(COST.FOR[type] - (by && !isWhole(type) ? COST.LOAD[type] + COST.STORE[type] : 0));
  code.set(counter, first);
  code.jumpUnless(inRange, block.end);
  code.place(block.top);
  block.next = () => {
    const sum = binary(counter, "+", step);
    context.charge(COST.NEXT[type]);
    code.set(counter, isWhole(type) ? checkedWhole(context, sum, type) : narrowed(context, { type, code: sum }, type));
    code.jumpIf(inRange, block.top);
    code.place(block.end);
  };
}

const exitFrom = (kind: Block["kind"], complaint: string): Builtin => ({
  form: `EXIT ${kind}`,
  cost: COST.STEP,
  lower({ blocks, code }) {
    const block = blocks.enclosing(kind);
    if (!block) throw new Fault(complaint, `No ${kind} is open here.`);
    code.jump(block.end);
  },
});

export const LOOPS: readonly Entry[] = [
  {
    form: "FOR variable = first TO last [STEP step]",
    help: "Repeats the statements up to NEXT, counting from first to last.",
    example: "FOR i = 10 TO 0 STEP -5\n  PRINT i\nNEXT i",
    lower: lowerFor,
    also: [
      {
        form: "NEXT [variable [, variable]...]",
        lower(context, ...names: (Name | undefined)[]) {
          for (const [index, name] of names.entries()) {
            const block = context.blocks.pop("FOR", "NEXT without FOR");
            if (name && block.name && block.next && !sameVariable(context, name, block.name)) {
              throw new Fault(
                "NEXT without FOR",
                `The FOR of line ${block.step.row} counts with ${block.name.text}.`,
                name.column,
              );
            }
            if (index > 0) context.begin();
            block.next?.();
          }
        },
      },
      exitFrom("FOR", "EXIT not within FOR...NEXT"),
    ],
  },
  {
    form: "DO [{WHILE|UNTIL} condition]",
    help: "Repeats the statements up to LOOP, with a test at either end or none.",
    example: "DO\n  n = n + 1\nLOOP UNTIL n = 3\nPRINT n",
    passive: true,
    lower(context, word?: string, condition?: Expr) {
      if (!word) context.charge(COST.STATEMENT);
      openLoop(context, "DO", word, condition);
    },
    also: [
      {
        form: "LOOP [{WHILE|UNTIL} condition]",
        lower: (context, word?: string, condition?: Expr) =>
          closeLoop(context, context.blocks.pop("DO", "LOOP without DO"), word, condition),
      },
      exitFrom("DO", "EXIT DO not within DO...LOOP"),
    ],
  },
  {
    form: "WHILE condition",
    help: "Repeats the statements up to WEND while the condition is not 0.",
    example: "WHILE n < 3\n  n = n + 1\nWEND\nPRINT n",
    passive: true,
    lower: (context, condition: Expr) => openLoop(context, "WHILE", "WHILE", condition),
    also: [{ form: "WEND", lower: (context) => closeLoop(context, context.blocks.pop("WHILE", "WEND without WHILE")) }],
  },
];

const sameVariable = (context: Context, a: Name, b: Name): boolean =>
  a.name === b.name && locate(context, a).type === locate(context, b).type;
