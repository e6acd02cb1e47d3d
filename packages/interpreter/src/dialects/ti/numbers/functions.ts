// Roots, powers, logarithms and angles, step for step as the console works them out, so the last digits agree.
// An argument that has no result gives NaN.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: these are the console's approximations

import { add, compose, divide, exponentOf, isWhole, mantissaOf, multiply, saturate, subtract } from "./arithmetic.ts";

const ROOT_TEN = 3.162277660169;
const LOG10_OF_E = 0.43429448190325;
const LOG_OF_TEN = 2.302585092994;
const HALF_PI = 1.570796326795;
const QUARTER_PI = 0.78539816339745;
const TWO_OVER_PI = 0.63661977236758;
const TAN_EIGHTH_PI = 0.4142135623731;
const TAN_THREE_EIGHTHS_PI = 2.414213562373;
export const PI = 3.14159265359;

const ROOT_NUMERATOR = [0.5881229, 0.5267875, 0.0058812];
const ROOT_DENOMINATOR = [1, 0.0999998];
const EXP_ODD = [18.312360159275, 831.4067212937, 5178.0919915162];
const EXP_EVEN = [1, 159.3741523603, 2709.3169408516, 4497.6335574058];
const LOG_ODD = [0.35670510308844, -11.983033313688, 63.775482288617, -108.8371223558, 57.947381384444];
const LOG_EVEN = [1, -13.132597728846, 47.451822360261, -64.076458075256, 28.973690692222];
const SINE = [
  -6.447316e-10, 5.688203332688e-8, -3.598809117031e-6, 1.604411684698e-4, -4.6817541310602e-3, 0.07969262624562,
  -0.64596409750622, 1.570796326795,
];
const ARCTANGENT = [
  -0.0253571879882, 0.05027913843885, -0.0650699994014, 0.07673712439164, -0.09089547919672, 0.11111049925053,
  -0.14285712697596, 0.19999999978996, -0.33333333333225, 1,
];

const polynomial = (coefficients: readonly number[], x: number): number =>
  coefficients.reduce((sum, coefficient) => add(multiply(sum, x), coefficient));
const evenPolynomial = (coefficients: readonly number[], x: number): number => polynomial(coefficients, multiply(x, x));
const oddPolynomial = (coefficients: readonly number[], x: number): number =>
  multiply(x, evenPolynomial(coefficients, x));

const timesTenTo = (value: number, power: number): number => multiply(value, Number(`1e${power}`));
const towardsZero = (x: number): number => divide(add(add(x, -0.5), -0.5), add(x, 1));

export function squareRoot(x: number): number {
  if (x <= 0) return x === 0 ? 0 : Number.NaN;
  const exponent = exponentOf(x);
  const fraction = compose(mantissaOf(x, exponent), -1);
  let root = divide(polynomial(ROOT_NUMERATOR, fraction), polynomial(ROOT_DENOMINATOR, fraction));
  for (let pass = 0; pass < 3; pass++) root = multiply(add(divide(fraction, root), root), 0.5);
  return timesTenTo(root, exponent + 1);
}

export function exponential(x: number): number {
  const power = multiply(x, LOG10_OF_E);
  const whole = Math.floor(power);
  if (Math.abs(whole) > 127) return whole > 0 ? Infinity : 0;
  const fraction = subtract(power, whole);
  const reduced = fraction < 0.5 ? fraction : add(fraction, -0.5);
  const [odd, even] = [oddPolynomial(EXP_ODD, reduced), evenPolynomial(EXP_EVEN, reduced)];
  const result = divide(add(odd, even), subtract(even, odd));
  return timesTenTo(fraction < 0.5 ? result : multiply(result, ROOT_TEN), whole);
}

export function logarithm(x: number): number {
  if (x <= 0) return Number.NaN;
  const exponent = exponentOf(x);
  const mantissa = mantissaOf(x, exponent);
  const twoDigits = mantissa >= 1e13;
  const z = towardsZero(multiply(compose(twoDigits ? mantissa : mantissa * 10, -1), ROOT_TEN));
  const decades = 2 * exponent + (twoDigits ? 2 : 1);
  return add(divide(oddPolynomial(LOG_ODD, z), evenPolynomial(LOG_EVEN, z)), multiply(decades - 0.5, LOG_OF_TEN));
}

export function sine(x: number): number {
  const quarters = Math.abs(multiply(x, TWO_OVER_PI));
  if (quarters >= 1e10) return Number.NaN;
  const quadrant = Math.floor(quarters) % 4;
  const fraction = subtract(quarters, Math.floor(quarters));
  const result = oddPolynomial(SINE, quadrant % 2 ? subtract(1, fraction) : fraction);
  return x < 0 !== quadrant >= 2 ? 0 - result : result;
}

export const cosine = (x: number): number => sine(saturate(add(x, HALF_PI)));

export function tangent(x: number): number {
  const [rise, run] = [sine(x), cosine(x)];
  return Number.isNaN(rise + run) ? Number.NaN : divide(rise, run);
}

export function arctangent(x: number): number {
  const slope = Math.abs(x);
  const [reduced, base] =
    slope <= TAN_EIGHTH_PI
      ? [slope, 0]
      : slope < TAN_THREE_EIGHTHS_PI
        ? [towardsZero(slope), QUARTER_PI]
        : [divide(-1, slope), HALF_PI];
  const angle = add(oddPolynomial(ARCTANGENT, reduced), base);
  return x < 0 ? 0 - angle : angle;
}

export const isSmallWhole = (exponent: number): boolean => isWhole(exponent) && exponent >= -32768 && exponent <= 32767;

export function power(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (base === 0) return exponent > 0 ? 0 : Infinity;
  if (isSmallWhole(exponent)) return wholePower(base, exponent);
  if (base < 0 && !isWhole(exponent)) return Number.NaN;
  const magnitude = exponential(saturate(multiply(exponent, logarithm(Math.abs(base)))));
  return base < 0 && Math.abs(exponent) < 1e14 && exponent % 2 !== 0 ? 0 - magnitude : magnitude;
}

function wholePower(base: number, exponent: number): number {
  let [result, square] = [base, base];
  for (let left = Math.abs(exponent) - 1; left > 0; ) {
    if (left & 1) result = multiply(result, square);
    left >>= 1;
    if (left > 0) square = multiply(square, square);
    if (!Number.isFinite(result) || !Number.isFinite(square)) {
      return exponent < 0 ? 0 : base < 0 && exponent % 2 !== 0 ? -Infinity : Infinity;
    }
  }
  return exponent < 0 ? divide(1, result) : result;
}
