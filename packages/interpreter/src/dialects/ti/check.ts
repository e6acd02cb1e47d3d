// What would stop a listing: at RUN, or on reaching a statement.

import { byPlace, type Flaw, type Problem } from "../../syntax/grammar.ts";
import type { Edition } from "./edition.ts";
import { LineIndex } from "./lowering/line-index.ts";
import { Prescan } from "./lowering/prescan.ts";
import { ProgramLowering } from "./lowering/program.ts";
import type { Line } from "./syntax/ast.ts";
import { isCommand } from "./syntax/keywords.ts";
import { Name, wordOf } from "./syntax/lexer.ts";
import { type ParsedLine, parseListing } from "./syntax/lines.ts";

/** How many of a line's statements can be reached: all of them, or those up to a plain GOTO. */
function reachable({ statements }: Line): number {
  const turn = statements.findIndex(
    (statement) => statement.kind === "if" || (statement.kind === "goto" && !statement.selector),
  );
  return statements[turn]?.kind === "goto" ? turn + 1 : statements.length;
}

export const flawsOf = (line: Line): Flaw[] =>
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

export function check(source: string, edition: Edition): Problem[] {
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
