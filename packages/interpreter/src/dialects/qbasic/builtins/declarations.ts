import { constant } from "../../../engine/expressions.ts";
import type { Context } from "../lowering/context.ts";
import { constantOf, declare, declaredType, dimension } from "../lowering/declarations.ts";
import type { Outline } from "../lowering/outline.ts";
import { arrayNamed } from "../lowering/places.ts";
import { timeless } from "../lowering/primitives.ts";
import { duplicate } from "../lowering/scope.ts";
import { valueAs } from "../lowering/values.ts";
import type { BasicArray } from "../runtime/arrays.ts";
import { leavesOf, sizeOf } from "../runtime/layout.ts";
import { type Declaration, type Expr, Fault, type Name, type Scalar } from "../syntax/ast.ts";
import type { Builtin, Entry } from "./builtin.ts";
import { RECORD_FIELD } from "./implied.ts";

const erase = timeless("ERASE", (_, array: BasicArray) => array.erase());
const bound = timeless("bound", (_, array: BasicArray, upper: boolean, which = 1) => array.bound(which, upper));

const dim = (word: string): Builtin => ({
  form: `${word} [SHARED] declaration [, declaration]...`,
  lower(context, shared?: string, ...declarations: Declaration[]) {
    for (const declaration of declarations) dimension(context, declaration, !!shared, word === "REDIM");
  },
});

const boundFunction = (word: string): Builtin => ({
  form: `${word}(variable [, dimension%])`,
  returns: "%",
  cost: 12,
  lower: (context, name: Name, which?: Expr) => ({
    type: "%",
    code: bound(arrayNamed(context, name).array, constant(word === "UBOUND"), valueAs(context, which, "%")),
  }),
});

const defaultType = (word: string, suffix: Scalar): Builtin => ({
  form: `${word} name [- name] [, name [- name]]...`,
  passive: true,
  outline(outline: Outline, ...ends: (Name | undefined)[]) {
    for (let index = 0; index < ends.length; index += 2) {
      const letters = [ends[index], ends[index + 1] ?? ends[index]].map((end) => (end as Name).name.charCodeAt(0) - 65);
      const [low, high] = [Math.min(...letters), Math.max(...letters)];
      outline.defaults = outline.defaults.slice(0, low).padEnd(high + 1, suffix) + outline.defaults.slice(high + 1);
    }
  },
});

function needRoutine({ routine }: Context, complaint: string): void {
  if (!routine) throw new Fault(complaint, "This belongs inside a procedure.");
}

