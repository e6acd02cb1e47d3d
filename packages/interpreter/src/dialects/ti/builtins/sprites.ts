import { TiError } from "../errors.ts";
import { columnOf, isParked, moveTo, rowOf, SPRITE_COUNT, type Sprite } from "../machine/sprites.ts";
import { type Builtin, LARGEST_WHOLE, numberOut, optional, type Parameter, whole } from "./builtin.ts";

export const sprite: Parameter = { name: "sprite", type: "sprite", range: [1, SPRITE_COUNT] };
export const colour: Parameter = whole("colour", [1, 16]);
const other: Parameter = { ...sprite, name: "other" };
const all: Parameter = { name: "ALL", type: "all" };
const code = whole("code", [32, 143]);
const place = [whole("dot-row", [1, 256]), whole("dot-column", [1, 256])];
const speeds = [whole("row-speed", [-128, 127]), whole("column-speed", [-128, 127])];
const tolerance = whole("tolerance", [0, 255]);

type Offset = readonly [rows: number, columns: number];

const offsetTo = (from: Sprite, row: number, column: number): Offset => [rowOf(from) - row, columnOf(from) - column];
const offsetBetween = (from: Sprite, to: Sprite): Offset => offsetTo(from, rowOf(to), columnOf(to));
const within = (offset: Offset, most: number): number[] => [offset.every((dots) => Math.abs(dots) <= most) ? -1 : 0];
const squared = ([rows, columns]: Offset): number[] => [Math.min(LARGEST_WHOLE, rows ** 2 + columns ** 2)];

const DECLARED: readonly Builtin[] = [
  {
    name: "SPRITE",
    help: "Makes a sprite: a character that sits anywhere in front of the screen, and moves by itself.",
    example: "CALL SPRITE(#1,42,16,90,120,-8,20)",
    parameters: [sprite, code, colour, ...place, ...speeds.map(optional)],
    lists: true,
    cost: [0, 21.2],
    run(
      { sprites },
      number: number,
      pattern: number,
      shade: number,
      row: number,
      column: number,
      down?: number,
      across?: number,
    ) {
      if (down !== undefined && across === undefined)
        throw new TiError("syntax", "A sprite needs both speeds, or neither.");
      moveTo(Object.assign(sprites.get(number), { code: pattern, colour: shade }), row, column);
      if (down !== undefined && across !== undefined) sprites.setMotion(number, down, across);
    },
  },
  {
    name: "MOTION",
    help: "Sets a sprite's speed down and across, in sixteenths of a dot a frame.",
    example: "CALL SPRITE(#1,42,16,90,120)\nCALL MOTION(#1,0,-30)",
    parameters: [sprite, ...speeds],
    lists: true,
    cost: [0, 19.8],
    run: ({ sprites }, number: number, down: number, across: number) => sprites.setMotion(number, down, across),
  },
  {
    name: "LOCATE",
    help: "Moves a sprite's top left corner to a dot.",
    example: "CALL SPRITE(#1,42,16,1,1)\nCALL LOCATE(#1,90,120)",
    parameters: [sprite, ...place],
    lists: true,
    cost: [0, 15.9],
    run: ({ sprites }, number: number, row: number, column: number) => moveTo(sprites.get(number), row, column),
  },
  {
    name: "PATTERN",
    help: "Changes a sprite's character.",
    example: "CALL SPRITE(#1,42,16,90,120)\nCALL PATTERN(#1,43)",
    parameters: [sprite, code],
    lists: true,
    cost: [0, 13.1],
    run({ sprites }, number: number, pattern: number) {
      sprites.get(number).code = pattern;
    },
  },
  {
    name: "MAGNIFY",
    help: "Sizes every sprite: 2 doubles its dots, 3 makes it of four characters, and 4 does both.",
    example: "CALL MAGNIFY(2)\nCALL SPRITE(#1,42,16,90,120)",
    parameters: [whole("factor", [1, 4])],
    cost: [0, 7.8],
    run({ sprites }, factor: number) {
      sprites.magnification = factor;
    },
  },
  {
    name: "POSITION",
    help: "Reads where a sprite is. One that does not exist is at 0,0.",
    example: "CALL SPRITE(#1,42,16,90,120)\nCALL POSITION(#1,R,C)\nPRINT R;C",
    parameters: [sprite, numberOut("dot-row"), numberOut("dot-column")],
    lists: true,
    cost: [0, 23],
    run({ sprites }, number: number) {
      const found = sprites.get(number);
      return isParked(found) ? [0, 0] : [rowOf(found), columnOf(found)];
    },
  },
  {
    name: "COINC",
    help: "Gives -1 if a sprite is near another or a dot, or with ALL if any two touch. Otherwise 0.",
    example: "CALL SPRITE(#1,42,2,9,9,#2,42,2,12,12)\nCALL COINC(#1,#2,8,C)\nPRINT C",
    parameters: [sprite, other, tolerance, numberOut("result")],
    cost: [0, 27.1],
    run: ({ sprites }, first: number, second: number, most: number) =>
      within(offsetBetween(sprites.get(first), sprites.get(second)), most),
    otherForms: [
      {
        parameters: [sprite, ...place, tolerance, numberOut("result")],
        cost: [0, 27.1],
        run: ({ sprites }, number: number, row: number, column: number, most: number) =>
          within(offsetTo(sprites.get(number), row, column), most),
      },
      { parameters: [all, numberOut("result")], cost: [0, 11.2], run: ({ sprites }) => [sprites.anyTouch() ? -1 : 0] },
    ],
  },
  {
    name: "DISTANCE",
    help: "Gives the square of the distance from a sprite to another or to a dot, up to 32767.",
    example: "CALL SPRITE(#1,42,2,10,10)\nCALL DISTANCE(#1,13,14,D)\nPRINT SQR(D)",
    parameters: [sprite, other, numberOut("result")],
    cost: [0, 26.1],
    run: ({ sprites }, first: number, second: number) =>
      squared(offsetBetween(sprites.get(first), sprites.get(second))),
    otherForms: [
      {
        parameters: [sprite, ...place, numberOut("result")],
        cost: [0, 26.1],
        run: ({ sprites }, number: number, row: number, column: number) =>
          squared(offsetTo(sprites.get(number), row, column)),
      },
    ],
  },
  {
    name: "DELSPRITE",
    help: "Removes sprites.",
    example: "CALL DELSPRITE(ALL)",
    parameters: [sprite],
    lists: true,
    cost: [0, 11.5],
    run: ({ sprites }, number: number) => sprites.remove(number),
    otherForms: [{ parameters: [all], lists: true, cost: [0, 40], run: ({ sprites }) => sprites.removeAll() }],
  },
];

export const SPRITES: readonly Builtin[] = DECLARED.map((builtin) => ({ ...builtin, extendedOnly: true }));
