import { apply } from "../../../engine/expressions.ts";
import type { Expression, Primitive } from "../../../engine/ir.ts";
import type { Pc } from "../machine/machine.ts";

export type Run = (pc: Pc, ...args: never[]) => unknown;

/** Makes a function callable from the IR. */
export function timed(name: string, run: Run, timeless = false): (...args: Expression[]) => Expression {
  const primitive: Primitive = { name, run, timeless };
  return (...args) => apply(primitive, ...args);
}

/** The same, for one that neither reads nor spends machine time. */
export const timeless = (name: string, run: Run): ((...args: Expression[]) => Expression) => timed(name, run, true);
