import type { SoundEvent } from "../devices/speaker.ts";
import { SECOND } from "../engine/clock.ts";
import { Synthesizer } from "./synthesizer.ts";

const SAMPLE_RATE = 44100;
const HEADER = 44;
export const LONGEST_WAV = 1800 * SECOND;

/** One channel of 16-bit samples. */
export class WavRecorder {
  private readonly synthesizer = new Synthesizer(SAMPLE_RATE);
  private readonly chunks: Int16Array[] = [];

  add(events: readonly SoundEvent[], until: number): void {
    if (this.synthesizer.time >= LONGEST_WAV - SECOND) return;
    const samples = this.synthesizer.render(events, Math.min(until, LONGEST_WAV));
    this.chunks.push(new Int16Array(samples.map((sample) => Math.max(-1, Math.min(1, sample)) * 32767)));
  }

  finish(): Uint8Array {
    const size = this.chunks.reduce((sum, chunk) => sum + chunk.byteLength, 0);
    const bytes = new Uint8Array(HEADER + size);
    const view = new DataView(bytes.buffer);
    bytes.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
    const [pcmMono, frameOf16Bits] = [0x0001_0001, 0x0010_0002];
    const words = {
      4: HEADER - 8 + size,
      16: 16,
      20: pcmMono,
      24: SAMPLE_RATE,
      28: SAMPLE_RATE * 2,
      32: frameOf16Bits,
      40: size,
    };
    for (const [offset, word] of Object.entries(words)) view.setUint32(Number(offset), word, true);
    let at = HEADER;
    for (const chunk of this.chunks) {
      bytes.set(new Uint8Array(chunk.buffer), at);
      at += chunk.byteLength;
    }
    return bytes;
  }
}
