import type { SoundEvent, Tone } from "../devices/speaker.ts";
import { SECOND } from "../engine/clock.ts";

const LOUDNESS = 0.22;
const PULSE_WIDTH = 1 / 15;
/** How much of a steady level is left after each sample: a cone does not stay pushed out. */
const LEAK = 0.995;

interface Voice {
  tone: Tone;
  phase: number;
  noise: number;
}

function loudnessAt({ volume, envelope }: Tone, time: number): number {
  if (!envelope) return volume;
  const { start, stepTime, levels, loopFrom } = envelope;
  const step = Math.max(0, Math.floor((time - start) / stepTime));
  return (
    volume * (levels[step < levels.length ? step : loopFrom + ((step - loopFrom) % (levels.length - loopFrom))] ?? 0)
  );
}

/** The voice's mean level over the next `seconds`, which keeps high tones from whistling. */
function advance(voice: Voice, seconds: number): number {
  const { wave, frequency } = voice.tone;
  if (wave === "level") return 1;
  const [from, to] = [voice.phase, voice.phase + frequency * seconds];
  voice.phase = to % 1;
  if (wave === "noise") {
    if (to >= 1) voice.noise = (voice.noise >> 1) | (((voice.noise ^ (voice.noise >> 1)) & 1) << 14);
    return voice.noise & 1 ? 1 : -1;
  }
  const width = wave === "pulse" ? PULSE_WIDTH : 0.5;
  const onUpTo = (phase: number): number => Math.floor(phase) * width + Math.min(phase % 1, width);
  return to > from ? (2 * (onUpTo(to) - onUpTo(from))) / (to - from) - 2 * width : 0;
}

/** Turns a speaker's events into samples. */
export class Synthesizer {
  private readonly voices = new Map<number, Voice>();
  private queue: SoundEvent[] = [];
  private steady = 0;

  constructor(
    readonly sampleRate: number,
    /** The machine time of the next sample. */
    public time = 0,
  ) {}

  get silent(): boolean {
    return this.voices.size === 0 && this.queue.length === 0 && Math.abs(this.steady) < 1e-4;
  }

  /** The samples from `time` up to `until`. */
  render(events: readonly SoundEvent[], until: number): Float32Array<ArrayBuffer> {
    const queue = this.queue.concat(events);
    const step = SECOND / this.sampleRate;
    const samples = new Float32Array(Math.max(0, Math.floor((until - this.time) / step)));
    let next = 0;
    for (let index = 0; index < samples.length; index++) {
      const end = this.time + step;
      let level = 0;
      while (this.time < end) {
        for (; next < queue.length && queue[next].time <= this.time; next++) this.change(queue[next]);
        const stop = Math.min(end, queue[next]?.time ?? end);
        for (const voice of this.voices.values()) {
          level +=
            (advance(voice, (stop - this.time) / SECOND) * loudnessAt(voice.tone, this.time) * (stop - this.time)) /
            step;
        }
        this.time = stop;
      }
      this.steady = this.steady * LEAK + level * (1 - LEAK);
      samples[index] = (level - this.steady) * LOUDNESS;
    }
    this.queue = queue.slice(next);
    return samples;
  }

  /** Passes over a stretch without making its samples. */
  skip(events: readonly SoundEvent[], until: number): void {
    for (const event of this.queue.splice(0).concat(events)) this.change(event);
    this.time = until;
  }

  private change({ voice, tone }: SoundEvent): void {
    if (tone) this.voices.set(voice, { phase: 0, noise: 0x4000, ...this.voices.get(voice), tone });
    else this.voices.delete(voice);
  }
}
