// MS-DOS QBasic 1.1. A listing goes through syntax/ and lowering/ to the engine's IR. Each statement and function is
// declared once under builtins/; runtime/ has the values that they work on, and pc/ the computer that they drive.
// machine/ is QBasic itself at run time: its loader, its traps and its prompt.

import type { Dialect } from "../dialect.ts";
import { grammar } from "./grammar.ts";
import { Pc } from "./machine/machine.ts";
import { topics } from "./topics.ts";

export const qbasic: Dialect = {
  name: "qbasic",
  grammar,
  topics,
  createMachine: ({ source }, devices, backend) => new Pc(source, devices, backend),
};
