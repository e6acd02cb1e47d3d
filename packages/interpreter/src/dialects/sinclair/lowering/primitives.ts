import { apply, constant } from "../../../engine/expressions.ts";
import type { Expression, Primitive, Procedure } from "../../../engine/ir.ts";
import type { BasicError } from "../../../engine/signals.ts";
import type { SinclairMachine } from "../machine/machine.ts";
import type { Model } from "../model.ts";

type Routine = (machine: SinclairMachine, ...args: never[]) => unknown;

const primitives = new Map<Routine, Primitive>();

/** Calls one of the machine's routines from the IR. */
export function invoke(run: Routine, ...args: Expression[]): Expression {
  let primitive = primitives.get(run);
  if (!primitive) {
    primitive = { name: run.name, run };
    primitives.set(run, primitive);
  }
  return apply(primitive, ...args);
}

function raise(_: SinclairMachine, signal: object): never {
  throw signal;
}

export const failure = (signal: BasicError | object): Expression => invoke(raise, constant(signal));

/** Costs are written for the Spectrum. */
export function paced(procedure: Procedure, { pace }: Model): Procedure {
  for (const instruction of pace === 1 ? [] : procedure.code) {
    if (instruction.kind === "statement") instruction.cost = Math.round(instruction.cost * pace);
  }
  return procedure;
}
