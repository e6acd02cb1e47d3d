import { TiError } from "../errors.ts";
import type { TiMachine } from "../machine/machine.ts";
import { COLUMNS, ROWS } from "../machine/video.ts";
import {
  type Builtin,
  LARGEST_WHOLE,
  numberOut,
  optional,
  type Parameter,
  string,
  stringOut,
  whole,
} from "./builtin.ts";
import { colour, sprite } from "./sprites.ts";

const row = whole("row", [1, ROWS]);
const column = whole("column", [1, COLUMNS]);
const repeatedCharacter: Parameter[] = [
  row,
  column,
  whole("code", [0, LARGEST_WHOLE]),
  optional(whole("repeats", [0, LARGEST_WHOLE])),
];
const CELLS = COLUMNS * ROWS;
const ACROSS_COST = 1100;
const DOWN_COST = 1640;
const PATTERN_COST = 60_000;
const LAST_EXTENDED_CODE = 143;
const FIRST_LOWER_CASE = 96;

function defineCharacters({ video, edition, devices }: TiMachine, code: number, pattern: string): void {
  const most = edition === "basic" ? 1 : Math.min(4, LAST_EXTENDED_CODE + 1 - code);
  const digits = pattern.slice(0, most * 16);
  if (!/^[0-9A-F]*$/.test(digits)) throw new TiError("badValue", `A pattern has only 0-9 and A-F, unlike "${digits}".`);
  const count = Math.max(1, Math.ceil(digits.length / 16));
  const bytes = digits.padEnd(count * 16, "0").match(/../g) ?? [];
  video.patterns.set(
    bytes.map((byte) => Number.parseInt(byte, 16)),
    code * 8,
  );
  devices.clock.spend(count * PATTERN_COST + digits.length * 450);
}

export const SCREEN: readonly Builtin[] = [
  {
    name: "CLEAR",
    help: "Fills the screen with spaces.",
    example: "CALL CLEAR",
    parameters: [],
    cost: [36.2, 17.6],
    run: (machine) => machine.clearScreen(),
  },
  {
    name: "SCREEN",
    help: "Sets the colour of the screen, which shows through whatever is transparent.",
    example: "CALL SCREEN(12)",
    parameters: [colour],
    cost: [33.2, 7.8],
    run({ video }, backdrop: number) {
      video.backdrop = backdrop;
    },
  },
  {
    name: "COLOR",
    help: "Sets the colours of a set of eight characters. Set 1 starts at code 32.",
    example: 'CALL COLOR(5,16,7)\nPRINT "ABC"',
    parameters: [whole("set", [1, 16], [0, 14]), whole("foreground", [1, 16]), whole("background", [1, 16])],
    lists: true,
    cost: [43.2, 13.3],
    run: ({ video }, set: number, foreground: number, background: number) =>
      video.setColours(set, foreground, background),
    otherForms: [
      {
        parameters: [sprite, colour],
        lists: true,
        extendedOnly: true,
        cost: [0, 12.5],
        run({ sprites }, number: number, shade: number) {
          sprites.get(number).colour = shade;
        },
      },
    ],
  },
  {
    name: "CHAR",
    help: "Gives a character a new pattern: two hexadecimal digits for each of its eight rows.",
    example: 'CALL CHAR(128,"3C7EDBFFFFBDC37E")\nCALL HCHAR(12,16,128)',
    parameters: [whole("code", [32, 159], [32, LAST_EXTENDED_CODE]), string("pattern")],
    lists: true,
    cost: [38, 16.5],
    run: defineCharacters,
  },
  {
    name: "HCHAR",
    help: "Puts a character on the screen, and repeats it to the right.",
    example: "CALL HCHAR(12,1,42,32)",
    parameters: repeatedCharacter,
    cost: [42.6, 14.3],
    run({ video, devices }, y: number, x: number, code: number, repeats: number = 1) {
      const first = (y - 1) * COLUMNS + x - 1;
      for (let step = 0; step < Math.min(repeats, CELLS); step++) video.codes[(first + step) % CELLS] = code;
      devices.clock.spend(repeats * ACROSS_COST);
    },
  },
  {
    name: "VCHAR",
    help: "Puts a character on the screen, and repeats it downwards.",
    example: "CALL VCHAR(1,16,42,24)",
    parameters: repeatedCharacter,
    cost: [42.6, 14.3],
    run({ video, devices }, y: number, x: number, code: number, repeats: number = 1) {
      for (let step = 0; step < Math.min(repeats, CELLS); step++) {
        const down = ((x - 1) * ROWS + y - 1 + step) % CELLS;
        video.codes[(down % ROWS) * COLUMNS + Math.floor(down / ROWS)] = code;
      }
      devices.clock.spend(repeats * DOWN_COST);
    },
  },
  {
    name: "GCHAR",
    help: "Reads the code of a character on the screen.",
    example: "CALL GCHAR(1,1,C)\nPRINT C",
    parameters: [row, column, numberOut("code")],
    cost: [43.2, 15],
    run: ({ video }, y: number, x: number) => [video.codes[(y - 1) * COLUMNS + x - 1]],
  },
  {
    name: "CHARPAT",
    help: "Reads a character's pattern.",
    example: "CALL CHARPAT(65,P$)\nPRINT P$",
    parameters: [whole("code", [32, LAST_EXTENDED_CODE]), stringOut("pattern")],
    lists: true,
    extendedOnly: true,
    cost: [0, 54.5],
    run: ({ video }, code: number) => [
      Array.from(video.patterns.subarray(code * 8, code * 8 + 8), (byte) => byte.toString(16).padStart(2, "0"))
        .join("")
        .toUpperCase(),
    ],
  },
  {
    name: "CHARSET",
    help: "Brings back the standard colours, and the patterns of codes 32 to 95.",
    example: "CALL CHARSET",
    parameters: [],
    extendedOnly: true,
    cost: [0, 194],
    run: ({ video }) => video.restoreCharacters(FIRST_LOWER_CASE),
  },
];
