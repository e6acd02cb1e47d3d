import { constant } from "../../../engine/expressions.ts";
import { locate, scalarAt, store } from "../lowering/places.ts";
import { timeless } from "../lowering/primitives.ts";
import { itemValue, splitItems } from "../runtime/data-items.ts";
import { fail } from "../runtime/errors.ts";
import type { Name, Scalar, Target } from "../syntax/ast.ts";
import type { Entry } from "./builtin.ts";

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

export const DATA: readonly Entry[] = [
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
