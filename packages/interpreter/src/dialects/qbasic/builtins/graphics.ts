import { constant } from "../../../engine/expressions.ts";
import type { Expression } from "../../../engine/ir.ts";
import type { Context } from "../lowering/context.ts";
import { arrayNamed, locate, reach } from "../lowering/places.ts";
import { timed, timeless } from "../lowering/primitives.ts";
import { convert, mismatch } from "../lowering/typed.ts";
import { argumentsOf, coordinate, lowerValue, valueAs } from "../lowering/values.ts";
import { drawCircle } from "../pc/circle.ts";
import { getImage, putImage } from "../pc/images.ts";
import { paint } from "../pc/paint.ts";
import type { BasicArray } from "../runtime/arrays.ts";
import { within } from "../runtime/errors.ts";
import { round } from "../runtime/numbers.ts";
import type { Expr, Name } from "../syntax/ast.ts";
import type { Entry } from "./builtin.ts";

type Step = string | undefined;
export type Numbers = Int16Array | Int32Array | Float32Array | Float64Array;

/** An array of numbers, and the element to start from. */
export function arrayFrom(context: Context, name: Name): [array: Expression, start: Expression] {
  const start = name.args?.length ? reach(locate(context, name))[1] : constant(0);
  const { array, type } = arrayNamed(context, name);
  if (typeof type !== "string" || type === "$") throw mismatch(`${name.text} must be an array of numbers.`);
  return [array, start];
}

function bytesFrom(array: BasicArray, start: number): Uint8Array {
  if (array.shape.length === 0) array.outOfRange();
  const { buffer, BYTES_PER_ELEMENT } = array.data as Numbers;
  return new Uint8Array(buffer, start * BYTES_PER_ELEMENT);
}

const LEAST_PLOT_COST = 31;

const plotQuickly = timeless("PSET", (pc, x: number, y: number, colour: number) => pc.canvas.plotQuickly(x, y, colour));

const plot = timed("PSET", ({ canvas, clock, video }, step: Step, x: number, y: number, colour?: number) => {
  canvas.moveTo(step, x, y);
  canvas.plot(canvas.x, canvas.y, canvas.ink(colour));
  clock.spend(video.mode.costs.plot - LEAST_PLOT_COST);
});

/** PSET is the busiest statement of many programs, so it first tries a way that leaves the clock alone. */
function lowerPlot(context: Context, step: Step, x: Expr, y: Expr, colour?: Expr): void {
  const { code } = context;
  const args = [
    code.hold(coordinate(context, x)),
    code.hold(coordinate(context, y)),
    code.hold(valueAs(context, colour, "%"), "int"),
  ];
  const done = code.label();
  if (colour && !step) code.jumpIf(plotQuickly(...args), done);
  code.do(plot(constant(step), ...args));
  code.place(done);
}

const colourAt = timed("POINT", ({ canvas, clock, video }, x: number, y: number) => {
  clock.spend(video.mode.costs.point);
  return canvas.colourAt(x, y);
});

const cursorPart = timed("POINT", ({ canvas, video }, which: number) => {
  video.needGraphics();
  return [canvas.x - canvas.originX, canvas.y - canvas.originY, ...canvas.logical][within(which, 0, 3, "POINT number")];
});

const flood = timed(
  "PAINT",
  ({ canvas }, step: Step, x: number, y: number, given?: number | string, border?: number) => {
    canvas.moveTo(step, x, y);
    const edge = border === undefined ? undefined : canvas.ink(border);
    const colour = canvas.ink(typeof given === "string" ? undefined : given);
    paint(canvas, typeof given === "string" ? given : colour, edge ?? colour);
  },
);

const get = timed(
  "GET",
  (
    { canvas },
    from: Step,
    x1: number,
    y1: number,
    to: Step,
    x2: number,
    y2: number,
    array: BasicArray,
    start: number,
  ) => {
    canvas.moveTo(from, x1, y1);
    const { x, y } = canvas;
    canvas.moveTo(to, x2, y2);
    getImage(canvas, x, y, bytesFrom(array, start));
  },
);

const put = timed(
  "PUT",
  ({ canvas }, step: Step, x: number, y: number, array: BasicArray, start: number, action?: string) => {
    canvas.moveTo(step, x, y);
    putImage(canvas, bytesFrom(array, start), action);
  },
);

const POINT = "[STEP] (x, y)";
const TWO_POINTS = "[STEP] (x1, y1) - [STEP] (x2, y2)";

