import { binary, choose, constant, element, variable } from "../../../engine/expressions.ts";
import type { Expression, Instruction, Label } from "../../../engine/ir.ts";
import { Detour } from "../../../engine/signals.ts";
import type { Context } from "../lowering/context.ts";
import { DEEPEST_GOSUB, type GosubStack } from "../lowering/module.ts";
import { timed, timeless } from "../lowering/primitives.ts";
import { valueAs } from "../lowering/values.ts";
import type { Pc } from "../machine/machine.ts";
import { fail, illegal, outOfStack, within } from "../runtime/errors.ts";
import { type Expr, Fault, type Target } from "../syntax/ast.ts";
import type { Entry } from "./builtin.ts";
import { GOTO } from "./implied.ts";

export function tooManyGosubs(): never {
  throw outOfStack("Too many GOSUBs are waiting for a RETURN.");
}

const tooDeep = timeless("too deep", tooManyGosubs);
const noGosub = timeless("no GOSUB", () =>
  fail("RETURN without GOSUB", "The program ran into a subroutine. An END may be missing."),
);
const choice = timeless("ON", (_, value: number) => within(value, 0, 255, "value after ON"));
const abandonTrap = timeless("abandon trap", (pc, site: number, label: Label) => site === 0 && pc.traps.leave(label));
const goFromPrompt = timeless("GOTO", (pc, label: Label) => {
  throw new Detour(() => pc.startAt(label.address));
});
const runFile = timed("RUN", (pc, name: string) => pc.loader.runFile(name, false));
const restart = timeless("RUN", (pc, label?: Label) => {
  throw new Detour(() => pc.restart(label?.address));
});

const lastOf = ({ code }: Context): Instruction => code.procedure.code.at(-1) as Instruction;

function gosubStack(context: Context): GosubStack {
  const { module, routine } = context;
  if (context.isDirect) throw new Fault("Illegal in direct mode", "GOSUB and RETURN must be part of the program.");
  if (routine && !context.gosubFloor) {
    // Leaving a routine forgets the GOSUBs made inside it.
    const [floor, depth] = [context.hidden("&"), variable(module.routineGosubs.depth)];
    context.prologue.push({ kind: "set", place: floor, value: depth });
    context.epilogue.push({ kind: "set", place: depth, value: floor });
    context.gosubFloor = floor;
  }
  return routine ? module.routineGosubs : module.mainGosubs;
}

function gosub(context: Context, target: Target, back: Label): void {
  const { code, module, step } = context;
  const stack = gosubStack(context);
  const depth = variable(stack.depth);
  const site = module.returnSites.push({ label: back, row: step.row }) - 1;
  code.set(
    element(constant(stack.sites), choose(binary(depth, "<", constant(DEEPEST_GOSUB)), depth, tooDeep())),
    constant(site),
  );
  code.set(depth, binary(depth, "+", constant(1)));
  code.jump(context.label(target));
  context.subroutines.gosubs.set(lastOf(context), { site, back });
}

function popReturn(context: Context): Expression {
  const stack = gosubStack(context);
  const depth = variable(stack.depth);
  context.code.set(
    depth,
    choose(binary(depth, ">", context.gosubFloor ?? constant(0)), binary(depth, "-", constant(1)), noGosub()),
  );
  return element(constant(stack.sites), depth);
}

function end(pc: Pc): never {
  throw new Detour(() => pc.finish());
}

export const JUMPS: readonly Entry[] = [
  {
    form: GOTO,
    help: "Goes on from a label or a line number of the same procedure.",
    example: 'GOTO done\nPRINT "skipped"\ndone: PRINT "done"',
    cost: 4,
    lower(context, target: Target) {
      if (context.isDirect) context.code.do(goFromPrompt(constant(context.label(target, context.module.main))));
      else context.code.jump(context.label(target));
    },
  },
  {
    form: "GOSUB label",
    help: "Runs the statements at a label, until RETURN comes back or goes to a label of its own.",
    example: 'GOSUB greet\nEND\ngreet: PRINT "Hello"\nRETURN',
    cost: 5,
    lower(context, target: Target) {
      const back = context.code.label();
      gosub(context, target, back);
      context.code.place(back);
    },
    also: [
      {
        form: "RETURN [label]",
        cost: 5,
        lower(context, target?: Target) {
          const { code, module } = context;
          if (!module.uses.has("GOSUB") && ![...module.uses].some((name) => /^ON\b/.test(name)))
            context.warn("RETURN without GOSUB", "The program has no GOSUB.");
          const site = popReturn(context);
          if (target) {
            if (module.hasTraps) code.do(abandonTrap(site, constant(context.label(target))));
            code.jump(context.label(target));
          } else {
            code.jumpTo(element(constant(module.returnAddresses), site));
            context.subroutines.returns.set(lastOf(context), site);
          }
        },
      },
    ],
  },
  {
    form: "ON choice% {GOTO|GOSUB} label [, label]...",
    help: "Goes to the first label if the value is 1, the second if it is 2, and so on.",
    example: 'ON 2 GOTO a, b\na: PRINT "one"\nb: PRINT "two"',
    cost: 8,
    lower(context, expr: Expr, word: string, ...targets: Target[]) {
      const { code } = context;
      const value = code.hold(choice(valueAs(context, expr, "%")), "int");
      const back = code.label();
      for (const [index, target] of targets.entries()) {
        const chosen = binary(value, "===", constant(index + 1));
        if (word === "GOTO") code.jumpIf(chosen, context.label(target));
        else {
          const other = code.label();
          code.jumpUnless(chosen, other);
          gosub(context, target, back);
          code.place(other);
        }
      }
      code.place(back);
    },
  },
  {
    form: "END",
    help: "Closes all files and ends the program.",
    example: 'PRINT "Bye"\nEND',
    run: end,
    also: [{ form: "SYSTEM", run: end }],
  },
  {
    form: "STOP",
    help: "Halts the program. At the prompt, CONT goes on with the next statement.",
    example: 'PRINT "Paused"\nSTOP',
    run(pc) {
      throw new Detour(() => pc.stop());
    },
  },
  {
    form: "RUN [from]",
    help: "Starts again with no variables, from the top or a line number, or runs the program in a file.",
    example: '10 RUN 30\n20 PRINT "skipped"\n30 PRINT "started"',
    lower(context, from?: Expr) {
      const { main } = context.module;
      const label =
        from?.kind === "number"
          ? String(from.value)
          : from?.kind === "name" && !from.suffix && main.labels.has(from.name) && from.name;
      if (label) context.code.do(restart(constant(context.label({ label, column: 0 }, main))));
      else context.code.do(from ? runFile(valueAs(context, from, "$")) : restart());
    },
  },
  {
    form: "CHAIN file$",
    help: "Runs the program in a file, handing on open files and the variables in COMMON.",
    example: 'OPEN "B.BAS" FOR OUTPUT AS #1\nPRINT #1, "PRINT 2"\nCLOSE\nCHAIN "B"',
    run: (pc, name: string) => pc.loader.runFile(name, true),
  },
  {
    form: "CLEAR [unused&] [, [unused&] [, [stack&]]]",
    help: "Closes all files, and sets every variable to 0 or the empty string.",
    example: "n = 5\nCLEAR\nPRINT n",
    cost: 900,
    run(pc) {
      throw new Detour(() => {
        if (pc.module.contexts.get(pc.thread.top.procedure)?.routine)
          illegal("CLEAR cannot be used inside a procedure.");
        pc.clear();
        pc.thread.top.address++;
      });
    },
  },
];
