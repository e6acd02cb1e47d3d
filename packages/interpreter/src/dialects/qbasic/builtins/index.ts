import { ASSIGNMENTS } from "./assignment.ts";
import { BRANCHES } from "./branches.ts";
import type { Builtin, Entry } from "./builtin.ts";
import { CONVERSIONS } from "./conversions.ts";
import { DATA } from "./data.ts";
import { DECLARATIONS } from "./declarations.ts";
import { DOS } from "./dos.ts";
import { FILES } from "./files.ts";
import { GRAPHICS } from "./graphics.ts";
import { IMAGES } from "./images.ts";
import { INPUT } from "./input.ts";
import { JUMPS } from "./jumps.ts";
import { KEYS } from "./keys.ts";
import { LOOPS } from "./loops.ts";
import { MATHS } from "./maths.ts";
import { MEMORY } from "./memory.ts";
import { PORTS } from "./ports.ts";
import { PRINTING } from "./printing.ts";
import { PROCEDURES } from "./procedures.ts";
import { RECORDS } from "./records.ts";
import { SCREEN } from "./screen.ts";
import { SOUND } from "./sound.ts";
import { STRINGS } from "./strings.ts";
import { TIME } from "./time.ts";
import { TRAPS } from "./traps.ts";
import { VIEWPORT } from "./viewport.ts";

export const ENTRIES: readonly Entry[] = [
  DECLARATIONS,
  ASSIGNMENTS,
  DATA,
  PROCEDURES,
  BRANCHES,
  LOOPS,
  JUMPS,
  TRAPS,
  MATHS,
  STRINGS,
  CONVERSIONS,
  PRINTING,
  INPUT,
  KEYS,
  SCREEN,
  GRAPHICS,
  IMAGES,
  VIEWPORT,
  TIME,
  SOUND,
  FILES,
  RECORDS,
  DOS,
  MEMORY,
  PORTS,
].flat();

export const formsOf = (entry: Entry): Builtin[] => [entry, ...(entry.also ?? [])];

export const BUILTINS: ReadonlyMap<string, Builtin> = new Map(
  ENTRIES.flatMap(formsOf).map((builtin) => [builtin.form, builtin]),
);