export const GRAPHICS: readonly Entry[] = [
  {
    form: `PSET ${POINT} [, color%]`,
    help: "Sets one pixel. PRESET does the same, but its usual colour is the background. STEP counts from the last point.",
    example: "SCREEN 13\nPSET (160, 100), 14",
    cost: LEAST_PLOT_COST,
    lower: lowerPlot,
    also: [
      {
        form: `PRESET ${POINT} [, color%]`,
        cost: LEAST_PLOT_COST,
        lower: (context, step: Step, x: Expr, y: Expr, colour: Expr = { kind: "number", type: "%", value: 0 }) =>
          lowerPlot(context, step, x, y, colour),
      },
    ],
  },
  {
    form: "LINE [[STEP] (x1, y1)] - [STEP] (x2, y2) [, [color%] [, [{B|BF}] [, style%]]]",
    help: "Draws a line, or with B a box, or with BF a filled one. The bits of the style make dashes.",
    example: "SCREEN 12\nLINE (20, 20)-(200, 120), 10, B",
    run(
      { canvas },
      from: Step,
      x1: number | undefined,
      y1: number,
      to: Step,
      x2: number,
      y2: number,
      colour?: number,
      box?: string,
      style?: number,
    ) {
      if (x1 !== undefined) canvas.moveTo(from, x1, y1);
      const { x, y } = canvas;
      canvas.moveTo(to, x2, y2);
      canvas[box === "BF" ? "fill" : box ? "box" : "line"](x, y, canvas.x, canvas.y, canvas.ink(colour), style);
    },
  },
  {
    form: `CIRCLE ${POINT}, radius! [, [color%] [, [start!] [, [end!] [, aspect!]]]]`,
    help: "Draws a circle, an ellipse or an arc. Angles are in radians; a negative one adds a line to the centre.",
    example: "SCREEN 12\nCIRCLE (320, 240), 100, 14, -.5, -5.8",
    cost: 215,
    run(
      { canvas },
      step: Step,
      x: number,
      y: number,
      radius: number,
      colour?: number,
      start?: number,
      end?: number,
      aspect?: number,
    ) {
      canvas.moveTo(step, x, y);
      drawCircle(canvas, canvas.across(within(radius, 0, Infinity, "radius")), canvas.ink(colour), start, end, aspect);
    },
  },
  {
    form: `PAINT ${POINT} [, [colorOrTile] [, [border%] [, background$]]]`,
    help: "Fills the area round a point, up to the border colour, with a colour or a tile of bytes.",
    example: "SCREEN 13\nCIRCLE (160, 100), 40, 15\nPAINT (160, 100), 4, 15",
    lower(context, step: Step, x: Expr, y: Expr, filling?: Expr, border?: Expr, background?: Expr) {
      const point = argumentsOf(context, POINT, [step, x, y]);
      const value = filling && lowerValue(context, filling);
      const given = !value ? constant(undefined) : value.type === "$" ? value.code : convert(context, value, "%");
      context.code.do(flood(...point, given, valueAs(context, border, "%"), valueAs(context, background, "$")));
    },
  },
  {
    form: "DRAW commands$",
    help: "Draws by letters: U D L R E F G H and M move; B moves unseen, N comes back; C, S, A, TA and P set colour, scale, angle and paint.",
    example: 'SCREEN 13\nDRAW "C14 R40 D40 L40 U40 E20 F20"',
    cost: 65,
    run: (pc, commands: string) => pc.turtle.draw(commands),
  },
  {
    form: "POINT(x [, y])",
    help: "The colour of a pixel. With one argument, the graphics cursor: 0 and 1 in pixels, 2 and 3 in the window.",
    example: "SCREEN 13\nPSET (5, 5), 9\nPRINT POINT(5, 5)",
    returns: "number",
    lower: (context, x: Expr, y?: Expr) =>
      y
        ? { type: "%", code: colourAt(coordinate(context, x), coordinate(context, y)) }
        : { type: "!", code: cursorPart(valueAs(context, x, "%")) },
  },
  {
    form: `GET ${TWO_POINTS}, variable`,
    help: "GET copies a rectangle of the screen into an array, and PUT draws it. PUT's usual action is XOR.",
    example: "SCREEN 13\nDIM ball%(250)\nCIRCLE (10, 10), 9\nGET (0, 0)-(20, 20), ball%\nPUT (99, 99), ball%",
    cost: 88,
    lower: (context, ...parts: Name[]) =>
      context.code.do(get(...argumentsOf(context, TWO_POINTS, parts), ...arrayFrom(context, parts[6]))),
    also: [
      {
        form: `PUT ${POINT}, variable [, {PSET|PRESET|AND|OR|XOR}]`,
        cost: 62,
        lower: (context, ...parts: Name[]) =>
          context.code.do(
            put(...argumentsOf(context, POINT, parts), ...arrayFrom(context, parts[3]), constant(parts[4])),
          ),
      },
    ],
  },
  {
    form: "VIEW [[SCREEN] (x1%, y1%) - (x2%, y2%) [, [color%] [, border%]]]",
    help: "Keeps drawing inside a rectangle. Without SCREEN, coordinates then start at its corner.",
    example: "SCREEN 12\nVIEW (50, 50)-(200, 150), 1, 15\nCIRCLE (0, 0), 90",
    cost: 200,
    run(
      { canvas, video },
      absolute: Step,
      x1: number | undefined,
      y1: number,
      x2: number,
      y2: number,
      colour?: number,
      border?: number,
    ) {
      video.needGraphics();
      canvas.setView(x1 === undefined ? undefined : [x1, y1, x2, y2], !!absolute);
      if (x1 === undefined) return;
      const { left, top, right, bottom } = canvas;
      canvas.setView();
      if (colour !== undefined) canvas.fill(left, top, right, bottom, canvas.ink(colour));
      if (border !== undefined) canvas.box(left - 1, top - 1, right + 1, bottom + 1, canvas.ink(border));
      canvas.setView([left, top, right, bottom], !!absolute);
    },
  },
  {
    form: "WINDOW [[SCREEN] (x1!, y1!) - (x2!, y2!)]",
    help: "Gives the viewport coordinates of your own, with y upwards unless SCREEN is given. PMAP converts to pixels (0, 1) and back (2, 3).",
    example: "SCREEN 12\nWINDOW (-1, -1)-(1, 1)\nCIRCLE (0, 0), .5\nPRINT PMAP(0, 0)",
    cost: 1200,
    run({ canvas, video }, downwards: Step, x1: number | undefined, y1: number, x2: number, y2: number) {
      video.needGraphics();
      canvas.setWindow(x1 === undefined ? undefined : [x1, y1, x2, y2], !downwards);
    },
    also: [
      {
        form: "PMAP(value!, which%)",
        returns: "!",
        cost: 200,
        run({ canvas, video }, value: number, which: number) {
          video.needGraphics();
          return within(which, 0, 3, "PMAP number") < 2
            ? canvas.toPixel(value, which)
            : canvas.fromPixel(round(value), which - 2);
        },
      },
    ],
  },
];