export const DECLARATIONS: readonly Entry[] = [
  {
    ...dim("DIM"),
    help: "Makes an array, or gives a variable a type with AS. SHARED shows it to every procedure.",
    example: "DIM grid(1 TO 3, 4) AS INTEGER\nPRINT UBOUND(grid, 2)",
  },
  {
    ...dim("REDIM"),
    help: "Gives a dynamic array a new size, and clears it.",
    example: "REDIM a(2)\nREDIM a(9)\nPRINT UBOUND(a)",
  },
  {
    form: "ERASE variable [, variable]...",
    help: "Clears static arrays, and frees dynamic ones.",
    example: "a(1) = 5\nERASE a\nPRINT a(1)",
    cost: 60,
    lower(context, ...names: Name[]) {
      for (const name of names) context.code.do(erase(arrayNamed(context, name).array));
    },
  },
  {
    ...boundFunction("LBOUND"),
    also: [boundFunction("UBOUND")],
    help: "The lowest or the highest subscript of an array.",
    example: "DIM a(3 TO 7)\nPRINT LBOUND(a); UBOUND(a)",
  },
  {
    form: "OPTION BASE {0|1}",
    help: "Sets the lower bound of arrays that give none.",
    example: "OPTION BASE 1\nDIM a(5)\nPRINT LBOUND(a)",
    passive: true,
    lower({ module, scope }, base: string) {
      if ([...scope.symbols.values()].some(({ kind }) => kind === "array"))
        throw new Fault("Array already dimensioned", "OPTION BASE must come before every array.");
      module.lowestSubscript = Number(base);
    },
  },
  {
    form: "CONST name = value [, name = value]...",
    help: "Names a value that never changes.",
    example: "CONST SIDES = 6\nPRINT SIDES",
    passive: true,
    lower(context, ...parts: Expr[]) {
      const { scope } = context;
      for (let index = 0; index < parts.length; index += 2) {
        const name = parts[index] as Name;
        if (scope.constants.has(name.name) || scope.own(name, context.suffixOf(name), false))
          throw duplicate(name, "is already in use");
        scope.constants.set(
          name.name,
          context.uncharged(() => constantOf(context, parts[index + 1], name.suffix)),
        );
      }
    },
  },
  {
    ...defaultType("DEFINT", "%"),
    also: [
      defaultType("DEFLNG", "&"),
      defaultType("DEFSNG", "!"),
      defaultType("DEFDBL", "#"),
      defaultType("DEFSTR", "$"),
    ],
    help: "Sets the type of names that start with these letters and have no suffix.",
    example: "DEFINT A-Z\nn = 2.7\nPRINT n",
  },
  {
    form: "TYPE name",
    help: "Defines a record, with one field on each line.",
    example: "TYPE Spot\n  x AS INTEGER\nEND TYPE\nDIM s AS Spot\ns.x = 3\nPRINT s.x",
    passive: true,
    lower({ blocks, module }, name: Name) {
      blocks.push("TYPE").name = name;
      if (module.types.has(name.name)) throw duplicate(name, "is already a TYPE");
      module.types.set(name.name, { name: name.name, fields: new Map(), leaves: [] });
    },
    also: [
      {
        form: RECORD_FIELD,
        passive: true,
        lower(context, field: Declaration) {
          const { name } = context.blocks.expect("TYPE", "Illegal outside of TYPE block");
          const record = context.module.types.get(name?.name ?? "");
          const type = declaredType(context, field);
          if (!record || type === record) throw new Fault("Type not defined", "A TYPE cannot hold itself.");
          if (type === "$") throw new Fault("Expected: *", "A string in a TYPE needs a length, as in STRING * 8.");
          if (record.fields.has(field.variable.name)) throw duplicate(field.variable, "is already a field");
          if (sizeOf(record) + sizeOf(type) > 0xffff) throw new Fault("TYPE more than 65535 bytes", "Make it smaller.");
          record.fields.set(field.variable.name, { name: field.variable.text, type, offset: record.leaves.length });
          for (const leaf of leavesOf(type)) record.leaves.push(leaf);
        },
      },
      {
        form: "END TYPE",
        passive: true,
        lower({ blocks, module }) {
          const { name } = blocks.pop("TYPE", "END TYPE without TYPE");
          if (!module.types.get(name?.name ?? "")?.leaves.length)
            throw new Fault("Element not defined", "A TYPE needs a field.");
        },
      },
    ],
  },
  {
    form: "SHARED declaration [, declaration]...",
    help: "Lets a procedure use variables of the main program.",
    example: "n = 4\nShow\nSUB Show\n  SHARED n\n  PRINT n\nEND SUB",
    passive: true,
    lower(context, ...declarations: Declaration[]) {
      needRoutine(context, "Illegal outside of SUB/FUNCTION");
      for (const declaration of declarations) {
        const { variable: name, bounds, type } = declaration;
        const symbol = declare(context, context.module.main.scope, declaration);
        if (context.scope.own(name, context.suffixOf(name), !!bounds) !== symbol)
          context.scope.add(name, symbol, !!type);
      }
    },
  },
  {
    form: "STATIC declaration [, declaration]...",
    help: "Makes a procedure's variables keep their values between calls.",
    example: "Tick\nTick\nSUB Tick\n  STATIC n\n  n = n + 1: PRINT n\nEND SUB",
    passive: true,
    lower(context, ...declarations: Declaration[]) {
      needRoutine(context, "Illegal outside of SUB, FUNCTION or DEF FN");
      for (const declaration of declarations) declare(context, context.scope, declaration, true);
    },
  },
  {
    form: "COMMON [SHARED] [/name/] declaration [, declaration]...",
    help: "Lists the variables that CHAIN hands on. SHARED also shows them to every procedure.",
    example: "COMMON SHARED score\nPRINT score",
    passive: true,
    lower(context, shared: string | undefined, block: Name | undefined, ...declarations: Declaration[]) {
      context.needHeading();
      for (const declaration of declarations) {
        const symbol = declare(context, context.scope, declaration);
        symbol.shared ||= !!shared;
        if (!block) context.module.common.push(symbol);
      }
    },
  },
  { form: "REM", help: "Starts a remark, as ' does.", example: 'REM Says hello\nPRINT "Hello"', cost: 4 },
];
