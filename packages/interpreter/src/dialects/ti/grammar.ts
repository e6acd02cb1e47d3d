import type { Grammar } from "../../syntax/grammar.ts";
import { SUBPROGRAMS } from "./builtins/index.ts";
import { check, flawsOf } from "./check.ts";
import { type Edition, HIGHEST_LINE } from "./edition.ts";
import { REPAIR_HINTS } from "./repair-hints.ts";
import { isReserved, TOKEN_BYTES } from "./syntax/keywords.ts";
import { isWord, lexemes } from "./syntax/lexemes.ts";
import { numberFlaw, parseLine, parseListing } from "./syntax/lines.ts";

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
