import { seededRandom } from "../../../../bench/scan-noise.mjs";
import { parseKeyScript } from "../../src/devices/key-script.ts";
import { CATALOG } from "../../src/dialects/catalog.ts";
import { runToEnd } from "../../src/session/headless.ts";
import { Run } from "../../src/session/run.ts";

/** The rows of the screen that are not blank. */
export const shown = ({ screen }) => screen.filter((row) => row !== "");

/** Runs what `unpack` found. */
export async function runUnpacked({ programs: [program] }, keys = "") {
  const run = new Run(await CATALOG[program.dialects[0]].load(), program);
  run.give({ kind: "script", steps: parseKeyScript(keys) });
  return runToEnd(run, { seconds: 60 });
}

/** Whole numbers from `least` to `most`, the same for the same seed. */
export function dice(seed) {
  const random = seededRandom(seed);
  const roll = (least, most) => least + Math.floor(random() * (most - least + 1));
  return { roll, pick: (...choices) => choices[roll(0, choices.length - 1)] };
}

/** A program that uses most of the language. It may loop for ever, or stop with any report. */
export function generatedProgram(seed) {
  const { roll, pick } = dice(seed);
  const number = (depth = 2) =>
    depth === 0
      ? pick("a", "b", "i", "score", `${roll(0, 9)}`, `${roll(0, 99)}.${roll(1, 99)}`, "RND", "PEEK 23672", "LEN a$")
      : pick(
          () => `${number(depth - 1)}${pick("+", "-", "*", "<", "=", ">=", " AND ", " OR ")}${number(depth - 1)}`,
          () => `${pick("INT", "ABS", "SGN", "SIN", "NOT", "-")} (${number(depth - 1)})`,
          () => `m(${roll(1, 5)})/${roll(1, 7)}`,
          () => `FN f(${number(depth - 1)})`,
          () => `VAL ("a+"+STR$ ${roll(0, 99)})`,
          () => `CODE (${string()})`,
          () => number(0),
        )();
  const string = () =>
    pick("a$", '"x""y"', "a$(2 TO )", "w$(2)", `STR$ ${number(0)}`, '"\\a\\::\\{16}\\{2}"+a$( TO 1)');
  const line = () => 10 * roll(2, 14);
  const statement = () =>
    pick(
      () => `LET ${pick("a", "b", "score", `m(${roll(1, 5)})`)}=${number()}`,
      () => `LET ${pick("a$(1)", "w$(2)", "w$(1,2 TO 3)")}=${string()}`,
      () => `PRINT AT ${roll(0, 19)},${roll(0, 31)}; INK ${roll(0, 9)};${number()};${string()}`,
      () => `IF ${number()} THEN ${statement()}`,
      () => `FOR ${pick("i", "j")}=1 TO ${roll(0, 4)}${pick("", " STEP .7")}`,
      () => `NEXT ${pick("i", "j")}`,
      () => pick(`GO TO ${line()}`, `GO TO ${line()}+(a>b)*10`, "GO SUB 500"),
      () => "RESTORE : READ a,b",
      () => `PLOT ${roll(50, 200)},${roll(50, 120)}: DRAW ${roll(-40, 40)},${roll(-40, 40)}`,
      () => pick("PAUSE 2", "BEEP .01,a>b"),
    )();
  return [
    '1 LET a=1: LET b=2.5: LET score=0: LET a$="hello": DIM m(5): DIM w$(2,4)',
    "2 FOR i=1 TO 1: NEXT i: FOR j=1 TO 1: NEXT j: DEF FN f(x)=x/3+b: DATA 7,b*.5",
    ...Array.from(
      { length: 12 },
      (_, index) => `${20 + 10 * index} ${Array.from({ length: roll(1, 3) }, statement).join(": ")}`,
    ),
    "400 STOP",
    `500 LET score=score+1: ${statement()}`,
    "510 RETURN",
  ].join("\n");
}
