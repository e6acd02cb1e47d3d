import type { Primitive } from "../../../engine/ir.ts";
import type { Topic } from "../../dialect.ts";
import type { SinclairMachine } from "../machine/machine.ts";
import type { ModelName } from "../model.ts";
import type { Type } from "../syntax/ast.ts";

export interface Help extends Omit<Topic, "kind"> {
  /** The one machine that has it. */
  readonly only?: ModelName;
}

interface Builtin extends Primitive, Help {
  readonly parameters: readonly Type[];
  /** Beyond what its arithmetic and its printing spend. */
  readonly cost: number;
  readonly run: (machine: SinclairMachine, ...args: never[]) => unknown;
}

/** With one parameter it needs no brackets, and with two it must have them. */
export interface BuiltinFunction extends Builtin {
  readonly result: Type;
  /** `run` returns something pending, which is then evaluated. */
  readonly evaluates?: boolean;
  /** It may look at the system variables that say which line is running. */
  readonly readsMemory?: boolean;
}

export interface Command extends Builtin {
  /** How many of the parameters must be given, if not all. */
  readonly required?: number;
  /** `run` returns the address to go on from. */
  readonly jumps?: boolean;
}

export const ONE_NUMBER: readonly Type[] = ["number"];
export const TWO_NUMBERS: readonly Type[] = ["number", "number"];
export const THREE_NUMBERS: readonly Type[] = ["number", "number", "number"];
