import type { Cost } from "../edition.ts";
import { TiError } from "../errors.ts";
import type { TiMachine } from "../machine/machine.ts";
import { arctangent, cosine, exponential, logarithm, PI, sine, squareRoot, tangent } from "../numbers/functions.ts";
import { numberText } from "../numbers/text.ts";
import { type Builtin, number } from "./builtin.ts";

const ofOneNumber = (
  name: string,
  help: string,
  argument: string,
  cost: Cost,
  compute: (x: number) => number,
): Builtin => ({
  name,
  help,
  example: `PRINT ${name}(${argument})`,
  parameters: [number("x")],
  cost,
  run(machine: TiMachine, x: number) {
    const result = compute(x);
    if (Number.isNaN(result)) throw new TiError("badArgument", `${name} has no value at ${numberText(x)}.`);
    return machine.finite(result);
  },
});

export const MATHS: readonly Builtin[] = [
  ofOneNumber("ABS", "The number without its sign.", "-7", [4.5, 0.3], Math.abs),
  ofOneNumber("SGN", "1, 0 or -1, by the sign of the number.", "-7", [6.1, 0.3], Math.sign),
  ofOneNumber("INT", "The greatest whole number that is not above x.", "-2.5", [17.5, 1.1], Math.floor),
  ofOneNumber("SQR", "The square root.", "2", [111, 55.4], squareRoot),
  ofOneNumber("EXP", "e to the power x.", "1", [157, 82.8], exponential),
  ofOneNumber("LOG", "The natural logarithm.", "10", [182, 103.6], logarithm),
  ofOneNumber("SIN", "The sine of an angle in radians.", "1", [126, 61.7], sine),
  ofOneNumber("COS", "The cosine of an angle in radians.", "1", [132, 66.7], cosine),
  ofOneNumber("TAN", "The tangent of an angle in radians.", "1", [268, 139], tangent),
  ofOneNumber("ATN", "The angle, in radians, whose tangent is x.", "1", [134, 76.5], arctangent),
  {
    name: "RND",
    help: "A random number from 0 up to 1. The sequence is the same at every RUN until RANDOMIZE.",
    example: "PRINT INT(6*RND)+1",
    parameters: [],
    cost: [10.6, 66.6],
    run: ({ random }) => random.next(),
  },
  {
    name: "PI",
    help: "3.14159265359.",
    example: "PRINT PI",
    parameters: [],
    cost: [0, 1.5],
    extendedOnly: true,
    run: () => PI,
  },
  ...(["MAX", "MIN"] as const).map(
    (name): Builtin => ({
      name,
      help: `The ${name === "MAX" ? "larger" : "smaller"} of two numbers.`,
      example: `PRINT ${name}(3,8)`,
      parameters: [number("a"), number("b")],
      cost: [0, 6.2],
      extendedOnly: true,
      run: (_, a: number, b: number) => (name === "MAX" ? Math.max(a, b) : Math.min(a, b)),
    }),
  ),
];
