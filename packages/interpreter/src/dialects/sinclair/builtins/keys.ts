import type { Waiting } from "../../../engine/ir.ts";
import type { SinclairMachine } from "../machine/machine.ts";
import { TIMEX_STICK } from "../machine/ports.ts";
import { FLAGS, NEW_KEY } from "../machine/system-variables.ts";
import { report } from "../reports.ts";
import { CHANNEL, STREAM_COUNT } from "../screen/channels.ts";
import { type BuiltinFunction, type Command, ONE_NUMBER, TWO_NUMBERS } from "./builtin.ts";

/** A PAUSE this long is a program asking for a key. A shorter one is a delay, which a key script sits out. */
const FRAMES_OF_ASKING = 500;

export function* pause({ keypad, memory, devices }: SinclairMachine, frames: number): Waiting {
  const { keyboard } = devices;
  const until = (memory.framesElapsed + frames) * memory.frameTime;
  if (frames === 0) yield* keypad.wait();
  else {
    const key = yield* frames >= FRAMES_OF_ASKING ? keyboard.wait(until) : keyboard.waitForLiveKey(until);
    if (key !== undefined) keypad.note(key);
  }
  memory.bytes[FLAGS] &= ~NEW_KEY;
}

export const KEY_COMMANDS: readonly Command[] = [
  {
    name: "PAUSE",
    forms: ["PAUSE frames"],
    help: "Waits for a key, or for so many frames: 50 a second, or 60 on the TS 2068. 0 has no limit.",
    example: '10 PAUSE 50: PRINT "Go"',
    parameters: ONE_NUMBER,
    cost: 100,
    *run(m, frames: number): Waiting {
      yield* pause(m, m.calculator.whole(frames));
    },
  },
];

export const KEY_FUNCTIONS: readonly BuiltinFunction[] = [
  {
    name: "INKEY$",
    forms: ["INKEY$"],
    help: 'The key that is down now, or "".',
    example: '10 IF INKEY$="" THEN GO TO 10\n20 PRINT INKEY$',
    parameters: [],
    result: "string",
    cost: 680,
    run: (m) => m.keypad.held(),
  },
  {
    name: "INKEY$#",
    forms: ["INKEY$#stream"],
    help: "With a stream, the next key that was typed.",
    example: "10 PRINT INKEY$#0",
    parameters: ONE_NUMBER,
    result: "string",
    cost: 1200,
    run(m, stream: number) {
      const channel = m.channels.channelOf(m.calculator.whole(stream, STREAM_COUNT - 1));
      if (channel !== CHANNEL.K) throw report("J", "Only the keyboard can be read.");
      m.channels.reopen();
      return m.keypad.typed();
    },
  },
  {
    name: "STICK",
    only: "ts2068",
    forms: ["STICK (device,player)"],
    help: "Device 1 is the joystick: 1 up, 2 down, 4 left, 8 right. Device 2 is its button. Both players read the arrows.",
    example: "10 PRINT STICK (1,1)",
    parameters: TWO_NUMBERS,
    result: "number",
    cost: 700,
    run({ calculator, keypad }, device: number, player: number) {
      const [part, side] = [device, player].map((value) => Math.abs(calculator.signedByte(value)));
      if (![part, side].every((value) => value === 1 || value === 2)) throw report("A", "STICK takes 1 or 2 for each.");
      const bits = keypad.joystick(TIMEX_STICK);
      return part === 1 ? bits & 15 : bits >> 7;
    },
  },
];
