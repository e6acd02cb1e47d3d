// What a program's text says about the machine that it expects.

import type { StatementOf } from "../syntax/ast.ts";
import { Name, Numeral, wordOf } from "../syntax/lexer.ts";
import type { ParsedLine } from "../syntax/lines.ts";

const FUNCTION_ARROWS: readonly number[] = [8, 9, 10, 11];
const LETTER_ARROWS: readonly number[] = [..."ESDX"].map((letter) => letter.charCodeAt(0));
const COMPARING = /^[<=>]$/;

function calls(lines: readonly ParsedLine[], ...names: string[]): StatementOf<"call">[] {
  const found: StatementOf<"call">[] = [];
  for (const { statements } of lines) {
    for (const statement of statements)
      if (statement.kind === "call" && names.includes(statement.name)) found.push(statement);
  }
  return found;
}

/** Whether the codes that it compares CALL KEY's key with are more the FCTN arrows' than E, S, D and X. */
export function expectsFunctionArrows(lines: readonly ParsedLine[]): boolean {
  const keyNames = new Set(calls(lines, "KEY").flatMap(({ args }) => (args[1]?.kind === "name" ? [args[1].name] : [])));
  if (keyNames.size === 0) return false;
  const compared = new Set<number>();
  for (const tokens of lines.flatMap((line) => line.tokens)) {
    for (let index = 1; index < tokens.length; index++) {
      if (tokens[index].tokenType !== Name || !keyNames.has(tokens[index].image.toUpperCase())) continue;
      const other = tokens.slice(index + 1, index + 4).find((next) => !COMPARING.test(wordOf(next)));
      if (other?.tokenType === Numeral && wordOf(tokens[0]) !== "FOR") compared.add(Number(other.image));
    }
  }
  const votes = (codes: readonly number[]): number => codes.filter((code) => compared.has(code)).length;
  return votes(FUNCTION_ARROWS) > votes(LETTER_ARROWS);
}

/** The synthesiser is plugged in for a program that has something to say. */
export const speaks = (lines: readonly ParsedLine[]): boolean => calls(lines, "SAY", "SPGET").length > 0;
