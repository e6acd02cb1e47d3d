import type { SoundEvent } from "../devices/speaker.ts";
import { SECOND } from "../engine/clock.ts";
import { type Framing, framed } from "../render/framing.ts";
import type { Run } from "../session/run.ts";
import { fileError } from "./exit.ts";
import { writeWhole } from "./folder.ts";
import { tell } from "./messages.ts";

export interface RecordingOptions extends Framing {
  readonly screenshot?: string;
  readonly audio?: string;
  readonly gif?: string;
  readonly paper?: string;
}

export interface Recordings {
  /** How often, in machine seconds, they need to look. */
  readonly interval: number;
  look(sounds: readonly SoundEvent[], heardUntil: number): void;
  save(): Promise<void>;
}

/** A sound that the program started is recorded to its end, within reason. */
const LONGEST_TAIL = 60 * SECOND;

function write(path: string, bytes: Uint8Array | string): void {
  try {
    writeWhole(path, bytes);
  } catch (error) {
    throw fileError(path, error);
  }
}

export async function startRecordings(run: Run, options: RecordingOptions): Promise<Recordings> {
  const { clock, speaker, printer } = run.devices;
  const sound = options.audio ? await import("../render/wav.ts") : undefined;
  const film = options.gif ? await import("../render/gif.ts") : undefined;
  const [wav, gif] = [sound && new sound.WavRecorder(), film && new film.GifRecorder()];
  const picture = () => framed(run.machine.picture(), options);
  return {
    interval: film?.GIF_INTERVAL ?? 1,
    look(sounds, heardUntil) {
      wav?.add(sounds, heardUntil);
      if (gif && !gif.full) gif.add(picture(), clock.now / SECOND);
    },
    async save() {
      if (options.screenshot) write(options.screenshot, (await import("../render/png.ts")).pngOf(picture()));
      if (options.paper) write(options.paper, printer.paper);
      if (options.gif && gif) {
        if (gif.full) tell(`${options.gif}: It holds only the first ${film?.MOST_GIF_FRAMES} frames.`);
        write(options.gif, gif.finish(clock.now / SECOND));
      }
      if (options.audio && wav && sound) {
        const tail = run.ending ? speaker.drain(clock.now + LONGEST_TAIL) : [];
        wav.add(tail, Math.max(clock.now, tail.at(-1)?.time ?? 0));
        if (clock.now > sound.LONGEST_WAV)
          tell(`${options.audio}: It holds only the first ${sound.LONGEST_WAV / SECOND / 60} minutes.`);
        write(options.audio, wav.finish());
      }
    },
  };
}
