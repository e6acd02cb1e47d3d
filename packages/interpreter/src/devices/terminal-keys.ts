import type { Key } from "./keys.ts";

const BY_LETTER: Readonly<Record<string, Key>> = {
  A: "UP",
  B: "DOWN",
  C: "RIGHT",
  D: "LEFT",
  H: "HOME",
  F: "END",
  P: "F1",
  Q: "F2",
  R: "F3",
  S: "F4",
  Z: "SHIFT-TAB",
};
const BY_NUMBER: Readonly<Record<string, Key>> = {
  ...{ 1: "HOME", 2: "INSERT", 3: "DELETE", 4: "END", 5: "PAGEUP", 6: "PAGEDOWN", 7: "HOME", 8: "END" },
  ...{
    11: "F1",
    12: "F2",
    13: "F3",
    14: "F4",
    15: "F5",
    17: "F6",
    18: "F7",
    19: "F8",
    20: "F9",
    21: "F10",
    23: "F11",
    24: "F12",
  },
};
const CONTROLS: Readonly<Record<string, Key>> = {
  "\r": "ENTER",
  "\n": "ENTER",
  "\t": "TAB",
  "\x7f": "BACKSPACE",
  "\b": "BACKSPACE",
  "\x1b": "ESC",
  "\x03": "BREAK",
};
const MODIFIERS: Readonly<Record<string, string>> = { 2: "SHIFT-", 3: "ALT-", 5: "CTRL-" };
const SEQUENCE = /\x1b[[O](\d*)(?:;(\d+))?[\d;:?]*([A-Za-z~])|\x1b([!-~])|\r\n|./gsu;

/** The keys in what a terminal sends. */
export function keysFromTerminal(data: string): Key[] {
  return [...data.matchAll(SEQUENCE)].flatMap(([text, number, modifier, final, withAlt]) => {
    if (withAlt) return `ALT-${withAlt.toUpperCase()}`;
    if (!final)
      return CONTROLS[text[0]] ?? (text < " " ? `CTRL-${String.fromCharCode(text.charCodeAt(0) + 64)}` : text);
    const key = final === "~" ? BY_NUMBER[number] : BY_LETTER[final];
    return key ? (MODIFIERS[modifier] ?? "") + key : [];
  });
}

/** In milliseconds. A terminal repeats a held key faster than anyone taps. */
const FASTEST_TAPPING = 75;
const TAP = 110;

export type KeyChange = { readonly kind: "press" | "repeat" | "release"; readonly key: Key };

/** A terminal never says when a key comes up. This infers it: a key is down for as long as it keeps repeating. */
export class HeldKeys {
  private held: { readonly key: Key; readonly at: number; readonly rapid: number } | undefined;

  constructor(private readonly emit: (change: KeyChange) => void) {}

  /** Keys that arrived together were typed or pasted, not held. */
  arrive(keys: readonly Key[], wall: number): void {
    for (const key of keys) {
      const rapid =
        this.held?.key === key && keys.length === 1 && wall - this.held.at < FASTEST_TAPPING ? this.held.rapid + 1 : 0;
      if (rapid < 2) this.release();
      this.emit({ kind: rapid < 2 ? "press" : "repeat", key });
      this.held = { key, at: wall, rapid };
    }
  }

  tick(wall: number): void {
    if (this.held && wall - this.held.at > TAP) this.release();
  }

  private release(): void {
    if (this.held) this.emit({ kind: "release", key: this.held.key });
    this.held = undefined;
  }
}
