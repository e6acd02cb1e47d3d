// A number's eight bytes: an exponent, then seven digits. The first two bytes are negated as one word for a minus.

import { compose, exponentOf, mantissaOf, saturate } from "./arithmetic.ts";

const EXPONENT_BIAS = 64;

export function numberBytes(value: number): Uint8Array {
  const bytes = new Uint8Array(8);
  if (value === 0) return bytes;
  const exponent = exponentOf(Math.abs(value));
  for (let at = 7, rest = mantissaOf(Math.abs(value), exponent); at > 0; at--, rest = Math.floor(rest / 100)) {
    bytes[at] = rest % 100;
  }
  const word = ((exponent + EXPONENT_BIAS) * 256 + bytes[1]) * Math.sign(value);
  bytes.set([word >> 8, word]);
  return bytes;
}

export function numberFromBytes(bytes: Uint8Array): number {
  const word = ((bytes[0] << 24) >> 16) | bytes[1];
  if (word === 0) return 0;
  const digits = [Math.abs(word) & 255, ...bytes.subarray(2, 8)];
  const mantissa = digits.reduce((sum, digit) => sum * 100 + Math.min(digit, 99), 0);
  return saturate(Math.sign(word) * compose(mantissa, (Math.abs(word) >> 8) - EXPONENT_BIAS));
}
