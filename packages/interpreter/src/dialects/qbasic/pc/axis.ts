import { round } from "../runtime/numbers.ts";

/** Splits a number into two halves whose products are exact. */
function halves(value: number): [high: number, low: number] {
  const spread = value * (2 ** 27 + 1);
  const high = spread - (spread - value);
  return [high, value - high];
}

/** WINDOW's mapping along one axis: `from` is at pixel 0, and `to` at the last. */
export class Axis {
  readonly scale: number;

  constructor(
    private readonly from: number,
    to: number,
    lastPixel: number,
  ) {
    this.scale = lastPixel / (to - from);
  }

  /** The middle of a window falls between two pixels, and the original's 64-bit product decides which it is. */
  toPixel(value: number): number {
    const distance = Math.fround(value) - this.from;
    const product = distance * this.scale;
    if (Math.abs(product % 1) !== 0.5) return round(product);
    const [[a, b], [c, d]] = [halves(distance), halves(this.scale)];
    const lost = a * c - product + a * d + b * c + b * d;
    return round(product + (Math.abs(lost) > Math.abs(product) * 2 ** -64 ? Math.sign(lost) / 4 : 0));
  }

  fromPixel(pixel: number): number {
    return Math.fround(this.from + pixel / this.scale);
  }
}
