import { illegal } from "../runtime/errors.ts";
import type { Memory } from "./memory.ts";

const MOST_INCLUDES = 1000;

/** Reads the little languages of PLAY and DRAW. Spaces and semicolons mean nothing, and X runs another string. */
export class Macro {
  private at = 0;
  private includes = 0;

  constructor(
    private text: string,
    private readonly memory: Memory,
    private readonly statement: string,
  ) {}

  /** The next command's letter in capitals, or "" at the end. */
  command(): string {
    for (;;) {
      this.take(";");
      const letter = this.peek();
      this.at++;
      if (letter !== "X") return letter;
      const included = this.variable();
      if (typeof included !== "string") this.refuse("X needs the VARPTR$ of a string");
      if (++this.includes > MOST_INCLUDES) this.refuse("X runs strings without end");
      this.text = included + this.text.slice(this.at);
      this.at = 0;
    }
  }

  /** Takes the next character if it is one of these. */
  take(characters: string): string | undefined {
    const next = this.peek();
    if (next === "" || !characters.includes(next)) return undefined;
    this.at++;
    return next;
  }

  number(): number | undefined {
    if (this.take("=")) {
      const value = this.variable();
      return typeof value === "number" ? Math.round(value) : this.refuse("= needs the VARPTR$ of a number");
    }
    let digits = "";
    for (let digit = this.take("0123456789"); digit; digit = this.take("0123456789")) digits += digit;
    return digits === "" ? undefined : Number(digits) > 32767 ? this.refuse(`${digits} is too big`) : Number(digits);
  }

  signed(): number | undefined {
    const sign = this.take("+-");
    const size = this.number();
    if (sign && size === undefined) this.refuse(`a number must follow ${sign}`);
    return sign === "-" ? -(size as number) : size;
  }

  inRange(value: number | undefined, low: number, high: number, letter: string): number {
    return value !== undefined && value >= low && value <= high
      ? value
      : this.refuse(`${letter} needs a number from ${low} to ${high}`);
  }

  refuse(reason: string): never {
    return illegal(`In this ${this.statement} string, ${reason}.`);
  }

  peek(): string {
    while (this.text[this.at] === " " || this.text[this.at] === "\t") this.at++;
    return this.text.charAt(this.at).toUpperCase();
  }

  private variable(): unknown {
    this.at += 3;
    return this.memory.valueAt(this.text.slice(this.at - 3, this.at));
  }
}
