import { type Clock, SECOND } from "../engine/clock.ts";
import type { ScriptStep } from "./key-script.ts";
import type { Key } from "./keys.ts";

const PATIENT_READS = 3;
const PATIENCE = 0.2 * SECOND;
const TAP = 0.1 * SECOND;

export interface ScriptedPress {
  readonly key: Key;
  readonly upAt: number;
}

/** Plays a key script like a patient person, who waits until the program is plainly asking for a key. */
export class Typist {
  /** Asked once, when a program wants a key and the script has run out. */
  more: (() => readonly ScriptStep[]) | undefined;
  private steps: ScriptStep[] = [];
  private next = 0;
  /** When the step before the next one is over. */
  private readyAt = 0;
  private emptyReads = 0;
  private firstEmptyRead = 0;

  constructor(private readonly clock: Clock) {}

  get finished(): boolean {
    return this.next === this.steps.length;
  }

  /** When the script presses BREAK, which needs no read. */
  get breakAt(): number {
    const step = this.steps[this.next];
    return step?.kind === "press" && step.key === "BREAK" ? this.readyAt + PATIENCE : Infinity;
  }

  /** When a program that blocks should look again. */
  get wakeAt(): number {
    return this.finished ? Infinity : this.breakAt < Infinity ? this.breakAt : this.readyAt;
  }

  add(steps: readonly ScriptStep[]): void {
    if (this.finished) this.readyAt = Math.max(this.readyAt, this.clock.now);
    this.steps = this.steps.slice(this.next).concat(steps);
    this.next = 0;
    this.passWaits();
  }

  /** The key for a program that blocks. */
  offer(): ScriptedPress | undefined {
    this.askForMore();
    const step = this.steps[this.next];
    const { now } = this.clock;
    if (!step || step.kind === "wait" || this.breakAt < Infinity || now < this.readyAt) return undefined;
    this.advance(step.kind === "hold" ? now + step.duration : now);
    return { key: step.key, upAt: now + (step.kind === "hold" ? step.duration : TAP) };
  }

  /** Notes a poll that found no key, and gives one once there have been enough of them. */
  offerAfterEmptyRead(): ScriptedPress | undefined {
    this.askForMore();
    if (this.finished) return undefined;
    const { now } = this.clock;
    if (this.emptyReads++ === 0) this.firstEmptyRead = now;
    return this.emptyReads > PATIENT_READS && now - this.firstEmptyRead >= PATIENCE ? this.offer() : undefined;
  }

  passBreak(): void {
    this.advance(this.clock.now);
  }

  private askForMore(): void {
    const { more } = this;
    if (!more || !this.finished) return;
    this.more = undefined;
    this.add(more());
  }

  private advance(readyAt: number): void {
    this.next++;
    this.readyAt = readyAt;
    this.emptyReads = 0;
    this.passWaits();
  }

  private passWaits(): void {
    for (let step = this.steps[this.next]; step?.kind === "wait"; step = this.steps[++this.next]) {
      this.readyAt += step.duration;
    }
    this.clock.endSliceBy(this.breakAt);
  }
}
