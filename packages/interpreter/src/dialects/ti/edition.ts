/** The console's own BASIC, or the Extended BASIC cartridge. One grammar and one machine serve both. */
export type Edition = "basic" | "extended";

/** Milliseconds in TI BASIC and in Extended BASIC. */
export type Cost = readonly [basic: number, extended: number];

export const microseconds = (cost: Cost, edition: Edition): number => cost[edition === "basic" ? 0 : 1] * 1000;

export const HIGHEST_LINE = 32767;
export const LONGEST_STRING = 255;
