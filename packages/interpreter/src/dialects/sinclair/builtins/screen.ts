import { textRows } from "../../../devices/frame.ts";
import type { Waiting } from "../../../engine/ir.ts";
import type { SinclairMachine } from "../machine/machine.ts";
import { BORDCR, STRMS } from "../machine/system-variables.ts";
import { report } from "../reports.ts";
import { CHANNEL, STREAM_COUNT } from "../screen/channels.ts";
import { list } from "../screen/list.ts";
import { LINE_BITS } from "../syntax/ast.ts";
import { CONTROL } from "../text/characters.ts";
import { COLOUR_WORDS } from "../text/keywords.ts";
import { type Command, ONE_NUMBER, TWO_NUMBERS } from "./builtin.ts";

const PRINTED_ROWS = 22;
const STANDARD_CHANNELS = [CHANNEL.K, CHANNEL.K, CHANNEL.S, CHANNEL.P];

function colour(name: string, help: string): Command {
  const control = CONTROL.ink + COLOUR_WORDS.indexOf(name);
  return {
    name,
    forms: [`${name} number`],
    help: `${help} Inside PRINT or a drawing statement, it lasts for that statement.`,
    example: `10 ${name} 1: PRINT "Hello"`,
    parameters: ONE_NUMBER,
    cost: 750,
    run({ windows, colours, calculator }, value: number) {
      windows.use(false);
      colours.setTemporary(control, calculator.whole(value, 255));
      colours.makePermanent();
    },
  };
}

const lister = (name: string, where: string): Command => ({
  name,
  forms: [`${name} [#stream;][line]`],
  help: `Lists the program from a line on, ${where}.`,
  example: `10 ${name}`,
  parameters: TWO_NUMBERS,
  cost: 1000,
  *run(m, line: number, stream: number): Waiting {
    m.channels.open(m.calculator.whole(stream, 255));
    yield* list(m, m.calculator.whole(line) & LINE_BITS);
  },
});

export function setBorder({ display, memory }: SinclairMachine, colourNumber: number): void {
  display.border = colourNumber;
  memory.bytes[BORDCR] = (colourNumber << 3) | (colourNumber < 4 ? 7 : 0);
}

function streamEntry({ calculator }: SinclairMachine, stream: number): number {
  const number = calculator.whole(stream, 255);
  if (number >= STREAM_COUNT) throw report("O", "Streams are numbered from 0 to 15.");
  return STRMS + 2 * number;
}

export const SCREEN_COMMANDS: readonly Command[] = [
  colour(
    "INK",
    "0 black, 1 blue, 2 red, 3 magenta, 4 green, 5 cyan, 6 yellow, 7 white; 8 keeps a cell's ink, 9 contrasts.",
  ),
  colour("PAPER", "The background colour, numbered as for INK."),
  colour("FLASH", "1 flashes, 0 does not, 8 leaves each cell as it is."),
  colour("BRIGHT", "1 is bright, 0 is not, 8 leaves each cell as it is."),
  colour("INVERSE", "1 swaps ink and paper pixels."),
  colour("OVER", "1 flips the pixels that are already there."),
  lister("LIST", "on the screen"),
  lister("LLIST", "on the printer"),
  {
    name: "BORDER",
    forms: ["BORDER colour"],
    help: "Colours the border and the lower screen, from 0 to 7.",
    example: "10 BORDER 2",
    parameters: ONE_NUMBER,
    cost: 390,
    run(m, value: number) {
      const number = m.calculator.whole(value, 255);
      if (number > 7) throw report("K", `BORDER takes 0 to 7, not ${number}.`);
      setBorder(m, number);
    },
  },
  {
    name: "CLS",
    forms: ["CLS"],
    help: "Clears the screen to the permanent colours.",
    example: "10 PAPER 5: CLS",
    parameters: [],
    cost: 0,
    run: (m) => m.channels.clearScreen(),
  },
  {
    name: "COPY",
    forms: ["COPY"],
    help: "Prints the text of the upper screen on the printer.",
    example: '10 PRINT "Keep this": COPY',
    parameters: [],
    cost: 20000,
    run: (m) => m.devices.printer.print(`${textRows(m.text()).slice(0, PRINTED_ROWS).join("\n")}\n`),
  },
  {
    name: "OPEN #",
    forms: ["OPEN #stream,channel"],
    help: 'Joins a stream to "s", the screen; "k", the lower screen and keyboard; or "p", the printer.',
    example: '10 OPEN #3,"s": LPRINT "On the screen"',
    parameters: ["number", "string"],
    cost: 1000,
    run(m, stream: number, name: string) {
      const letter = name.toUpperCase();
      if (letter !== "K" && letter !== "S" && letter !== "P")
        throw report("F", 'The channels are "k", "s" and "p". Others need an interface.');
      m.memory.setWord(streamEntry(m, stream), CHANNEL[letter]);
    },
  },
  {
    name: "CLOSE #",
    forms: ["CLOSE #stream"],
    help: "Closes a stream. Streams 0 to 3 go back to their usual channels.",
    example: '10 OPEN #4,"s": PRINT #4;"Hi": CLOSE #4',
    parameters: ONE_NUMBER,
    cost: 500,
    run(m, stream: number) {
      const entry = streamEntry(m, stream);
      m.memory.setWord(entry, STANDARD_CHANNELS[(entry - STRMS) / 2] ?? 0);
    },
  },
];
