// The dialects there are. Nothing here loads one before it is asked for.

import type { Formats } from "../listing/container.ts";
import { LoadError } from "../listing/container.ts";
import type { Dialect, DialectName } from "./dialect.ts";

export type FamilyName = "ti" | "sinclair" | "qbasic";

interface Entry {
  readonly title: string;
  readonly family: FamilyName;
  load(): Promise<Dialect>;
}

export const CATALOG: Readonly<Record<DialectName, Entry>> = {
  "ti-basic": { title: "TI BASIC", family: "ti", load: async () => (await import("./ti/index.ts")).tiBasic },
  "ti-xb": {
    title: "TI Extended BASIC",
    family: "ti",
    load: async () => (await import("./ti/index.ts")).extendedBasic,
  },
  spectrum: {
    title: "ZX Spectrum",
    family: "sinclair",
    load: async () => (await import("./sinclair/index.ts")).spectrum,
  },
  ts2068: { title: "TS 2068", family: "sinclair", load: async () => (await import("./sinclair/index.ts")).ts2068 },
  qbasic: { title: "QBasic", family: "qbasic", load: async () => (await import("./qbasic/index.ts")).qbasic },
};

export const FORMATS: Readonly<Record<FamilyName, () => Promise<Formats>>> = {
  ti: async () => (await import("./ti/formats/index.ts")).formats,
  sinclair: async () => (await import("./sinclair/formats/index.ts")).formats,
  qbasic: async () => (await import("./qbasic/formats/index.ts")).formats,
};

export const DIALECT_NAMES = Object.keys(CATALOG) as DialectName[];

export const isDialectName = (name: string): name is DialectName => Object.hasOwn(CATALOG, name);

/** Passes on the name of a dialect, or the lack of one. */
export function checkedDialect(name: string | undefined): DialectName | undefined {
  if (name === undefined || isDialectName(name)) return name;
  throw new LoadError(`There is no dialect "${name}". Choose from ${DIALECT_NAMES.join(", ")}.`);
}
