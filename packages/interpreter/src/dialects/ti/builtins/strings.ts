import { TiError } from "../errors.ts";
import { numberText, parseNumber } from "../numbers/text.ts";
import { type Builtin, LARGEST_WHOLE, number, string, whole } from "./builtin.ts";

export const STRINGS: readonly Builtin[] = [
  {
    name: "LEN",
    help: "How many characters a string has.",
    example: 'PRINT LEN("TEXAS")',
    parameters: [string("text")],
    cost: [6.2, 2],
    run: (_, text: string) => text.length,
  },
  {
    name: "ASC",
    help: "The code of a string's first character.",
    example: 'PRINT ASC("A")',
    parameters: [string("text")],
    cost: [6.7, 2.7],
    run(_, text: string) {
      if (text === "") throw new TiError("badArgument", "An empty string has no first character.");
      return text.charCodeAt(0);
    },
  },
  {
    name: "CHR$",
    help: "The character with this code.",
    example: "PRINT CHR$(42)",
    parameters: [whole("code", [0, LARGEST_WHOLE])],
    cost: [8.1, 8.2],
    run: (_, code: number) => String.fromCharCode(code & 255),
  },
  {
    name: "SEG$",
    help: "Part of a string.",
    example: 'PRINT SEG$("TEXAS",2,3)',
    parameters: [string("text"), whole("start", [1, LARGEST_WHOLE]), whole("length", [0, LARGEST_WHOLE])],
    cost: [18.4, 20.3],
    run: (_, text: string, start: number, length: number) => text.slice(start - 1, start - 1 + length),
  },
  {
    name: "POS",
    help: "Where one string is next found in another, or 0.",
    example: 'PRINT POS("TEXAS","X",1)',
    parameters: [string("text"), string("sought"), whole("start", [1, LARGEST_WHOLE])],
    cost: [37.6, 27.4],
    run: (_, text: string, sought: string, start: number) =>
      start > text.length ? 0 : text.indexOf(sought, start - 1) + 1,
  },
  {
    name: "STR$",
    help: "A number as PRINT shows it, without the spaces.",
    example: 'PRINT STR$(1/4)&"!"',
    parameters: [number("x")],
    cost: [87, 12.1],
    run: (_, x: number) => numberText(x),
  },
  {
    name: "VAL",
    help: "The number that a string spells.",
    example: 'PRINT VAL("12.5")*2',
    parameters: [string("text")],
    cost: [26.6, 14.6],
    run(machine, text: string) {
      const value = parseNumber(text);
      if (value === undefined) throw new TiError("badArgument", `"${text}" is not a number.`);
      return machine.finite(value);
    },
  },
  {
    name: "RPT$",
    help: "A string repeated.",
    example: 'PRINT RPT$("<>",14)',
    parameters: [string("text"), whole("times", [0, LARGEST_WHOLE])],
    cost: [0, 36],
    extendedOnly: true,
    run: (machine, text: string, times: number) => machine.fitting(text.repeat(Math.min(times, 256))),
  },
];
