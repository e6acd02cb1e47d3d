// TI BASIC and TI Extended BASIC, on a TI-99/4A.

import type { Dialect, DialectName } from "../dialect.ts";
import type { Edition } from "./edition.ts";
import { GRAMMARS } from "./grammar.ts";
import { TiMachine } from "./machine/machine.ts";
import { topicsOf } from "./topics.ts";

const dialectOf = (name: DialectName, edition: Edition): Dialect => ({
  name,
  grammar: GRAMMARS[edition],
  breakKeys: ["FCTN-4", "ALT-4", "F4"],
  topics: () => topicsOf(edition),
  createMachine: ({ source }, devices, backend) => new TiMachine(edition, source, devices, backend),
});

export const tiBasic: Dialect = dialectOf("ti-basic", "basic");
export const extendedBasic: Dialect = dialectOf("ti-xb", "extended");
