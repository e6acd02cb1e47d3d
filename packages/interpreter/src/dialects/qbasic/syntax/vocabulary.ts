import { BUILTINS } from "../builtins/index.ts";

/** The binary operators, loosest first. NOT and the sign have places of their own among them. */
const OPERATOR_LEVELS = "IMP|EQV|XOR|OR|AND|NOT|= <> < > <= >=|+ -|MOD|\\|* /|sign|^";

export const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  OPERATOR_LEVELS.split("|").flatMap((level, rank) => level.split(" ").map((operator) => [operator, rank] as const)),
);

/** Reserved, but in no form. Some belong to QuickBASIC's compiler. */
const OTHER_WORDS = `ALIAS AND ANY BYVAL CALLS CDECL DOUBLE EQV IMP INTEGER IS LIST LOCAL LONG MOD NOT OR SEG SIGNAL
  SINGLE STRING UEVENT USING XOR`;

/** These have a meaning in one statement, and are names elsewhere. */
const UNRESERVED = ["B", "BF", "ABSOLUTE"];

export const RESERVED: ReadonlySet<string> = new Set(
  [OTHER_WORDS, ...BUILTINS.keys()]
    .flatMap((text) => text.match(/\b[A-Z]+\$?/g) ?? [])
    .filter((word) => !UNRESERVED.includes(word)),
);

function formsByWord(functions: boolean): Map<string, string[]> {
  const forms = new Map<string, string[]>();
  for (const [form, { returns }] of BUILTINS) {
    const word = /^[A-Z]+\$?/.exec(form)?.[0];
    if (!word || (returns !== undefined) !== functions) continue;
    const others = forms.get(word) ?? [];
    // KEY(n) ON must be tried before KEY n, which would take the brackets for an expression.
    const fixed = /^\S+( [A-Z{#]| \[STEP|\()/.test(form);
    forms.set(word, fixed ? [form, ...others] : [...others, form]);
  }
  return forms;
}

export const STATEMENT_FORMS: ReadonlyMap<string, readonly string[]> = formsByWord(false);
export const FUNCTION_FORMS: ReadonlyMap<string, readonly string[]> = formsByWord(true);
