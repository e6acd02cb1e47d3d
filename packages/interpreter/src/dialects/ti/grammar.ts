import type { IToken } from "chevrotain";
import { byPlace, type Flaw, type Grammar, type Lexeme, type LexemeKind, type Problem } from "../../syntax/grammar.ts";
import { spanOf } from "../../syntax/line-parser.ts";
import { SUBPROGRAMS } from "./builtins/index.ts";
import { type Edition, HIGHEST_LINE } from "./edition.ts";
import { LineIndex } from "./lowering/line-index.ts";
import { Prescan } from "./lowering/prescan.ts";
import { ProgramLowering } from "./lowering/program.ts";
import { REPAIR_HINTS } from "./repair-hints.ts";
import type { Line } from "./syntax/ast.ts";
import { isCommand, isReserved, TOKEN_BYTES } from "./syntax/keywords.ts";
import { Name, Numeral, Quoted, Tail, targetsAmong, tokenize, Unknown, wordOf } from "./syntax/lexer.ts";
import { numberFlaw, type ParsedLine, parseLine, parseListing, splitNumber } from "./syntax/lines.ts";

const isWord = (word: string): boolean => /^[A-Z]/.test(word);

function lexemes(text: string, edition: Edition): Lexeme[] {
  const [number, rest] = splitNumber(text);
  const tokens = tokenize(rest, edition);
  const targets = new Set(targetsAmong(tokens));
  const kindOf = (token: IToken, before: string): LexemeKind => {
    if (token.tokenType === Name)
      return before === "CALL" && SUBPROGRAMS[edition].has(token.image.toUpperCase()) ? "builtin" : "name";
    if (token.tokenType === Numeral) return targets.has(token) ? "target" : "number";
    if (token.tokenType === Tail) return before === "REM" || before === "!" ? "remark" : "data";
    if (token.tokenType === Quoted) return "string";
    return token.tokenType === Unknown
      ? "unknown"
      : isWord(wordOf(token)) || wordOf(token) === "!"
        ? "keyword"
        : "operator";
  };
  const start = text.indexOf(number);
  const label: Lexeme[] = number === "" ? [] : [{ kind: "label", start, end: start + number.length }];
  return [
    ...label,
    ...tokens.map((token, index) => ({ kind: kindOf(token, wordOf(tokens[index - 1])), ...spanOf(token) })),
  ];
}

/** How many of a line's statements can be reached: all of them, or those up to a plain GOTO. */
function reachable({ statements }: Line): number {
  const turn = statements.findIndex(
    (statement) => statement.kind === "if" || (statement.kind === "goto" && !statement.selector),
  );
  return statements[turn]?.kind === "goto" ? turn + 1 : statements.length;
}

const flawsOf = (line: Line): Flaw[] =>
  line.statements.slice(0, reachable(line)).flatMap((statement) => (statement.kind === "bad" ? [statement.flaw] : []));

/** Lines that a GOTO steps over on its way past `!@P-`. They name things for the prescan, and never run. */
function prescanOnlyRows(lines: readonly ParsedLine[]): Set<number> {
  const off = lines.findIndex(({ tokens }) =>
    tokens.some(([first, tail]) => wordOf(first) === "!" && /^@P-/i.test(tail.image)),
  );
  const before = lines.slice(0, off + 1);
  const jump = before.findLastIndex((line) => {
    const last = line.statements[reachable(line) - 1];
    return (
      last.kind === "goto" &&
      !last.selector &&
      last.targets[0].line >= lines[off].number &&
      !line.statements.some(({ kind }) => kind === "if")
    );
  });
  return new Set(jump < 0 ? [] : before.slice(jump + 1).map(({ row }) => row));
}

/** These run here, but could not be typed into the machine. */
const commandsAsNames = ({ row, tokens }: ParsedLine, edition: Edition): Problem[] =>
  tokens.flatMap((statement) =>
    statement.flatMap(({ tokenType, image, startOffset }, index) => {
      const isVariable = tokenType === Name && !["CALL", "SUB"].includes(wordOf(statement[index - 1]));
      if (!isVariable || !isCommand(image.toUpperCase(), edition)) return [];
      const message = `${image} is a command, so the real machine refuses it as a name.`;
      return [{ line: row, column: startOffset + 1, message, warning: true }];
    }),
  );

function check(source: string, edition: Edition): Problem[] {
  const { lines, refused } = parseListing(source, edition);
  const prescan = new Prescan(edition);
  prescan.scan(lines);
  const { problems } = new ProgramLowering(edition, prescan, new LineIndex(lines), lines).lower();
  const unrun = prescanOnlyRows(lines);
  const flaws = lines
    .filter(({ row }) => !unrun.has(row))
    .flatMap((line) => flawsOf(line).map((flaw) => ({ line: line.row, ...flaw })));
  const flawed = new Set(flaws.map(({ line }) => line));
  const ends = new Map(
    lines.map((line) => [line.row, unrun.has(line.row) ? 0 : line.statements[reachable(line) - 1].end]),
  );
  const refusals = prescan.errors.map((error) => ({
    line: error.row,
    column: error.column,
    message: `${error.words(edition)}: ${error.hint}`,
  }));
  const later = [...problems, ...lines.flatMap((line) => commandsAsNames(line, edition))].filter(
    ({ line, column }) => column <= (ends.get(line) ?? 0),
  );
  return [...refused, ...flaws, ...[...refusals, ...later].filter(({ line }) => !flawed.has(line))].sort(byPlace);
}

const grammarOf = (edition: Edition): Grammar => ({
  numbered: true,
  highestLineNumber: HIGHEST_LINE,
  words: [
    ...[...TOKEN_BYTES.keys()].filter((word) => isWord(word) && isReserved(word, edition)),
    ...SUBPROGRAMS[edition].keys(),
  ],
  lexemes: (text) => lexemes(text, edition),
  flawOf(text) {
    const line = parseLine(text, 1, edition);
    return text.trim() === "" ? undefined : (numberFlaw(line) ?? flawsOf(line)[0]);
  },
  ...REPAIR_HINTS,
  check: (source) => check(source, edition),
  parse: (source) => ({
    lines: parseListing(source, edition).lines.map(({ number, row, statements }) =>
      structuredClone({ number, row, statements }),
    ),
  }),
});

export const GRAMMARS: Readonly<Record<Edition, Grammar>> = {
  basic: grammarOf("basic"),
  extended: grammarOf("extended"),
};
