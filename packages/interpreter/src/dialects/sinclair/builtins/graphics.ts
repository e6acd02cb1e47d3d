import { COST } from "../costs.ts";
import { ATTRIBUTES, CHARS } from "../machine/system-variables.ts";
import { rowAddress } from "../screen/display.ts";
import { coordinate, drawArc, drawCircle, drawLine, pixelAddress, plot } from "../screen/plotter.ts";
import { type BuiltinFunction, type Command, THREE_NUMBERS, TWO_NUMBERS } from "./builtin.ts";

export const GRAPHICS_COMMANDS: readonly Command[] = [
  {
    name: "PLOT",
    forms: ["PLOT [colours;]x,y"],
    help: "Inks one pixel. x is 0 to 255 from the left, and y is 0 to 175 from the bottom.",
    example: "10 PLOT INK 2;128,88",
    parameters: TWO_NUMBERS,
    cost: 1200,
    run: plot,
  },
  {
    name: "DRAW",
    forms: ["DRAW [colours;]across,up[,angle]"],
    help: "Draws on from the last point: a line, or an arc that turns through the angle.",
    example: "10 PLOT 60,80: DRAW 100,0: DRAW -100,0,PI",
    parameters: THREE_NUMBERS,
    required: 2,
    cost: 980,
    run: (m, x: number, y: number, angle?: number) =>
      angle === undefined ? drawLine(m, x, y) : drawArc(m, x, y, angle),
  },
  {
    name: "CIRCLE",
    forms: ["CIRCLE [colours;]x,y,radius"],
    help: "Draws a circle.",
    example: "10 CIRCLE 128,88,60",
    parameters: THREE_NUMBERS,
    cost: 8100,
    run: drawCircle,
  },
];

export const GRAPHICS_FUNCTIONS: readonly BuiltinFunction[] = [
  {
    name: "POINT",
    forms: ["POINT (x,y)"],
    help: "1 if the pixel is ink, and 0 if it is paper.",
    example: "10 PLOT 5,5: PRINT POINT (5,5)",
    parameters: TWO_NUMBERS,
    result: "number",
    cost: 1650,
    run(m, across: number, up: number) {
      const x = coordinate(m, across);
      return (m.memory.bytes[pixelAddress(x, coordinate(m, up))] >> (7 - (x & 7))) & 1;
    },
  },
  {
    name: "ATTR",
    forms: ["ATTR (row,column)"],
    help: "A cell's colours: ink + 8*paper + 64*bright + 128*flash.",
    example: '10 PRINT INK 2;"a": PRINT ATTR (0,0)',
    parameters: TWO_NUMBERS,
    result: "number",
    cost: 1560,
    run: (m, row: number, column: number) =>
      m.memory.bytes[ATTRIBUTES + (((coordinate(m, row) & 31) << 5) ^ coordinate(m, column))],
  },
  {
    name: "SCREEN$",
    forms: ["SCREEN$ (row,column)"],
    help: 'The character in a cell, or "" if it is a graphic.',
    example: '10 PRINT "Z": PRINT SCREEN$ (0,0)',
    parameters: TWO_NUMBERS,
    result: "string",
    cost: 2540,
    run(m, row: number, column: number) {
      const { bytes } = m.memory;
      const cell = rowAddress(coordinate(m, row)) ^ coordinate(m, column);
      let code = 32;
      for (let glyph = m.memory.word(CHARS) + 8 * code; code < 128; code++, glyph += 8) {
        const difference = bytes[cell] ^ bytes[glyph & 0xffff];
        let line = difference === 0 || difference === 255 ? 1 : 9;
        while (line < 8 && (bytes[cell + 256 * line] ^ bytes[(glyph + line) & 0xffff]) === difference) line++;
        if (line === 8) break;
      }
      m.calculator.spend(COST.glyphTried * (code - 32));
      return code < 128 ? String.fromCharCode(code) : "";
    },
  },
];
