import { type Clock, SECOND } from "../engine/clock.ts";
import type { Waiting } from "../engine/ir.ts";
import type { Key } from "./keys.ts";
import { type ScriptedPress, Typist } from "./typist.ts";

/** A tap that fell between two polls of a slow program still counts, if it is no older than this. */
const TAP_MEMORY = 1 * SECOND;
/** A program that scans several times in one pass, for its keys and then its joystick, sees a tap in each scan. */
const SHORTEST_SIGHTING = 0.1 * SECOND;
const REPEAT_DELAY = 0.5 * SECOND;
const REPEAT_INTERVAL = SECOND / 20;
const MOST_TYPED_AHEAD = 65536;
const MOST_REPEATS_AHEAD = 15;

interface Press {
  readonly key: Key;
  upAt: number;
  /** When a key that a script holds next repeats. */
  repeatAt: number;
}

/**
 * The keyboard, fed by live keys and by a script. A machine reads it in one of three ways: `scan` for the keys that
 * are down, `take` for the next key typed, and `wait` to block for one.
 */
export class Keyboard {
  readonly typist: Typist;
  /** Machine time of the first poll since a key last arrived, and of the latest. */
  polling: { readonly since: number; latest: number } | undefined;
  /** Live letters arrive as capitals, as with a lock key down. A script's letters always stand for themselves. */
  capitals = false;
  /** Presses that no read has seen yet. */
  private unseen: Press[] = [];
  /** Presses that have been seen and may still be down. */
  private seen: Press[] = [];

  constructor(private readonly clock: Clock) {
    this.typist = new Typist(clock);
  }

  press(key: Key): void {
    this.release(key);
    if (this.unseen.length < MOST_TYPED_AHEAD)
      this.add({ key: this.capitals ? key.toUpperCase() : key, upAt: Infinity });
  }

  /** The host's own repeat of a held key: typed again, without coming up. */
  repeat(key: Key): void {
    const held = [...this.seen, ...this.unseen].findLast((press) => sameKey(press.key, key) && press.upAt === Infinity);
    if (!held) this.press(key);
    else if (this.unseen.length < MOST_REPEATS_AHEAD) this.unseen.push(held);
  }

  release(key: Key): void {
    for (const press of [...this.unseen, ...this.seen]) {
      if (sameKey(press.key, key) && press.upAt === Infinity) press.upAt = this.clock.now;
    }
  }

  /** The keys that are down, oldest first. */
  scan(): readonly Key[] {
    const { now } = this.clock;
    if (this.unseen.length === 0 && this.seen.length === 0) this.poll(now);
    if (this.unseen.length === 0 && this.seen.length === 0) return NO_KEYS;
    const before = this.seen;
    this.seen = before.filter((press) => press.upAt > now);
    this.unseen = this.unseen.filter((press) => press.upAt > now - TAP_MEMORY && !before.includes(press));
    const [next] = this.unseen;
    // The same key twice needs a scan between, in which it is up.
    if (next && !before.some((press) => press.key === next.key)) {
      this.see(next);
      if (next.upAt <= now) next.upAt = now + SHORTEST_SIGHTING;
    }
    return this.seen.map((press) => press.key);
  }

  /** The keys that are down, without using up a key that `take` should still find. */
  glance(): readonly Key[] {
    const { now } = this.clock;
    return [...this.seen, ...this.unseen].filter((press) => press.upAt > now).map((press) => press.key);
  }

  /** The next key typed, left in the buffer. It counts as a poll. */
  peek(): Key | undefined {
    if (this.unseen.length === 0) this.repeatOrPoll(this.clock.now);
    return this.unseen[0]?.key;
  }

  /** Takes the next key typed, if there is one. A held key repeats. */
  take(): Key | undefined {
    const key = this.peek();
    if (key !== undefined) this.see(this.unseen[0]);
    return key;
  }

  /** Blocks until a key is typed, or until the time given. */
  wait(): Waiting<Key>;
  wait(until: number): Waiting<Key | undefined>;
  *wait(until = Infinity): Waiting<Key | undefined> {
    for (;;) {
      this.repeatScripted(this.clock.now);
      if (this.unseen.length === 0) this.add(this.typist.offer());
      if (this.unseen.length > 0) return this.take();
      if (this.clock.now >= until) return undefined;
      const repeats = this.seen.filter((press) => press.repeatAt < press.upAt).map((press) => press.repeatAt);
      yield { for: "key", until: Math.min(until, this.typist.wakeAt, ...repeats.slice(-1)) };
    }
  }

  /** A delay that a person's key cuts short. A script sits it out. */
  *waitForLiveKey(until: number): Waiting<Key | undefined> {
    while (this.unseen.length === 0 && this.clock.now < until) yield { for: "key", until };
    return this.unseen.length > 0 ? this.take() : undefined;
  }

  /** Throws away what was typed ahead. */
  flush(): void {
    while (this.unseen.length > 0) this.see(this.unseen[0]);
  }

  private repeatOrPoll(now: number): void {
    if (this.seen.length > 0) this.repeatScripted(now);
    if (this.unseen.length === 0) this.poll(now);
  }

  private repeatScripted(now: number): void {
    this.seen = this.seen.filter((press) => press.upAt > now);
    const last = this.seen.findLast((press) => press.repeatAt < press.upAt);
    if (!last || last.repeatAt > now || this.unseen.length > 0) return;
    last.repeatAt = now + REPEAT_INTERVAL;
    this.unseen.push(last);
  }

  private poll(now: number): void {
    this.polling ??= { since: now, latest: now };
    this.polling.latest = now;
    this.add(this.typist.offerAfterEmptyRead());
  }

  private add(press: ScriptedPress | undefined): void {
    if (!press) return;
    this.unseen.push({ ...press, repeatAt: press.upAt === Infinity ? Infinity : this.clock.now + REPEAT_DELAY });
    this.polling = undefined;
  }

  private see(press: Press): void {
    this.unseen.shift();
    this.seen = [...this.seen.filter((other) => other.key !== press.key), press];
  }
}

const sameKey = (a: Key, b: Key): boolean => a.toUpperCase() === b.toUpperCase();

const NO_KEYS: readonly Key[] = [];
