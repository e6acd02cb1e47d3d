import { Detour } from "../../../engine/signals.ts";
import { placeOf } from "../machine/flow.ts";
import type { SinclairMachine } from "../machine/machine.ts";
import * as S from "../machine/system-variables.ts";
import { report } from "../reports.ts";
import { LINE_BITS } from "../syntax/ast.ts";
import { type Command, ONE_NUMBER, TWO_NUMBERS } from "./builtin.ts";

const HIGHEST_TARGET = 0xefff;
/** What CLEAR wants between the program and a new RAMTOP. */
const LEAST_HEADROOM = 50;

const goTo = (m: SinclairMachine, line: number): number =>
  m.flow.addressOf(placeOf(m.calculator.whole(line, HIGHEST_TARGET), 0));

function clear(m: SinclairMachine): void {
  m.clearVariables();
  m.channels.clearScreen();
}

export const restart = (m: SinclairMachine, kind: "power" | "new"): Detour =>
  new Detour(() => {
    m.flow.end({ kind: "ended" });
    m.reset(kind);
  });

export const CONTROL_COMMANDS: readonly Command[] = [
  {
    name: "GO TO",
    forms: ["GO TO line"],
    help: "Jumps to the line, or to the next one that exists. The line may be worked out.",
    example: '10 GO TO 30\n20 PRINT "no"\n30 PRINT "yes"',
    parameters: ONE_NUMBER,
    jumps: true,
    cost: 120,
    run: goTo,
  },
  {
    name: "GO SUB",
    forms: ["GO SUB line"],
    help: "As GO TO, but RETURN comes back.",
    example: '10 GO SUB 30: PRINT "back": GO TO 40\n30 PRINT "there": RETURN',
    parameters: ONE_NUMBER,
    jumps: true,
    cost: 46,
    run: goTo,
  },
  {
    name: "RETURN",
    forms: ["RETURN"],
    help: "Goes back to the statement after the latest GO SUB.",
    example: '10 GO SUB 30: GO TO 40\n30 PRINT "once": RETURN',
    parameters: [],
    jumps: true,
    cost: 46,
    run({ flow }) {
      const place = flow.returns.pop();
      if (place === undefined) throw report("7", "The program came to a RETURN with no GO SUB waiting.");
      return flow.addressOf(place);
    },
  },
  {
    name: "RUN",
    forms: ["RUN [line]"],
    help: "Clears the variables and the screen, restores DATA, and starts the program.",
    example: '10 RUN 20\n20 PRINT "afresh"',
    parameters: ONE_NUMBER,
    required: 0,
    jumps: true,
    cost: 3000,
    run(m, line: number = 0) {
      m.calculator.whole(line, HIGHEST_TARGET);
      clear(m);
      m.restore(0);
      return goTo(m, line);
    },
  },
  {
    name: "CONTINUE",
    forms: ["CONTINUE"],
    help: "Goes on from where the program last stopped, with its variables as they are.",
    example: '10 POKE 23662,30: CONTINUE\n30 PRINT "on"',
    parameters: [],
    jumps: true,
    cost: 100,
    run: ({ flow, memory }) => flow.addressOf(placeOf(memory.word(S.OLDPPC), memory.bytes[S.OSPPC])),
  },
  {
    name: "STOP",
    forms: ["STOP"],
    help: "Stops with report 9. CONTINUE goes on from the next statement.",
    example: '10 IF 1=2 THEN STOP\n20 PRINT "still going"',
    parameters: [],
    cost: 0,
    run() {
      throw report("9");
    },
  },
  {
    name: "CLEAR",
    forms: ["CLEAR [address]"],
    help: "Forgets the variables and GO SUBs, and clears the screen. Memory above the address is kept for machine code.",
    example: "10 CLEAR 59999",
    parameters: ONE_NUMBER,
    required: 0,
    cost: 3000,
    run(m, address: number = 0) {
      const top = m.calculator.whole(address) || m.memory.word(S.RAMTOP);
      clear(m);
      if (top <= m.memory.stackEnd + LEAST_HEADROOM)
        throw report("M", `The program itself reaches ${m.memory.stackEnd}.`);
      m.memory.setWord(S.RAMTOP, top);
    },
  },
  {
    name: "NEW",
    forms: ["NEW"],
    help: "Erases the program and its variables.",
    example: "10 NEW",
    parameters: [],
    cost: 0,
    run(m) {
      throw restart(m, "new");
    },
  },
  {
    name: "RESTORE",
    forms: ["RESTORE [line]"],
    help: "Makes READ go on from the first DATA in or after the line.",
    example: "10 READ a: RESTORE: READ b: PRINT a=b\n20 DATA 5",
    parameters: ONE_NUMBER,
    required: 0,
    cost: 460,
    run: (m, line: number = 0) => m.restore(m.calculator.whole(line)),
  },
  {
    name: "DELETE",
    only: "ts2068",
    forms: ["DELETE [first],[last]"],
    help: "Removes lines from the program.",
    example: '10 DELETE 20,20\n20 PRINT "gone"\n30 PRINT "kept"',
    parameters: TWO_NUMBERS,
    cost: 2000,
    run({ program, flow, calculator }, from: number, to: number) {
      const [first, last] = [from, to].map((line) => calculator.whole(line) & LINE_BITS);
      if (program.indexOf(last + 1) <= program.indexOf(first))
        throw report("C", `There are no lines from ${first} to ${last}.`);
      throw flow.resumption(() => program.delete(first, last));
    },
  },
  {
    name: "RESET",
    only: "ts2068",
    forms: ["RESET"],
    help: "Resets peripherals. There are none, so it does nothing.",
    example: "10 RESET",
    parameters: [],
    cost: 500,
    run: () => undefined,
  },
];

export const ERROR_COMMANDS: readonly Command[] = [
  {
    name: "ON ERR GO TO",
    only: "ts2068",
    forms: ["ON ERR GO TO line"],
    help: "Sends errors, STOP and BREAK to a line. PEEK 23739 is the report's code, and 23736 and 23737 hold its line.",
    example: '10 ON ERR GO TO 30\n20 PRINT 1/0\n30 ON ERR RESET: PRINT "Report ";PEEK 23739',
    parameters: ONE_NUMBER,
    cost: 300,
    run: ({ memory, calculator }, line: number) =>
      memory.setWord(S.ERRLN, (calculator.round(line) & LINE_BITS) | (S.TRAP_SET << 8)),
  },
  {
    name: "ON ERR CONTINUE",
    only: "ts2068",
    forms: ["ON ERR CONTINUE"],
    help: "CONTINUE tries the failed statement again.",
    example: "10 ON ERR CONTINUE",
    parameters: [],
    cost: 200,
    run({ memory, flow }) {
      if (!(memory.bytes[S.ERRLN + 1] & S.TRAP_SET)) return;
      memory.bytes[S.ERRLN + 1] &= ~S.TRAP_SPRUNG;
      throw new Detour(() => flow.go(placeOf(memory.word(S.ERRC), memory.bytes[S.ERRS])));
    },
  },
  {
    name: "ON ERR RESET",
    only: "ts2068",
    forms: ["ON ERR RESET"],
    help: "RESET removes the trap.",
    example: "10 ON ERR RESET",
    parameters: [],
    cost: 200,
    run({ memory }) {
      memory.bytes[S.ERRLN + 1] &= ~(S.TRAP_SET | S.TRAP_SPRUNG);
    },
  },
];
