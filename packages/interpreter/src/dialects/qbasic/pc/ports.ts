// The I/O ports that BASIC programs use. As on a real PC, a port with nothing behind it reads FFh and ignores writes.

import { SECOND } from "../../../engine/clock.ts";
import type { Waiting } from "../../../engine/ir.ts";
import type { Pc } from "../machine/machine.ts";
import { TIMER_RATE } from "./music.ts";

const [TIMER_COUNT, TONE_COUNT, TIMER_CONTROL, KEYBOARD, SPEAKER, JOYSTICK] = [0x40, 0x42, 0x43, 0x60, 0x61, 0x201];
const [ATTRIBUTE, SEQUENCER, SEQUENCER_DATA, READ_COLOUR, WRITE_COLOUR, COLOUR_LEVEL] = [
  0x3c0, 0x3c4, 0x3c5, 0x3c7, 0x3c8, 0x3c9,
];
const [GRAPHICS, GRAPHICS_DATA, STATUS] = [0x3ce, 0x3cf, 0x3da];
const [MAP_MASK, READ_MAP] = [2, 4];
const [BLANKING, RETRACE] = [1, 8];
const SCAN_LINE = 31.78;
/** Longer than the real one, so that a BASIC loop that polls for it cannot miss it. */
const RETRACE_TIME = 6 * SCAN_LINE;

export class Ports {
  /** The last byte written to each port that holds one. */
  private readonly latches = new Map<number, number>();
  private readLevel = 0;
  private writeLevel = 0;
  private tone = 0;
  /** The timer's counts go a byte at a time, low first; the attribute port takes an index and then a value. */
  private highByte = false;
  private attribute: number | undefined;

  constructor(private readonly pc: Pc) {}

  private get frameTime(): number {
    return SECOND / (this.pc.video.mode.height === 480 ? 59.94 : 70.086);
  }

  read(port: number): number {
    const { clock, keys, video } = this.pc;
    switch (port) {
      case KEYBOARD:
        return keys.readPort();
      case STATUS:
        this.attribute = undefined;
        if (clock.now % this.frameTime < RETRACE_TIME) return RETRACE | BLANKING;
        return clock.now % SCAN_LINE > SCAN_LINE * 0.8 ? BLANKING : 0;
      case COLOUR_LEVEL:
        return video.palette.levels[this.readLevel++ % 768];
      case TIMER_COUNT:
        this.highByte = !this.highByte;
        return (-Math.floor((clock.now * TIMER_RATE) / SECOND) >> (this.highByte ? 0 : 8)) & 255;
      case JOYSTICK:
        return keys.isDown("FIRE") ? 0xe0 : 0xf0;
      case SPEAKER:
        return this.latches.get(port) ?? 0;
      default:
        return 0xff;
    }
  }

  write(port: number, byte: number): void {
    const { video, memory } = this.pc;
    if (port === COLOUR_LEVEL) video.palette.levels[this.writeLevel++ % 768] = byte & 63;
    else if (port === WRITE_COLOUR) this.writeLevel = byte * 3;
    else if (port === READ_COLOUR) this.readLevel = byte * 3;
    else if (port === SEQUENCER || port === GRAPHICS || port === SPEAKER) this.latches.set(port, byte);
    else if (port === SEQUENCER_DATA && this.latches.get(SEQUENCER) === MAP_MASK) memory.video.writePlanes = byte;
    else if (port === GRAPHICS_DATA && this.latches.get(GRAPHICS) === READ_MAP) memory.video.readPlane = byte & 3;
    else if (port === TIMER_CONTROL) this.highByte = false;
    else if (port === TONE_COUNT) {
      this.tone = this.highByte ? (this.tone & 255) | (byte << 8) : byte;
      this.highByte = !this.highByte;
    } else if (port === ATTRIBUTE) {
      if (this.attribute !== undefined && this.attribute < 16) video.palette.registers[this.attribute] = byte & 63;
      this.attribute = this.attribute === undefined ? byte & 31 : undefined;
    }
    if (port === SPEAKER || (port === TONE_COUNT && !this.highByte)) {
      this.pc.music.hold((this.read(SPEAKER) & 3) === 3 ? TIMER_RATE / (this.tone || 0x10000) : 0);
    }
  }

  /** WAIT: sleeps until the port has one of the bits, after flipping some. */
  *wait(port: number, bits: number, flipped: number): Waiting {
    const { clock } = this.pc;
    while (((this.read(port) ^ flipped) & bits) === 0) {
      const forRetrace = port === STATUS && (bits & ~flipped) === RETRACE;
      const pause = forRetrace ? this.frameTime - (clock.now % this.frameTime) + 1 : port === STATUS ? 5 : SECOND / 100;
      yield* clock.waitUntil(clock.now + pause);
    }
  }
}
