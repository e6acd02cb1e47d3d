import type { Builtin, Entry } from "./builtin.ts";
import { CHOICES } from "./choices.ts";
import { CONVERSIONS } from "./conversions.ts";
import { DATA } from "./data.ts";
import { DECLARATIONS } from "./declarations.ts";
import { FILES } from "./files.ts";
import { FOLDERS } from "./folders.ts";
import { GRAPHICS } from "./graphics.ts";
import { HARDWARE } from "./hardware.ts";
import { INPUT } from "./input.ts";
import { JUMPS } from "./jumps.ts";
import { LOOPS } from "./loops.ts";
import { MATH } from "./math.ts";
import { PRINTING } from "./printing.ts";
import { PROCEDURES } from "./procedures.ts";
import { RECORDS } from "./records.ts";
import { SCREEN } from "./screen.ts";
import { STRINGS } from "./strings.ts";
import { TIME } from "./time.ts";
import { TRAPS } from "./traps.ts";

export const ENTRIES: readonly Entry[] = [
  DECLARATIONS,
  DATA,
  PROCEDURES,
  CHOICES,
  LOOPS,
  JUMPS,
  TRAPS,
  MATH,
  STRINGS,
  CONVERSIONS,
  PRINTING,
  INPUT,
  SCREEN,
  GRAPHICS,
  TIME,
  FILES,
  RECORDS,
  FOLDERS,
  HARDWARE,
].flat();

export const formsOf = (entry: Entry): Builtin[] => [entry, ...(entry.also ?? [])];

export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  ENTRIES.flatMap(formsOf).map((builtin) => [builtin.form, builtin]),
);
