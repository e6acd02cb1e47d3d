export type ModelName = "spectrum" | "ts2068";

/** What sets the two machines apart. */
export interface Model {
  readonly name: ModelName;
  readonly title: string;
  readonly hertz: number;
  /** Cycles from one frame interrupt to the next. */
  readonly frameCycles: number;
  /** How long BASIC takes, beside the Spectrum. */
  readonly pace: number;
  readonly channelsAddress: number;
  readonly programAddress: number;
  /** The Spectrum's division loses its rounding bit when the dividend has the smaller mantissa. */
  readonly roundsEveryQuotient: boolean;
  /** What the keyboard's port reads with no key down. */
  readonly idleKeyboard: number;
  readonly banner: string;
}

export const SPECTRUM: Model = {
  name: "spectrum",
  title: "ZX Spectrum",
  hertz: 3_500_000,
  frameCycles: 224 * 312,
  pace: 1,
  channelsAddress: 23734,
  programAddress: 23755,
  roundsEveryQuotient: false,
  idleKeyboard: 0xbf,
  banner: "Typein: ZX Spectrum BASIC",
};

export const TS2068: Model = {
  name: "ts2068",
  title: "TS 2068",
  hertz: 3_528_000,
  frameCycles: 224 * 262,
  pace: 1.09,
  channelsAddress: 26688,
  programAddress: 26710,
  roundsEveryQuotient: true,
  idleKeyboard: 0x1f,
  banner: "Typein: TS 2068 BASIC",
};
