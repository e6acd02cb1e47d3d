import { SECOND } from "../../../engine/clock.ts";
import type { Waiting } from "../../../engine/ir.ts";
import type { Builtin, Entry } from "./builtin.ts";

const setting = (name: string, part: "time" | "date"): Builtin & Pick<Entry, "also"> => ({
  form: name,
  returns: "$",
  cost: 65,
  run: (pc) => pc.calendar[part],
  also: [
    {
      form: `${name} = text$`,
      run(pc, text: string) {
        pc.calendar[part] = text;
      },
    },
  ],
});

export const TIME: readonly Entry[] = [
  {
    form: "TIMER",
    help: "Seconds since midnight. It moves 18.2 times a second.",
    example: "t = TIMER\nSLEEP 1\nPRINT TIMER - t",
    returns: "!",
    cost: 487,
    run: (pc) => Math.fround(pc.calendar.seconds),
  },
  { ...setting("TIME$", "time"), help: "The time of day, which may be set.", example: 'TIME$ = "12:30"\nPRINT TIME$' },
  { ...setting("DATE$", "date"), help: "The date, which may be set. It starts as 06-11-1991.", example: "PRINT DATE$" },
  {
    form: "SLEEP [seconds&]",
    help: "Waits for so many seconds, or until a key or an event comes. The key stays in the buffer.",
    example: 'SLEEP 1\nPRINT "Awake"',
    *run({ clock, keys, traps }, seconds = 0): Waiting {
      yield* keys.sleep(Math.min(seconds > 0 ? clock.now + seconds * SECOND : Infinity, traps.timerDue));
    },
  },
];
