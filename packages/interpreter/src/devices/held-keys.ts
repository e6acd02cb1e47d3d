import type { Key } from "./keys.ts";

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
