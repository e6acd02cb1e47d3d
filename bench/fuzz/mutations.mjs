import { seededRandom } from "../scan-noise.mjs";

export class Dice {
  constructor(seed) {
    this.random = seededRandom(seed);
  }

  below(limit) {
    return Math.floor(this.random() * limit);
  }

  chance(share) {
    return this.random() < share;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** From one to `most` results of `make`, few more often than many. */
  several(most, make) {
    return Array.from({ length: 1 + this.below(1 + this.below(most)) }, make);
  }
}

export const EDGE_NUMBERS = `0 -1 1 2 .5 -.5 7 8 24 25 31 32 33 63 64 127 128 191 255 256 257 319 9999 16384 23755 32767
  32768 -32768 -32769 65535 65536 2147483647 -2147483648 1E10 1E38 -1E38 1E-38 9.9E127 1E308`.split(/\s+/);

const EDGE_BYTES = [0, 1, 13, 14, 32, 127, 128, 0xed, 254, 255];
const TOKEN = /"[^"\n]*"|\d+\.?\d*|[A-Za-z]\w*[$%&!#]?|\s+|./gs;

const tokensOf = (text) => text.match(TOKEN) ?? [];
const kindOf = (token) => (/^["\d]/.test(token) ? token[0].replace(/\d/, "0") : /^[A-Z]/i.test(token) ? "a" : "+");

/** Changes whole tokens, mostly for others of their kind, so that much of the result gets past the parser. */
export function mutateTokens(text, other, dice) {
  const [tokens, donors] = [tokensOf(text), tokensOf(other)];
  dice.several(6, () => {
    const at = dice.below(tokens.length);
    const kind = kindOf(tokens[at] ?? "");
    const alike = donors.filter((token) => kindOf(token) === kind);
    const from = dice.below(donors.length);
    dice.pick([
      () => tokens.splice(at, 1, dice.pick(kind === "0" ? EDGE_NUMBERS : alike) ?? ""),
      () => tokens.splice(at, 1, dice.pick(alike) ?? ""),
      () => tokens.splice(Math.max(0, tokens.indexOf("\n", at)), 0, `\n${dice.pick(other.split("\n"))}`),
      () => tokens.splice(at, dice.below(3), ...donors.slice(from, from + dice.below(8))),
      () => {
        const numbers = [...tokens.keys()].filter((index) => /^\d/.test(tokens[index]) && tokens[index - 1] !== "\n");
        if (numbers.length > 1) tokens[dice.pick(numbers.slice(1))] = dice.pick(EDGE_NUMBERS);
      },
      () =>
        dice.chance(0.1) &&
        tokens.splice(
          at,
          0,
          tokens
            .slice(at, at + 1 + dice.below(4))
            .join("")
            .repeat(dice.below(400)),
        ),
    ])();
  });
  return tokens.join("");
}

/** Headers and directories matter most, so half of the changes fall near `hot`, a list of offsets. */
export function mutateBytes(bytes, other, hot, dice) {
  let result = Buffer.from(bytes);
  dice.several(8, () => {
    const at = dice.chance(0.5) ? dice.pick(hot) + dice.below(40) : dice.below(result.length);
    const from = dice.below(other.length);
    const splice = (removed, added) => Buffer.concat([result.subarray(0, at), added, result.subarray(at + removed)]);
    result = dice.pick([
      () => splice(1, Buffer.of(dice.below(256))),
      () => splice(1, Buffer.of(dice.pick(EDGE_BYTES))),
      () => splice(2, Buffer.of(dice.pick(EDGE_BYTES), dice.pick(EDGE_BYTES))),
      () => splice(1, Buffer.of(result[at] ^ (1 << dice.below(8)))),
      () => splice(dice.below(8), other.subarray(from, from + dice.below(40))),
      () => (dice.chance(0.2) ? result.subarray(0, at) : result),
    ])();
  });
  return result;
}
