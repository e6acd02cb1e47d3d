import { writeDecimal } from "../numbers/decimal.ts";
import { type BuiltinFunction, ONE_NUMBER } from "./builtin.ts";

export const STRING_FUNCTIONS: readonly BuiltinFunction[] = [
  {
    name: "LEN",
    forms: ["LEN string"],
    help: "The number of characters.",
    example: '10 PRINT LEN "four"',
    parameters: ["string"],
    result: "number",
    cost: 890,
    timeless: true,
    run: (_, text: string) => text.length,
  },
  {
    name: "CODE",
    forms: ["CODE string"],
    help: "The code of the first character, or 0 if there is none.",
    example: '10 PRINT CODE "A"',
    parameters: ["string"],
    result: "number",
    cost: 750,
    timeless: true,
    run: (_, text: string) => text.charCodeAt(0) || 0,
  },
  {
    name: "CHR$",
    forms: ["CHR$ code"],
    help: "The character, graphic or keyword that has this code.",
    example: "10 PRINT CHR$ 65;CHR$ 134",
    parameters: ONE_NUMBER,
    result: "string",
    cost: 1710,
    run: (m, code: number) => String.fromCharCode(m.calculator.whole(code, 255)),
  },
  {
    name: "STR$",
    forms: ["STR$ number"],
    help: "The number as PRINT would show it.",
    example: "10 PRINT LEN STR$ 1234",
    parameters: ONE_NUMBER,
    result: "string",
    cost: 5300,
    run(m, value: number) {
      m.channels.reopen();
      return writeDecimal(m.calculator, value);
    },
  },
  {
    name: "VAL",
    forms: ["VAL string"],
    help: "Evaluates the string as a numeric expression.",
    example: '10 LET x=4: PRINT VAL "x*x+1"',
    parameters: ["string"],
    result: "number",
    evaluates: true,
    cost: 3220,
    run: (m, text: string) => m.flow.definitions.valueOfText(text, "number"),
  },
  {
    name: "VAL$",
    forms: ["VAL$ string"],
    help: "Evaluates the string as a string expression.",
    example: '10 LET a$="hi": PRINT VAL$ "a$+a$"',
    parameters: ["string"],
    result: "string",
    evaluates: true,
    cost: 2270,
    run: (m, text: string) => m.flow.definitions.valueOfText(text, "string"),
  },
];
