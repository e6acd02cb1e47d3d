import { constant } from "../../../engine/expressions.ts";
import type { Container } from "../../../engine/ir.ts";
import type { Context } from "../lowering/context.ts";
import { copyLeaves, locate, pinned, reach, store } from "../lowering/places.ts";
import { timeless } from "../lowering/primitives.ts";
import type { Location } from "../lowering/scope.ts";
import { mismatch } from "../lowering/typed.ts";
import { isVariable, lowerValue } from "../lowering/values.ts";
import { fail } from "../runtime/errors.ts";
import { itemValue, splitItems } from "../runtime/items.ts";
import { isRecord, scalarOf } from "../runtime/layout.ts";
import type { Expr, Name, Scalar, Target } from "../syntax/ast.ts";
import type { Entry } from "./builtin.ts";
import { ASSIGNMENT } from "./implied.ts";

const READ_COST = { "%": 590, "&": 590, "!": 600, "#": 600, $: 65 };

const read = timeless("READ", (pc, type: Scalar) => {
  const item =
    pc.module.data[pc.nextData] ?? fail("Out of DATA", "READ has used every DATA item. RESTORE starts again.");
  const value =
    itemValue(item, type) ??
    fail("Syntax error", `The DATA item ${item.text} on line ${item.row} does not suit the variable.`);
  pc.nextData++;
  return value;
});

const restore = timeless("RESTORE", (pc, row: number) => {
  const found = pc.module.data.findIndex((item) => item.row >= row);
  pc.nextData = found < 0 ? Infinity : found;
});

const swapLeaves = timeless("SWAP", (_, a: Container, at: number, b: Container, start: number, count: number) => {
  for (let index = 0; index < count; index++) [a[at + index], b[start + index]] = [b[start + index], a[at + index]];
});

/** The type in which a statement such as READ or INPUT fills a location. */
export function scalarAt({ type }: Location): Scalar {
  if (isRecord(type)) throw mismatch(`A whole ${type.name} cannot be read. Name one of its fields.`);
  return scalarOf(type);
}

export function assign(context: Context, name: Name, value: Expr): void {
  const target = locate(context, name);
  const source = isRecord(target.type) && isVariable(context, value) ? locate(context, value) : undefined;
  if (isRecord(target.type) && source?.type === target.type) {
    context.charge(12);
    context.code.do(copyLeaves(...reach(target), ...reach(source), constant(target.type.leaves.length)));
  } else store(context, target, lowerValue(context, value));
}

export const DATA: readonly Entry[] = [
  {
    form: ASSIGNMENT,
    help: "Gives a variable a value. The word LET may be left out.",
    example: "LET n = 5\nPRINT n",
    lower: assign,
  },
  {
    form: "SWAP variable, variable",
    help: "Exchanges the values of two variables of one type.",
    example: "a = 1: b = 2\nSWAP a, b\nPRINT a; b",
    cost: 29,
    lower(context, ...names: Name[]) {
      const [a, b] = names.map((name) => pinned(context, locate(context, name)));
      if (isRecord(a.type) && a.type === b.type) {
        context.code.do(swapLeaves(...reach(a), ...reach(b), constant(a.type.leaves.length)));
        return;
      }
      const type = scalarAt(a);
      if (type !== scalarAt(b)) throw mismatch("SWAP needs two variables of the same type.");
      const [first, second] = [context.code.hold(a.place), context.code.hold(b.place)];
      if (a.type === b.type) {
        context.code.set(a.place, second);
        context.code.set(b.place, first);
      } else {
        store(context, a, { type, code: second });
        store(context, b, { type, code: first });
      }
    },
  },
  {
    form: "READ variable [, variable]...",
    help: "READ takes the next items from the DATA lines. RESTORE goes back to the first, or to a label.",
    example: "READ n, a$\nPRINT n; a$\nDATA 7, wonders",
    lower(context, ...names: Name[]) {
      if (!context.module.uses.has("DATA")) context.warn("Out of DATA", "The program has a READ but no DATA.");
      for (const name of names) {
        const target = locate(context, name);
        const type = scalarAt(target);
        context.charge(READ_COST[type]);
        store(context, target, { type, code: read(constant(type)), exact: true });
      }
    },
    also: [
      {
        form: "DATA data",
        passive: true,
        lower({ module, step }, list: string) {
          for (const item of splitItems(list)) module.data.push({ ...item, row: step.row });
        },
      },
      {
        form: "RESTORE [label]",
        cost: 8,
        lower(context, target?: Target) {
          const owner = target && context.labels.has(target.label) ? context : context.module.main;
          context.code.do(restore(constant(target ? context.label(target, owner).row : 0)));
        },
      },
    ],
  },
];
