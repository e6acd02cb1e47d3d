// Decides which by-reference parameters must really be references. The rest are passed by value, which is much
// faster, wherever no program could tell the difference.

import type { Expression, Instruction, Local, Place, Procedure } from "./ir.ts";

type Call = Extract<Instruction, { kind: "call" }>;

const localAt = (place: Place): Local | undefined =>
  place.kind === "variable" && place.variable.scope === "local" ? place.variable : undefined;

/** A place that only its own procedure can reach. */
const isPrivate = (place: Place): boolean => (localAt(place)?.role ?? "reference") !== "reference";

/** Call once with all the procedures that are new. Procedures linked earlier may be called, and stay as they are. */
export function link(procedures: readonly Procedure[]): void {
  const calls = new Map(procedures.map((caller) => [caller, caller.code.filter((step) => step.kind === "call")]));
  const writers = sharedStateWriters(calls);
  for (const { code } of procedures) {
    for (const instruction of code) {
      const assigned = instruction.kind === "set" ? localAt(instruction.place) : undefined;
      if (assigned?.role === "reference") assigned.indirect = true;
    }
  }
  const everyCall = [...calls.values()].flat();
  for (let changed = true; changed; ) {
    changed = false;
    for (const call of everyCall) {
      for (const [index, parameter] of call.procedure.parameters.entries()) {
        const argument = call.args[index];
        if (argument.kind !== "reference" || parameter.role !== "reference") continue;
        if (!parameter.indirect && writers.has(call.procedure) && mayChangeDuring(call, argument)) {
          parameter.indirect = changed = true;
        }
        if (parameter.indirect && makeAddressable(argument.place)) changed = true;
      }
    }
  }
}

/** Whether something other than this parameter can reach the argument's place. */
function mayChangeDuring(call: Call, argument: Expression & { kind: "reference" }): boolean {
  if (!isPrivate(argument.place)) return true;
  const local = localAt(argument.place);
  return call.args.filter((other) => other.kind === "reference" && localAt(other.place) === local).length > 1;
}

function makeAddressable(place: Place): boolean {
  if (place.kind !== "variable") return false;
  if (place.variable.scope === "global") place.variable.exposed = true;
  else if (!place.variable.indirect) {
    place.variable.indirect = true;
    return true;
  }
  return false;
}

/** The procedures that store, themselves or through a call, to anything but their own locals. */
function sharedStateWriters(calls: ReadonlyMap<Procedure, readonly Call[]>): Set<Procedure> {
  const writers = new Set(
    [...calls.keys()].filter(({ code }) => code.some((step) => step.kind === "set" && !isPrivate(step.place))),
  );
  for (let known = -1; known !== writers.size; ) {
    known = writers.size;
    for (const [caller, made] of calls) {
      if (made.some(({ procedure }) => writers.has(procedure))) writers.add(caller);
    }
  }
  return writers;
}
