// From a file's bytes to a program that is ready to run. Containers, pages and repair load only when they are needed.

import { CATALOG, DIALECT_NAMES, FORMATS, isDialectName } from "../dialects/catalog.ts";
import type { Dialect, DialectName, Program } from "../dialects/dialect.ts";
import { BASIN_HEADER, hasCommentsOrContinuations } from "../dialects/sinclair/signs.ts";
import { type ContainedProgram, type Contents, LoadError } from "../listing/container.ts";
import { foreignFile } from "../listing/detect.ts";
import { decodeText, isText, tidyLineEnds } from "../listing/encoding.ts";
import { checkFileSize, checkLineCount } from "../listing/limits.ts";
import type { Repair } from "../listing/repair.ts";
import { type Row, rowsOf, sourceOf } from "../listing/rows.ts";
import { hasTypography } from "../listing/typography.ts";
import type { Problem } from "../syntax/grammar.ts";
import { chooseDialect } from "./choose-dialect.ts";
import type { Checked } from "./load-page.ts";

export interface LoadOptions {
  /** Detected if it is not given. */
  readonly dialect?: DialectName;
  /** The file's name, which is used only to name what is in it. */
  readonly fileName?: string;
  /** Which program of a tape, disk or archive. */
  readonly name?: string;
  /** On unless it is false. */
  readonly repair?: boolean;
}

export interface ListingProblem extends Problem {
  /** The line of the clean listing, from 1, where `line` is the file's. It is 0 for damage to a container. */
  readonly row: number;
  /** Whole lines that would each fit here. */
  readonly readings?: readonly string[];
}

export interface Listing extends Program {
  readonly dialect: Dialect;
  readonly name: string;
  /** For each line of the source, the line of the file that it came from. */
  readonly fileLines: readonly number[];
  readonly repairs: readonly Repair[];
  readonly problems: readonly ListingProblem[];
  /** What came with it, for its drive. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The names of every program in the container. */
  readonly programs: readonly string[];
  /** How many rows of a page were not part of the listing. */
  readonly leftOut: number;
}

const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
const baseName = (path = ""): string => path.replace(/^.*[/\\]/, "").replace(/\.\w{1,7}$/, "") || "program";

/** Throws a `LoadError`, whose message is one line for the user, if there is nothing to load. */
export async function loadListing(input: Uint8Array | string, options: LoadOptions = {}): Promise<Listing> {
  if (options.dialect !== undefined && !isDialectName(options.dialect)) {
    throw new LoadError(`There is no dialect "${options.dialect}". Choose from ${DIALECT_NAMES.join(", ")}.`);
  }
  checkFileSize(input.length);
  if (typeof input === "string") return loadText(tidyLineEnds(input), options);
  if (isZip(input)) return (await import("./load-archive.ts")).loadArchive(input, options);
  const text = isText(input);
  const foreign = foreignFile(input, text);
  if (foreign) throw new LoadError(`This is ${foreign}.`);
  if (text) return loadText(decodeText(input), options);
  let refusal: string | undefined;
  for (const load of Object.values(FORMATS)) {
    const contents = (await load()).unpack(input, baseName(options.fileName));
    if (contents?.programs.length) return loadContents(contents, options);
    refusal ??= contents?.damage[0];
  }
  throw new LoadError(refusal ?? "This is a binary file, and not a tape, disk or program that Typein knows.");
}

export function pickProgram<Named extends { readonly name: string }>(
  programs: readonly Named[],
  name: string | undefined,
): Named {
  const wanted = name?.trim().toUpperCase();
  const picked = programs.find(
    (program) =>
      wanted === undefined || [program.name, baseName(program.name)].some((own) => own.trim().toUpperCase() === wanted),
  );
  if (picked) return picked;
  throw new LoadError(
    `There is no program named ${name} in it. It holds ${programs.map((program) => program.name.trim()).join(", ")}.`,
  );
}

/** Damage to a container belongs to no line of the listing. */
export const damageProblems = (damage: readonly string[]): ListingProblem[] =>
  damage.map((message) => ({ line: 1, row: 0, column: 1, message }));

async function loadContents({ programs, files, damage }: Contents, options: LoadOptions): Promise<Listing> {
  const { source, startLine, state, name, dialects }: ContainedProgram = pickProgram(programs, options.name);
  const rows = rowsOf(source);
  const dialect = await chooseDialect(rows, options.dialect ? [options.dialect] : dialects.filter(isDialectName));
  const listing = listingOf(dialect, rows, dialect.grammar.check(source), options);
  const problems = [...damageProblems(damage), ...listing.problems];
  return {
    ...listing,
    name: name.trim(),
    startLine,
    state,
    files,
    problems,
    programs: programs.map((program) => program.name.trim()),
  };
}

export function listingOf(
  dialect: Dialect,
  rows: readonly Row[],
  problems: readonly Problem[],
  options: LoadOptions,
): Listing {
  return {
    dialect,
    name: baseName(options.fileName),
    source: sourceOf(rows),
    fileLines: rows.map(({ line }) => line),
    repairs: [],
    problems: problems.map((problem) => ({
      ...problem,
      row: problem.line,
      line: rows[problem.line - 1]?.line ?? problem.line,
    })),
    files: new Map(),
    programs: [],
    leftOut: 0,
  };
}

async function loadText(whole: string, options: LoadOptions): Promise<Listing> {
  const text = whole.trimEnd();
  if (text === "") throw new LoadError("The file is empty.");
  checkLineCount(text);
  const rows = rowsOf(text);
  const among = options.dialect ? [options.dialect] : DIALECT_NAMES;
  const marked = /^\s*(<[a-z!?]|```|~~~)/im.test(text);
  let checked: Checked | undefined;
  if (!marked) {
    const headed = BASIN_HEADER.test(text) && among.some((name) => CATALOG[name].family === "sinclair");
    const dialect = await chooseDialect(rows, headed && !options.dialect ? ["spectrum"] : among);
    if (headed || (CATALOG[dialect.name].family === "sinclair" && hasCommentsOrContinuations(text))) {
      const contents = (await FORMATS.sinclair()).unpack(new TextEncoder().encode(text), baseName(options.fileName));
      const listing = contents?.programs.length
        ? await loadContents(contents, { ...options, name: undefined })
        : undefined;
      // A page can look as if it had comments, so without a header the result has to load cleanly.
      if (listing && (headed || listing.problems.every(({ warning }) => warning))) return listing;
    }
    const problems = dialect.grammar.check(text);
    checked = { grammar: dialect.grammar, source: text, problems };
    if (problems.length === 0 && !hasTypography(text) && !mayHideDamage(text))
      return listingOf(dialect, rows, problems, options);
  }
  return (await import("./load-page.ts")).loadPage(text, among, options, checked);
}

/** Damage that parses: line numbers out of order, or an O or l among a pattern's digits. */
function mayHideDamage(text: string): boolean {
  const numbers = (text.match(/^ *\d+(?= )/gm) ?? []).map(Number);
  return (
    numbers.some((number, index) => number <= numbers[index - 1]) || /CHAR *\(.*"[\dA-F]*[OIlS][\dA-FOIlS]*"/.test(text)
  );
}
