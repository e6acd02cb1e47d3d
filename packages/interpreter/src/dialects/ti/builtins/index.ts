import type { Edition } from "../edition.ts";
import type { Builtin } from "./declaration.ts";
import { DEVICES, FILE_FUNCTIONS } from "./devices.ts";
import { MATHEMATICS } from "./mathematics.ts";
import { SCREEN } from "./screen.ts";
import { SPRITES } from "./sprites.ts";
import { STRINGS } from "./strings.ts";
import { SYSTEM } from "./system.ts";

type ByEdition = Readonly<Record<Edition, ReadonlyMap<string, Builtin>>>;

const byEdition = (builtins: readonly Builtin[]): ByEdition => ({
  basic: new Map(builtins.filter((builtin) => !builtin.extendedOnly).map((builtin) => [builtin.name, builtin])),
  extended: new Map(builtins.map((builtin) => [builtin.name, builtin])),
});

export const FUNCTIONS: ByEdition = byEdition([...MATHEMATICS, ...STRINGS, ...FILE_FUNCTIONS]);
export const SUBPROGRAMS: ByEdition = byEdition([...SCREEN, ...DEVICES, ...SPRITES, ...SYSTEM]);
