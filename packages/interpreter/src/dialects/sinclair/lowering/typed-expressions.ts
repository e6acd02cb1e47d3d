// Expressions that arrive as text while the program runs, through VAL or INPUT.

import { COST } from "../costs.ts";
import type { Model } from "../model.ts";
import type { Expression, Type } from "../syntax/ast.ts";
import { parseExpression } from "../syntax/lines.ts";
import { scan } from "../syntax/scanner.ts";
import * as t from "../syntax/tokens.ts";
import { writeCharacters } from "../text/characters.ts";
import { READINGS, tokenise } from "../text/tokeniser.ts";

/** The ROM checks the text, working out each number in it, before it evaluates it. */
export function readingTime(codes: string): number {
  const digits = codes.replace(/\D/g, "").length;
  const decimals = (codes.match(/\.\d+/g) ?? []).join("").length;
  return COST.characterChecked * codes.length + COST.digitRead * digits + COST.decimalRead * decimals;
}

function parsed(codes: string, type: Type, model: Model, exists: (name: string) => boolean): Expression | undefined {
  const tokens = scan(codes, model);
  if (
    tokens.some(
      ({ tokenType, payload }) => tokenType === t.Name && /^\w\w/.test(payload as string) && !exists(payload as string),
    )
  )
    return undefined;
  const expression = parseExpression(tokens, codes.length);
  return expression?.type === type ? expression : undefined;
}

/** An expression whose meaning does not depend on which variables exist. */
export const constantText = (codes: string, type: Type, model: Model): Expression | undefined =>
  /[a-z]\s*[a-z]/i.test(codes) ? undefined : parsed(codes, type, model, () => true);

/**
 * The machine would take SIN, spelt out, for a variable. A listing or a PC's keyboard cannot say it any other way,
 * so letters are read as a keyword unless the program has such a variable.
 */
export function typedExpression(
  codes: string,
  type: Type,
  model: Model,
  exists: (name: string) => boolean,
): Expression | undefined {
  const text = writeCharacters(codes);
  const candidates = new Set([
    codes,
    ...READINGS.map((reading) => tokenise(`IF ${text}`, 0, model, reading).codes.slice(1)),
  ]);
  for (const candidate of candidates) {
    const expression = parsed(candidate, type, model, exists);
    if (expression) return expression;
  }
  for (const candidate of [...candidates].slice(1, 2).concat(codes)) {
    const expression = parsed(candidate, type, model, () => true);
    if (expression) return expression;
  }
  return undefined;
}
