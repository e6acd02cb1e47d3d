export interface Tone {
  /** `pulse` is one part in fifteen on. `level` holds the cone still, for programs that move it themselves. */
  readonly wave: "square" | "noise" | "pulse" | "level";
  /** Cycles a second; for noise, random steps a second. */
  readonly frequency: number;
  /** From 0 to 1. */
  readonly volume: number;
  /** Scales the volume by one level after another from the time `start`, going back to `loopFrom` at the end. */
  readonly envelope?: {
    readonly start: number;
    readonly stepTime: number;
    readonly levels: readonly number[];
    readonly loopFrom: number;
  };
}

/** From `time` on, the voice plays the tone, or is silent if there is none. */
export interface SoundEvent {
  readonly time: number;
  readonly voice: number;
  readonly tone?: Tone;
}

/** A timeline of changes to a few voices. A machine may write ahead of the clock, and take that back. */
export class Speaker {
  private readonly events: SoundEvent[] = [];

  set(voice: number, time: number, tone?: Tone): void {
    this.events.splice(this.countUpTo(time), 0, { time, voice, tone });
  }

  play(voice: number, time: number, duration: number, tone: Tone): void {
    this.set(voice, time, tone);
    this.set(voice, time + duration);
  }

  /** Silences the voice at `time`, and drops what it was to play later. */
  cut(voice: number, time: number): void {
    const later = this.events.splice(this.countUpTo(time));
    for (const event of later) if (event.voice !== voice) this.events.push(event);
    this.set(voice, time);
  }

  /** Hands over the events up to `time`, in order. */
  drain(time: number): SoundEvent[] {
    return this.events.splice(0, this.countUpTo(time));
  }

  private countUpTo(time: number): number {
    return this.events.findLastIndex((event) => event.time <= time) + 1;
  }
}
