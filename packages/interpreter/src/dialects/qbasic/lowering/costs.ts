// Microseconds that the original takes for each step of its threaded code, on the 386 that `original` speed means.
// Floating point goes through an emulator's interrupts, which is why it costs ten times as much.

import type { Scalar } from "../syntax/ast.ts";

type ByType = Readonly<Partial<Record<Scalar, number>>>;

/** Every statement costs this, and so does a line without one. */
export const STATEMENT = 4;
export const STEP = 3.8;

export const LOAD = { "%": 4, "&": 4.3, "!": 21.5, "#": 25, $: 4.5 };
export const STORE = { "%": 4, "&": 4.3, "!": 21.7, "#": 25.4, $: 35 };
export const SUBSCRIPT = { "%": 2.8, "&": 5.6, "!": 4.6, "#": 3, $: 5.6 };
export const FURTHER_SUBSCRIPT = 8.6;
export const FIELD = 4;
export const TO_FLOAT = 33.5;
/** The coprocessor has instructions that load 0 and 1. */
export const UNIT_TO_FLOAT = 15;
/** Making and freeing a string that is not kept, as a literal is too. An assignment takes it over instead. */
export const TEMPORARY = 23;
export const EMPTY_LITERAL = 9;
export const TO_WHOLE = 40;
export const BETWEEN_WHOLES = 4.5;
export const FLOAT_COORDINATE = 77;
export const TEST = { "%": 4, "&": 4.3, "!": 51, "#": 51 };

const SUM: ByType = { "%": 4.2, "&": 4.6, "!": 35, "#": 35, $: 12 };
const QUOTIENT: ByType = { "%": 4.5, "&": 15, "!": 68, "#": 68 };
export const COMPARISON: ByType = { "%": 4.5, "&": 7, "!": 60, "#": 60, $: 15 };
export const SIGN = { "%": 4, "&": 5, "!": 16, "#": 16 };
export const OPERATORS: Readonly<Record<string, ByType>> = {
  "+": SUM,
  "-": SUM,
  "*": { "%": 4.3, "&": 10, "!": 46, "#": 45 },
  "/": QUOTIENT,
  "\\": QUOTIENT,
  MOD: QUOTIENT,
  "^": { "!": 1926, "#": 1926 },
};
export const LOGIC = 4.3;

export const FOR = { "%": 10, "&": 15, "!": 129, "#": 145 };
/** The engine adds one microsecond of its own for going round. */
export const NEXT = { "%": 8.6, "&": 14.5, "!": 132, "#": 148 };
export const CALL = 22.5;
export const BY_VALUE = 6;
export const LOCAL = 2;
