import { compose, exponentOf, mantissaOf } from "./arithmetic.ts";
import { numberBytes } from "./bytes.ts";

export interface Random {
  next(): number;
  seed(value: number): void;
  /** A bare RANDOMIZE, given a whole number that varies from run to run. */
  stir(entropy: number): void;
}

/** The console's 16-bit generator, which gives a number one digit at a time. */
export class ConsoleRandom implements Random {
  private state = 0x3567;

  digit(): number {
    this.state = (this.state * 0x6fe5 + 0x7ab9) & 0xffff;
    return (((this.state & 255) << 8) | (this.state >> 8)) % 100;
  }

  next(): number {
    let exponent = -1;
    let mantissa = this.digit();
    for (; mantissa === 0; exponent--) mantissa = this.digit();
    for (let place = 1; place < 7; place++) mantissa = mantissa * 100 + this.digit();
    return compose(mantissa, exponent);
  }

  seed(value: number): void {
    const [high, low] = numberBytes(value);
    this.state = high * 256 + low;
  }

  stir(entropy: number): void {
    this.state = (this.state & 0xff00) | (entropy & 255);
  }
}

const HALF = 1e7;
const MULTIPLIER = { high: 1438982, low: 420821 };
const INCREMENT = { high: 2113248, low: 6540519 };

/** Extended BASIC's generator: linear congruence modulo 10^14, worked in two halves. */
export class CartridgeRandom implements Random {
  private high = 33521;
  private low = 2624223;

  next(): number {
    const low = this.low * MULTIPLIER.low + INCREMENT.low;
    const carry = Math.floor(low / HALF);
    const high = this.high * MULTIPLIER.low + this.low * MULTIPLIER.high + INCREMENT.high + carry;
    this.high = high - Math.floor(high / HALF) * HALF;
    this.low = low - carry * HALF;
    return (this.high * HALF + this.low) / 1e14;
  }

  seed(value: number): void {
    const mantissa = value === 0 ? 0 : mantissaOf(Math.abs(value), exponentOf(Math.abs(value)));
    this.high = Math.floor(mantissa / HALF);
    this.low = mantissa % HALF;
  }

  stir(entropy: number): void {
    this.low = (this.low + entropy * 7919) % HALF;
    this.next();
  }
}
