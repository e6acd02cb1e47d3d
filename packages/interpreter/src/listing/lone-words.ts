// Misreadings that still parse: a name that nothing else uses, or a jump to a line that is not there.

import type { Grammar } from "../syntax/grammar.ts";
import { readingsAt } from "./confusions.ts";
import { slips, wordReadings } from "./edits.ts";
import { STATEMENT_START, type Vocabulary } from "./vocabulary.ts";

type Readings = { text: string; cost: number }[];

const RECEIVES = /\b(LET|FOR|NEXT|AS)\s*$|\b(READ|INPUT|CALL|DIM|SUB|FUNCTION|DEF|SHARED)\b[^:]*$/i;
const ODD_SPELLING = /[A-Za-z]\d+[A-Za-z]|[A-Z]l[A-Z]|^l[A-Z\d]|[A-Z]{2}l$/;

export const digitSlips = (digits: string): { text: string; cost: number }[] =>
  [...digits].flatMap((_, at) =>
    readingsAt(digits, at)
      .filter(({ printed, length }) => length === 1 && /^\d$/.test(printed))
      .map(({ printed, cost }) => ({ text: digits.slice(0, at) + printed + digits.slice(at + 1), cost })),
  );

/** Of two spellings of one word, the one with a digit or a small l in its midst is the misreading. */
export const isOdder = (a: string, b: string): boolean => ODD_SPELLING.test(a) && !ODD_SPELLING.test(b);

export function targetReadings(word: string, grammar: Grammar, vocabulary: Vocabulary): Readings {
  if (/^\d+$/.test(word))
    return grammar.jumpsFallThrough ? [] : digitSlips(word).filter(({ text }) => vocabulary.hasLabel(text));
  // Where one jump and one label differ, either may be the wrong one.
  return wordReadings(word, vocabulary).filter(
    ({ text }) => vocabulary.hasLabel(text) && (vocabulary.isTarget(text) || isOdder(word, text)),
  );
}

export function nameReadings(word: string, before: string, after: string, vocabulary: Vocabulary): Readings {
  const receives = STATEMENT_START.test(before) || RECEIVES.test(before);
  const strayCase = /l/.test(word) && !/[a-km-z]/.test((before + word + after).replace(/"[^"]*"/g, ""));
  const length = word.replace(/\W$/, "").length;
  return wordReadings(word, vocabulary).filter(({ text, cost }) => {
    if (/^\d+$/.test(text)) {
      const numberLike = /^[OIl]\d+$|^[SBZ]\d\d+$|^[OIlo\d]{2,}$|^[OlI]$/.test(word);
      return !/^\s*\(/.test(after) && (strayCase || (numberLike && !receives));
    }
    if (vocabulary.isKeyword(text)) return length > 2 && cost <= (length > 4 || /^\s*\(/.test(after) ? 1.5 : 1.3);
    if (isOdder(text, word) || (vocabulary.mentions(text) < 2 && !isOdder(word, text))) return false;
    return strayCase || (length > 3 ? cost <= 1.5 : cost <= (length > 2 ? 1.3 : 1) && length > (receives ? 2 : 1));
  });
}

/** What a label that nothing jumps to may have been: the one that jumps are looking for. */
export function labelReadings(label: string, vocabulary: Vocabulary): Readings {
  if (vocabulary.isTarget(label) || /^\d+$/.test(label)) return [];
  const sought = (text: string): boolean =>
    !vocabulary.hasLabel(text) && vocabulary.jumpsTo(text) > (/^\d+$/.test(text) || isOdder(label, text) ? 0 : 1);
  return [...slips(label)].filter(({ text }) => sought(text));
}
