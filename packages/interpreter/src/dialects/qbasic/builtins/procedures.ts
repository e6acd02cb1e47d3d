import { callRoutine, undefinedRoutine } from "../lowering/calls.ts";
import type { Context } from "../lowering/context.ts";
import type { Outline } from "../lowering/outline.ts";
import { duplicate } from "../lowering/scope.ts";
import { TYPE_NAMES } from "../runtime/numbers.ts";
import { type Declaration, type Expr, Fault, type Name } from "../syntax/ast.ts";
import type { Builtin, Entry } from "./builtin.ts";
import { ASSIGNMENT, CALL } from "./implied.ts";
import { callAbsolute } from "./machine-code.ts";

function refuseNested({ blocks, isDirect }: Context): void {
  if (isDirect) throw new Fault("Illegal in direct mode", "A procedure must be part of the program.");
  if (blocks.enclosing("THEN"))
    throw new Fault("Must be first statement on the line", "A procedure cannot start or end in an IF.");
}

/** The header, END and EXIT of a kind of procedure. */
function endings(kind: string): Builtin[] {
  return [
    { form: `END ${kind}`, cost: 4, outline: (outline) => outline.end(kind), lower: refuseNested },
    {
      form: `EXIT ${kind}`,
      cost: 4,
      lower({ routine, code, exit }) {
        // The editor corrects EXIT SUB in a FUNCTION, and the other way round.
        if (routine && (routine.kind === "DEF") === (kind === "DEF")) return code.jump(exit);
        throw new Fault(
          kind === "DEF" ? "EXIT DEF not within DEF FN" : "Illegal outside of SUB/FUNCTION",
          `No ${kind} is open here.`,
        );
      },
    },
  ];
}

const header = (kind: "SUB" | "FUNCTION"): Builtin & Pick<Entry, "also"> => ({
  form: `${kind} name [parameters] [STATIC]`,
  passive: true,
  outline: (outline, name: Name, parameters?: Declaration[], isStatic?: string) =>
    outline.begin(kind, name, parameters, !!isStatic),
  lower: refuseNested,
  also: endings(kind),
});

export const PROCEDURES: readonly Entry[] = [
  {
    ...header("SUB"),
    help: "Defines a procedure. Variables are passed by reference; brackets round one pass a copy.",
    example: "n = 1\nTwice n\nPRINT n\nSUB Twice (x)\n  x = x * 2\nEND SUB",
  },
  {
    ...header("FUNCTION"),
    help: "Defines a function. Its result is what was last assigned to its name.",
    example: "PRINT Half(9)\nFUNCTION Half (x)\n  Half = x / 2\nEND FUNCTION",
  },
  {
    form: "DEF name [parameters] [= value]",
    help: "Defines a function whose name starts with FN. It shares the main program's variables.",
    example: "DEF FnCube (x) = x * x * x\nPRINT FnCube(3)",
    passive: true,
    outline(outline: Outline, name: Name, parameters?: Declaration[], value?: Expr) {
      const { steps, header } = outline.begin("DEF", name, parameters);
      if (!value) return;
      steps.push({
        ...header,
        phrase: { kind: "phrase", form: ASSIGNMENT, column: name.column, parts: [name, value] },
      });
      outline.end("DEF");
    },
    lower: refuseNested,
    also: endings("DEF"),
  },
  {
    form: "DECLARE {SUB|FUNCTION} name [parameters]",
    help: "Announces a procedure that is defined further on.",
    example: 'DECLARE SUB Hello ()\nHello\nSUB Hello\n  PRINT "Hello"\nEND SUB',
    passive: true,
    lower(context, kind: string, name: Name, parameters?: Declaration[]) {
      context.needHeading();
      if (kind === "FUNCTION") context.module.declared.add(name.name);
      const routine = context.module.routines.get(name.name);
      if (!parameters || !routine) return;
      if (routine.parameters.length !== parameters.length) {
        throw new Fault("Argument-count mismatch", `The ${kind} itself has ${routine.parameters.length}.`, name.column);
      }
      const typeOf = ({ variable, type }: Declaration, defaults?: string): string =>
        type?.name ?? TYPE_NAMES[context.suffixOf(variable, defaults)];
      for (const [index, parameter] of parameters.entries()) {
        const actual = typeOf(routine.parameters[index], routine.header.defaults);
        if (typeOf(parameter) === "ANY" || typeOf(parameter) === actual) continue;
        throw new Fault(
          "Parameter type mismatch",
          `In the ${kind} itself, this is ${actual}.`,
          parameter.variable.column,
        );
      }
    },
  },
  {
    form: CALL,
    help: "Runs a SUB. The word CALL and the brackets may be left out together. CALL ABSOLUTE runs a mouse routine.",
    example: 'CALL Say("Hi")\nSUB Say (a$)\n  PRINT a$\nEND SUB',
    lower(context, name: Name, ...given: (Expr | undefined)[]) {
      const args = given.filter((arg) => arg !== undefined);
      const routine = context.module.routines.get(name.name);
      if (routine?.kind === "SUB") context.code.do(callRoutine(context, routine, name, args));
      else if (routine) throw duplicate(name, "is a FUNCTION, so its value must be used");
      else if (name.name === "ABSOLUTE" && args.length > 0) callAbsolute(context, args);
      else if (name.implied)
        throw new Fault("Syntax error", `${name.text} is neither a statement nor a SUB of this program.`, name.column);
      else throw undefinedRoutine(name);
    },
  },
];
