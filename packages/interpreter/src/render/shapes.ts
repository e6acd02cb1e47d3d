// The Unicode character that looks most like a pattern of eight dots by eight.

type Test = (x: number, y: number) => boolean;

/** 64 characters, "1" for a dot, row by row. */
export type Dots = string;

export interface Shape {
  readonly character: string;
  /** Its colours are to be swapped. */
  readonly inverse: boolean;
  /** How many dots differ. */
  readonly distance: number;
}

const fromCentre = (x: number, y: number): number => Math.hypot(x - 3.5, y - 3.5);
const middle = (position: number): boolean => position === 3 || position === 4;
const lines =
  (left: boolean, right: boolean, up: boolean, down: boolean): Test =>
  (x, y) =>
    (middle(y) && ((left && x < 5) || (right && x > 2))) || (middle(x) && ((up && y < 5) || (down && y > 2)));

function drawShapes(): [string, Dots][] {
  const tests: [string, Test][] = [
    ...[..." ▘▝▀▖▌▞▛"].map((block, bits): [string, Test] => [
      block,
      (x, y) => ((bits >> ((x >> 2) + (y >> 2) * 2)) & 1) === 1,
    ]),
    ...[..."▁▂▃▄▅▆▇"].map((block, index): [string, Test] => [block, (_, y) => y >= 7 - index]),
    ...[..."▏▎▍▌▋▊▉"].map((block, index): [string, Test] => [block, (x) => x <= index]),
    ...[..."┘└┴┐┌┬┤├┼─│"].map((sign): [string, Test] => [
      sign,
      lines("┘┴┐┬┤┼─".includes(sign), "└┴┌┬├┼─".includes(sign), "┘└┴┤├┼│".includes(sign), "┐┌┬┤├┼│".includes(sign)),
    ]),
    ["·", (x, y) => middle(x) && middle(y)],
    ["•", (x, y) => fromCentre(x, y) < 2],
    ["●", (x, y) => fromCentre(x, y) < 3],
    ["●", (x, y) => fromCentre(x, y) < 4],
    ["○", (x, y) => fromCentre(x, y) < 4 && fromCentre(x, y) > 2.8],
    ["■", (x, y) => x > 0 && x < 7 && y > 0 && y < 7],
    ["□", (x, y) => x === 0 || x === 7 || y === 0 || y === 7],
    ["▲", (x, y) => Math.abs(x - 3.5) * 2 <= y + 1],
    ["▼", (x, y) => Math.abs(x - 3.5) * 2 <= 8 - y],
    ["◄", (x, y) => Math.abs(y - 3.5) * 2 <= x + 1],
    ["►", (x, y) => Math.abs(y - 3.5) * 2 <= 8 - x],
    ["◢", (x, y) => x + y >= 7],
    ["◣", (x, y) => y >= x],
    ["╱", (x, y) => x + y === 7],
    ["╲", (x, y) => x === y],
    ["╳", (x, y) => x === y || x + y === 7],
    ["▒", (x, y) => (x + y) % 2 === 0],
  ];
  return tests.map(([character, test]) => [
    character,
    Array.from({ length: 64 }, (_, dot) => (test(dot & 7, dot >> 3) ? "1" : "0")).join(""),
  ]);
}

let shapes: [string, Dots][] | undefined;
const found = new Map<Dots, Shape>();
const MOST_REMEMBERED = 8192;
/** Only blocks fill their cell, so only they look right in reverse. */
const BLOCK = /[ \u2580-\u259f◢◣]/;

export function nearestShape(dots: Dots): Shape {
  let best = found.get(dots);
  if (best) return best;
  shapes ??= drawShapes();
  best = { character: "·", inverse: false, distance: Infinity };
  for (const [character, pattern] of shapes) {
    let differing = 0;
    for (let dot = 0; dot < 64; dot++) if (dots[dot] !== pattern[dot]) differing++;
    for (const [inverse, distance] of [
      [false, differing],
      [true, 64 - differing + (BLOCK.test(character) ? 0 : 0.5)],
    ] as const) {
      // A few stray dots are a star or a bullet, and must not vanish.
      const hidden = character === " " && distance > 0;
      if (!hidden && distance < best.distance) best = { character, inverse, distance };
    }
  }
  if (found.size >= MOST_REMEMBERED) found.clear();
  found.set(dots, best);
  return best;
}
