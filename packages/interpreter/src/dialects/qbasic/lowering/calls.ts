import { call, element, reference, variable } from "../../../engine/expressions.ts";
import type { Expression } from "../../../engine/ir.ts";
import { type DataType, isRecord, scalarOf } from "../runtime/layout.ts";
import { TYPE_NAMES } from "../runtime/numbers.ts";
import { type Declaration, type Expr, Fault, type Name, type Scalar } from "../syntax/ast.ts";
import { Context, valueTypeOf } from "./context.ts";
import * as COST from "./costs.ts";
import { declaredType } from "./declarations.ts";
import type { Module, Routine } from "./module.ts";
import { findArray, implicitArray, load, locate, pinned, reach, store } from "./places.ts";
import type { ArraySymbol, VariableSymbol } from "./scope.ts";
import { narrowed, type Typed } from "./typed.ts";
import { isVariable, lowerValue } from "./values.ts";

/** A routine's context is made when it is first needed, by which time the TYPEs of its parameters are known. */
export function contextOf(module: Module, routine: Routine): Context {
  if (routine.context) return routine.context;
  const context = new Context(module, routine.header, routine);
  routine.context = context;
  for (const parameter of routine.parameters) {
    context.attempt(parameter.variable.column, () => {
      const symbol = createParameter(context, parameter);
      context.parameters.push(symbol);
      context.scope.add(parameter.variable, symbol, parameter.type !== undefined);
    });
  }
  if (routine.kind !== "SUB") {
    const type = context.suffixOf(routine.name);
    const { text } = routine.name;
    context.result = { kind: "variable", text, type, place: variable(context.code.local(text, valueTypeOf(type))) };
  }
  return context;
}

function createParameter(context: Context, declaration: Declaration): VariableSymbol | ArraySymbol {
  const { code, routine } = context;
  const { text } = declaration.variable;
  const type = declaredType(context, declaration);
  if (declaration.bounds)
    return { kind: "array", text, type, array: variable(code.parameter(text, "object")), isParameter: true };
  const passing = routine?.kind === "DEF" || declaration.byValue ? "value" : "reference";
  const place = isRecord(type)
    ? element(variable(code.parameter(text, "object")), variable(code.parameter("", "int")))
    : variable(code.parameter(text, valueTypeOf(type), passing));
  return { kind: "variable", text, type, place };
}

/** DEF FN keeps FNa% and FNa$ apart; a FUNCTION has its name to itself. */
export const routineKey = (name: Name, suffix: Scalar): string =>
  name.name.startsWith("FN") ? name.name + suffix : name.name;

export function functionNamed(context: Context, name: Name): Routine | undefined {
  const { routines, declared } = context.module;
  const routine = routines.get(routineKey(name, context.suffixOf(name)));
  if (routine) return routine.kind === "SUB" ? undefined : routine;
  if (name.name.startsWith("FN") && name.args)
    throw new Fault("Function not defined", `There is no DEF ${name.text}.`, name.column);
  if (declared.has(name.name)) throw undefinedRoutine(name);
  return undefined;
}

export function undefinedRoutine({ name, text, column }: Name): Fault {
  const hint = /^INT(ERRUPT|86)/.test(name)
    ? `${text} is in QuickBASIC's library, which QBasic does not have.`
    : `The program has no SUB or FUNCTION ${text}.`;
  return new Fault("Subprogram not defined", hint, column);
}

export function callFunction(context: Context, routine: Routine, name: Name): Typed {
  const { result } = contextOf(context.module, routine);
  const type = result?.type as Scalar;
  const isAhead =
    context.routine === routine || (routine.header.row > context.step.row && context === context.module.main);
  if (routine.kind === "DEF" && isAhead)
    throw new Fault("Function not defined", `The DEF of ${name.text} must come before this.`, name.column);
  context.charge(COST.LOAD[type] + COST.STEP * (routine.kind === "DEF" ? 1 : 2));
  return { type, code: callRoutine(context, routine, name, name.args ?? []), exact: true };
}

export function callRoutine(context: Context, routine: Routine, name: Name, args: readonly Expr[]): Expression {
  const { parameters, code } = contextOf(context.module, routine);
  if (args.length !== parameters.length) {
    throw new Fault(
      "Argument-count mismatch",
      `${name.text} takes ${parameters.length}, not ${args.length}.`,
      name.column,
    );
  }
  context.charge(COST.CALL);
  const afterwards: (() => void)[] = [];
  const passed = parameters.flatMap((parameter, index) => {
    const byValue = routine.kind === "DEF" || routine.parameters[index].byValue;
    return pass(context, args[index], parameter, byValue ? undefined : afterwards);
  });
  if (afterwards.length === 0) return call(code.procedure, ...passed);
  const result = context.code.hold(call(code.procedure, ...passed));
  for (const copyBack of afterwards) copyBack();
  return result;
}

const typeName = (type: DataType): string => (isRecord(type) ? type.name : TYPE_NAMES[scalarOf(type)]);

/** `afterwards` takes what must be done when the call returns. Without it, the argument goes by value. */
function pass(
  context: Context,
  arg: Expr,
  parameter: VariableSymbol | ArraySymbol,
  afterwards?: (() => void)[],
): Expression[] {
  const { type, kind, text } = parameter;
  const refuse = (): Fault => {
    const hint = `${text} needs ${kind === "array" ? "an array" : "a variable"} of the type ${typeName(type)}.`;
    return new Fault("Parameter type mismatch", hint, "column" in arg ? arg.column : 0);
  };
  if (kind === "array") {
    if (arg.kind !== "name" || arg.args?.length !== 0) throw refuse();
    const given = findArray(context, arg) ?? implicitArray(context, arg, 1);
    if (given.type !== type) throw refuse();
    context.charge(COST.STEP);
    return [given.array];
  }
  if (!afterwards || !isVariable(context, arg)) {
    const value = lowerValue(context, arg);
    if (isRecord(type)) throw refuse();
    context.charge(COST.STORE[scalarOf(type)] + COST.BY_VALUE - COST.STEP);
    return [narrowed(context, value, scalarOf(type))];
  }
  if (arg.args?.length === 0) throw refuse();
  const location = locate(context, arg);
  if (typeName(location.type) !== typeName(type)) throw refuse();
  context.charge(COST.STEP);
  if (isRecord(type)) return reach(location);
  if (typeof location.type !== "number") return [reference(location.place)];
  // A fixed string goes as an ordinary one, and is cut to length when it comes back.
  const fixed = pinned(context, location);
  const copy = variable(context.code.local("", "string"));
  context.code.set(copy, load(context, fixed).code);
  afterwards.push(() => store(context, fixed, { type: "$", code: copy }));
  return [reference(copy)];
}
