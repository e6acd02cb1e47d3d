// Sinclair BASIC, for the ZX Spectrum and the Timex Sinclair 2068.
//
// text/ turns a listing into the machine's own codes and back, syntax/ parses those, and lowering/ makes IR of them.
// The IR calls builtins/ and the machine: machine/, screen/, sound/, tape/ and numbers/. z80/ runs what USR calls,
// and formats/ reads tapes and snapshots; both are loaded on demand.

import type { Dialect } from "../dialect.ts";
import { topicsOf } from "./builtins/index.ts";
import { grammarOf } from "./grammar.ts";
import { SinclairMachine } from "./machine/machine.ts";
import { type Model, SPECTRUM, TS2068 } from "./model.ts";

const dialectOf = (model: Model): Dialect => ({
  name: model.name,
  grammar: grammarOf(model),
  breakKeys: ["SHIFT- "],
  topics: () => topicsOf(model),
  createMachine: (program, devices, backend) => new SinclairMachine(model, program, devices, backend),
});

export const spectrum: Dialect = dialectOf(SPECTRUM);
export const ts2068: Dialect = dialectOf(TS2068);
