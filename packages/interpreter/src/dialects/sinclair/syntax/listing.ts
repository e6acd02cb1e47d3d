// From text to lines, choosing for each the reading that makes sense of it.

import type { Flaw } from "../../../syntax/grammar.ts";
import type { Model } from "../model.ts";
import { keywordsOf } from "../text/keywords.ts";
import { READINGS, type Tokenised, tokenise } from "../text/tokeniser.ts";
import { HIGHEST_LINE_NUMBER, type Line, type Statement } from "./ast.ts";
import { parseStatements } from "./lines.ts";
import { scan, type Token, withHiddenNumbers } from "./scanner.ts";
import * as t from "./tokens.ts";

export interface TextLine extends Tokenised {
  readonly text: string;
  /** Missing in a line for the prompt. */
  readonly number?: number;
  readonly tokens: readonly Token[];
  readonly statements: readonly Statement[];
  /** The first thing that the machine's editor would refuse. */
  readonly flaw?: Flaw;
}

/** The names that a listing gives values to. */
export interface Names {
  readonly asSpelt: ReadonlySet<string>;
  readonly folded: ReadonlySet<string>;
}

/** The column, from 1, of an offset in a line's codes. */
export const columnOf = ({ starts, text }: Pick<TextLine, "starts" | "text">, at: number): number =>
  (starts[at] ?? text.trimEnd().length) + 1;

const isLongName = (token: Token): boolean => token.tokenType === t.Name && /^\w\w+$/.test(token.image);

const usesOnly = (line: TextLine, names: Names): boolean =>
  line.tokens.every((token) => !isLongName(token) || names.folded.has(token.payload as string));

/** A listing's editor may have left its cursor, a >, after the number. */
export const LINE_NUMBER = /^(\s*)(\d+)[ \t>]*/;

export function readLine(text: string, model: Model, names?: Names): TextLine {
  const [label = "", , digits] = LINE_NUMBER.exec(text) ?? [];
  const number = digits === undefined ? undefined : Number(digits);
  const tried = new Set<string>();
  let best: TextLine | undefined;
  for (const spelt of names ? [names.asSpelt, undefined] : [undefined]) {
    for (const reading of READINGS) {
      const tokenised = tokenise(text, label.length, model, reading, spelt);
      if (tried.has(tokenised.codes)) continue;
      tried.add(tokenised.codes);
      const line = parsed(text, number, tokenised, model);
      if (!line.flaw && (!names || usesOnly(line, names))) return line;
      if (!best || (best.flaw && (line.flaw?.column ?? Infinity) > best.flaw.column)) best = line;
    }
  }
  return best as TextLine;
}

function parsed(text: string, number: number | undefined, tokenised: Tokenised, model: Model): TextLine {
  const tokens = scan(tokenised.codes, model);
  const statements = parseStatements(tokens, tokenised.codes.length);
  const line = { ...tokenised, text, number, tokens, statements };
  const bad = statements.find((statement) => statement.kind === "nonsense");
  if (bad?.kind !== "nonsense") return line;
  const column = columnOf(line, bad.at);
  const foreign = tokenised.foreignAt === column - 1 && `The ${model.title} has no character ${text[column - 1]}.`;
  return { ...line, flaw: { column, message: foreign || bad.message } };
}

export function namesIn(lines: readonly (TextLine | undefined)[], extra: Iterable<string> = []): Names {
  const asSpelt = new Set(extra);
  for (const line of lines) {
    let keyword = "";
    for (const [index, token] of (line?.tokens ?? []).entries()) {
      const before = line?.tokens[index - 1];
      if (!before || before.tokenType === t.Colon || before.tokenType === t.Then) keyword = token.image;
      const set =
        before?.tokenType === t.Let ||
        (/^(READ|INPUT)$/.test(keyword) && /^(READ|INPUT|[,;'])$/.test(before?.image ?? ""));
      if (set && isLongName(token)) asSpelt.add(token.image);
    }
  }
  return { asSpelt, folded: new Set([...asSpelt].map((name) => name.toLowerCase())) };
}

/** A blank row, or a comment of zmakebas. */
export const isComment = (row: string): boolean => /^\s*(#|$)/.test(row);

/** One entry for each row of the text; nothing for a blank row or a # comment. */
export function readListing(source: string, model: Model): (TextLine | undefined)[] {
  const lines = source.split(/\r\n?|\n/).map((row) => (isComment(row) ? undefined : readLine(row, model)));
  const names = namesIn(lines);
  const keywords = new Set(keywordsOf(model).values());
  const clashing = new Set([...names.asSpelt].filter((name) => keywords.has(name.replace(/\d.*/, "").toUpperCase())));
  const clashes = ({ text }: TextLine): boolean =>
    clashing.size > 0 && (text.match(/[a-z][a-z\d]*/gi) ?? []).some((word) => clashing.has(word));
  return lines.map((line) =>
    line && (clashes(line) || !usesOnly(line, names)) ? readLine(line.text, model, names) : line,
  );
}

/** Why a row cannot be a line of a program at all. */
export function numberFlawOf({ number, text }: TextLine): Flaw | undefined {
  const column = text.search(/\S|$/) + 1;
  if (number === undefined) return { column, message: "Expected a line number." };
  return number > HIGHEST_LINE_NUMBER
    ? { column, message: `Line numbers go up to ${HIGHEST_LINE_NUMBER}.` }
    : undefined;
}

export function storedLine({ codes, tokens, statements, text }: TextLine, number: number, row: number): Line {
  return { number, row, codes: withHiddenNumbers(codes, tokens), statements, text };
}

/** The program that typing these rows would leave: in order, the last of each number, and none that is empty. */
export function programOf(rows: readonly (TextLine | undefined)[]): Line[] {
  const byNumber = new Map<number, Line>();
  // Line 0 cannot be typed, only made by POKE, and so a program may have several.
  const zeros: Line[] = [];
  for (const [index, row] of rows.entries()) {
    if (row?.number === undefined || numberFlawOf(row)) continue;
    if (row.codes === "") byNumber.delete(row.number);
    else if (row.number === 0) zeros.push(storedLine(row, 0, index + 1));
    else byNumber.set(row.number, storedLine(row, row.number, index + 1));
  }
  return [...zeros, ...[...byNumber.values()].sort((a, b) => a.number - b.number)];
}
