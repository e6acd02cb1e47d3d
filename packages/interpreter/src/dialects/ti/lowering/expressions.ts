import { apply, binary, call, choose, constant, element, field, variable } from "../../../engine/expressions.ts";
import type { BinaryOperator, Expression, Place } from "../../../engine/ir.ts";
import { formText, type Parameter } from "../builtins/builtin.ts";
import { FUNCTIONS } from "../builtins/index.ts";
import type { Fault } from "../errors.ts";
import { OPERATORS } from "../machine/operators.ts";
import { parseNumber } from "../numbers/text.ts";
import type * as Ast from "../syntax/ast.ts";
import type { Context } from "./context.ts";
import type { CostName } from "./costs.ts";
import { isText, type Named, type Reference } from "./scope.ts";

const COMPARISONS: Readonly<Partial<Record<Ast.Operator, BinaryOperator>>> = {
  "=": "===",
  "<>": "!==",
  "<": "<",
  "<=": "<=",
  ">": ">",
  ">=": ">=",
};
const OPERATOR_COSTS: Readonly<Record<string, CostName>> = {
  "+": "add",
  "-": "add",
  "*": "multiply",
  "/": "divide",
  "&": "join",
  AND: "logic",
  OR: "logic",
  XOR: "logic",
};

export function givesText(expression: Ast.Expression): boolean {
  if (expression.kind === "name" || expression.kind === "function") return isText(expression.name);
  if (expression.kind === "brackets") return givesText(expression.inner);
  return expression.kind === "string" || (expression.kind === "infix" && expression.operator === "&");
}

/** Lowers an expression that has to be a string, or has to be a number. */
export function lowerAs(
  context: Context,
  expression: Ast.Expression,
  text: boolean,
  fault: Fault = "mismatch",
): Expression {
  const value = lowerExpression(context, expression);
  if (givesText(expression) === text) return value;
  return context.failure(
    fault,
    text ? "A string is needed here, not a number." : "A number is needed here, not a string.",
    expression,
    value,
  );
}

export const numeric = (context: Context, expression: Ast.Expression): Expression =>
  lowerAs(context, expression, false);

export function argumentFor(context: Context, parameter: Parameter, expression: Ast.Expression): Expression {
  const value = lowerAs(context, expression, parameter.type === "string");
  if (parameter.type !== "whole" && parameter.type !== "sprite") return value;
  const range = (context.edition === "extended" && parameter.extendedRange) || parameter.range;
  const known = value.kind === "constant" ? (value.value as number) : Number.NaN;
  if (Number.isInteger(known) && known >= range[0] && known <= range[1]) return value;
  return apply(OPERATORS.whole, value, constant(parameter.name), constant(range));
}

export function lowerExpression(context: Context, expression: Ast.Expression): Expression {
  switch (expression.kind) {
    case "number": {
      context.charge("literal");
      context.charge("literalDigit", expression.text.length);
      const value = parseNumber(expression.text) ?? 0;
      return Number.isFinite(value) ? constant(value) : apply(OPERATORS.finite, constant(value));
    }
    case "string":
      context.charge("stringLiteral");
      return constant(expression.value);
    case "brackets":
      context.charge("brackets");
      return lowerExpression(context, expression.inner);
    case "name":
      return lowerName(context, expression);
    case "function":
      return lowerFunction(context, expression);
    case "prefix": {
      context.charge("sign");
      const operand = numeric(context, expression.operand);
      if (expression.operator === "NOT") return apply(OPERATORS.NOT, operand);
      return expression.operator === "-" ? binary(constant(0), "-", operand) : operand;
    }
    case "infix": {
      const { operator } = expression;
      const comparison = COMPARISONS[operator];
      const text = comparison ? givesText(expression.left) : operator === "&";
      const left = lowerAs(context, expression.left, text);
      const right = lowerAs(context, expression.right, text);
      if (operator !== "^") context.charge(OPERATOR_COSTS[operator] ?? "compare");
      return comparison
        ? choose(binary(left, comparison, right), constant(-1), constant(0))
        : apply(OPERATORS[operator as "+"], left, right);
    }
  }
}

function lowerFunction(context: Context, use: Ast.Expression & { kind: "function" }): Expression {
  const builtin = FUNCTIONS[context.edition].get(use.name);
  if (!builtin) return context.failure("syntax", `${use.name} is a function only in Extended BASIC.`, use);
  if (builtin.parameters.length !== use.args.length)
    return context.failure("syntax", `Write ${formText(use.name, builtin, false)}.`, use);
  context.charge(builtin.cost);
  const args = use.args.map((argument, index) => argumentFor(context, builtin.parameters[index], argument));
  return apply({ name: builtin.name, run: builtin.run }, ...args);
}

function lookUp(context: Context, name: string): Named | undefined {
  const named = context.scope.names.get(name);
  context.charge(isText(name) ? "stringVariable" : "variable");
  if (named) context.charge("newerName", context.scope.names.size - 1 - named.age);
  return named;
}

function lowerName(context: Context, use: Ast.NameUse): Expression {
  if (use.name === context.parameter?.name) {
    return use.args
      ? context.failure("nameConflict", `${use.name} is this function's parameter.`, use)
      : variable(context.parameter);
  }
  const named = context.scope.names.get(use.name);
  if (named?.kind !== "function") return placeOf(referenceTo(context, use));
  const { parameter, code } = named;
  if ((use.args?.length ?? 0) !== (parameter ? 1 : 0)) {
    return context.failure("nameConflict", `${use.name} takes ${parameter ? "one argument" : "no argument"}.`, use);
  }
  context.charge("definedFunction");
  if (!parameter || !use.args) return call(code.procedure);
  // Extended BASIC is inside the function by the time it checks the argument, and names the DEF's line.
  if (context.edition === "extended" && givesText(use.args[0]) !== isText(parameter.name)) {
    const { line, row } = named;
    context.code.statement({ line, row, position: 1 });
  }
  return call(code.procedure, lowerAs(context, use.args[0], isText(parameter.name)));
}

export const placeOf = ({ container, index }: Reference): Place => element(container, index);

/** A value on its way into a variable. A string needs room, if the variable is one of an array's many. */
export const keptIn = ({ name, args }: Ast.NameUse, value: Expression): Expression =>
  isText(name) && args ? apply(OPERATORS.keep, value) : value;

export function referenceTo(context: Context, use: Ast.NameUse): Reference {
  const named = lookUp(context, use.name);
  const failing = (fault: Fault, hint: string): Reference => ({
    container: context.failure(fault, hint, use),
    index: constant(0),
  });
  if (!named) return failing("syntax", `${use.name} is only used where the prescan is switched off.`);
  if (named.kind === "function") return failing("misusedName", `${use.name} is a function.`);
  if ((named.kind === "array" ? named.dimensions : 0) !== (use.args?.length ?? 0))
    return failing("nameConflict", `${use.name} is used in two ways.`);
  if (named.kind === "scalar" && named.container.kind === "variable") context.charge("parameter");
  if (named.kind === "scalar") return named;
  const array = variable(named.holder);
  const index = (use.args ?? []).reduce((offset, subscript, dimension) => {
    context.charge("subscript");
    const value = lowerAs(context, subscript, false, "textSubscript");
    return apply(OPERATORS.subscript, array, constant(use.name), constant(dimension), offset, value);
  }, constant(0));
  return { container: field(array, "data"), index };
}
