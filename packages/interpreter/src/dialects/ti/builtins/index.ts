import type { Edition } from "../edition.ts";
import type { Builtin } from "./builtin.ts";
import { FILE_FUNCTIONS } from "./files.ts";
import { KEYS } from "./keys.ts";
import { MATHS } from "./maths.ts";
import { SCREEN } from "./screen.ts";
import { SOUND } from "./sound.ts";
import { SPRITES } from "./sprites.ts";
import { STRINGS } from "./strings.ts";
import { SYSTEM } from "./system.ts";

type ByEdition = Readonly<Record<Edition, ReadonlyMap<string, Builtin>>>;

const byEdition = (builtins: readonly Builtin[]): ByEdition => ({
  basic: new Map(builtins.filter((builtin) => !builtin.extendedOnly).map((builtin) => [builtin.name, builtin])),
  extended: new Map(builtins.map((builtin) => [builtin.name, builtin])),
});

export const FUNCTIONS: ByEdition = byEdition([...MATHS, ...STRINGS, ...FILE_FUNCTIONS]);
export const SUBPROGRAMS: ByEdition = byEdition([...SCREEN, ...KEYS, ...SOUND, ...SPRITES, ...SYSTEM]);
