import { LastReading } from "../../../syntax/last-reading.ts";
import type { Edition } from "../edition.ts";
import { type ParsedListing, parseListing } from "../syntax/lines.ts";
import { LineIndex } from "./line-index.ts";
import { Prescan } from "./prescan.ts";
import { type Lowered, ProgramLowering } from "./program.ts";

/** A listing, ready to run unless its prescan has errors. */
export interface Prepared extends ParsedListing, Lowered {
  readonly prescan: Prescan;
  readonly index: LineIndex;
}

/** The prescan holds the program's variables, so RUN must `take` it. */
export const PREPARED = new LastReading((source: string, edition: Edition): Prepared => {
  const listing = parseListing(source, edition);
  const prescan = new Prescan(edition);
  const index = new LineIndex(listing.lines);
  prescan.scan(listing.lines);
  return { ...listing, prescan, index, ...new ProgramLowering(edition, prescan, index, listing.lines).lower() };
});
