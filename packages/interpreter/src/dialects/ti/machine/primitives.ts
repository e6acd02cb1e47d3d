import type { Primitive } from "../../../engine/ir.ts";
import type { TiMachine } from "./machine.ts";

type Code = (machine: TiMachine, ...args: never[]) => unknown;

/** Makes a primitive of each function, under its own name. */
export const primitives = <Name extends string>(code: Record<Name, Code>): Record<Name, Primitive> =>
  Object.fromEntries(Object.entries<Code>(code).map(([name, run]) => [name, { name, run }])) as unknown as Record<
    Name,
    Primitive
  >;
