// CALL of a built-in subprogram, and the arguments of the program's own.

import { apply, constant, element, variable } from "../../../engine/expressions.ts";
import type { Expression, Place } from "../../../engine/ir.ts";
import { type Builtin, type Form, formsOf, formText, type Parameter } from "../builtins/builtin.ts";
import { FLOW } from "../machine/flow.ts";
import { OPERATORS } from "../machine/operators.ts";
import type { Argument, Expression as AstExpression, NameUse, StatementOf } from "../syntax/ast.ts";
import type { Context } from "./context.ts";
import { argumentFor, givesText, lowerAs, placeOf, referenceTo } from "./expressions.ts";
import type { Subprogram } from "./prescan.ts";
import { isText } from "./scope.ts";

type Pairs = (readonly [Parameter, Argument])[];

const isExpression = (argument: Argument): argument is AstExpression =>
  !["array", "sprite", "all"].includes(argument.kind);
const isOut = ({ type }: Parameter): boolean => type.endsWith(" out");

function fits(parameter: Parameter, argument: Argument | undefined, byType: boolean): argument is Argument {
  if (!argument) return false;
  if (parameter.type === "sprite" || parameter.type === "all") return argument.kind === parameter.type;
  if (isOut(parameter)) return argument.kind === "name";
  return isExpression(argument) && (!byType || givesText(argument) === (parameter.type === "string"));
}

/** Pairs a form's parameters with as many arguments as it can take from `first` on. */
function match(form: Form, args: readonly Argument[], first: number, byType: boolean): Pairs | undefined {
  const pairs: Pairs = [];
  for (const parameter of form.parameters) {
    const before = pairs.length;
    do {
      const argument = args[first + pairs.length];
      if (!fits(parameter, argument, byType)) break;
      pairs.push([parameter, argument]);
    } while (parameter.repeats);
    if (pairs.length === before && !parameter.optional) return undefined;
  }
  return pairs;
}

export function lowerBuiltinCall(context: Context, statement: StatementOf<"call">, builtin: Builtin): void {
  const { code, edition, line, problems } = context;
  if (builtin.unsupported) {
    problems.push({ line: line.row, column: statement.start + 1, message: builtin.unsupported });
    code.do(apply(OPERATORS.refuse, constant(builtin.unsupported)));
    return;
  }
  const forms = formsOf(builtin, edition === "extended");
  const { args } = statement;
  for (let first = 0; ; ) {
    const matches = [true, false].flatMap((byType) =>
      forms.map((form) => ({ form, pairs: match(form, args, first, byType) })),
    );
    const { form, pairs } = matches.find((found) => found.pairs) ?? {};
    if (form && pairs) {
      lowerForm(context, builtin.name, form, pairs, first > 0);
      first += pairs.length;
      if (first === args.length) return;
      if (edition === "extended" && (form.lists || builtin.lists) && pairs.length > 0) continue;
    }
    const ways = forms.map((way) => `CALL ${formText(builtin.name, way, edition === "extended")}`).join(" or ");
    context.fail("syntax", `Write ${ways}.`, args[first] ?? statement);
    return;
  }
}

/** Finding the subprogram is about half of a call's cost, and a list pays for it once. */
const SHARE_OF_A_REPEAT = 0.6;

function lowerForm(context: Context, name: string, form: Form, pairs: Pairs, again: boolean): void {
  const { code } = context;
  context.charge(form.cost, again ? SHARE_OF_A_REPEAT : 1);
  const values = pairs.flatMap(([parameter, argument]) => {
    if (isOut(parameter) || argument.kind === "all") return [];
    return [
      argumentFor(context, parameter, argument.kind === "sprite" ? argument.number : (argument as AstExpression)),
    ];
  });
  const outs = pairs.filter(([parameter]) => isOut(parameter));
  if (outs[0]?.[0].repeats) values.push(constant(outs.length));
  const result = apply({ name, run: form.run }, ...values);
  if (outs.length === 0) {
    code.do(result);
    return;
  }
  const results = code.hold(result);
  for (const [index, [parameter, argument]] of outs.entries()) {
    const target = argument as NameUse;
    if (isText(target.name) === (parameter.type === "string out"))
      code.set(placeOf(referenceTo(context, target)), element(results, constant(index)));
    else context.fail("misusedName", `${target.name} is the wrong kind of variable for the ${parameter.name}.`, target);
  }
}

/** Evaluates a CALL's arguments. Returns the stores that hand them to the subprogram, or nothing if they cannot fit. */
export function lowerArguments(
  context: Context,
  statement: StatementOf<"call">,
  { head, scope }: Subprogram,
): [Place, Expression][] | undefined {
  const { code } = context;
  const stores: [Place, Expression][] = [];
  for (const [index, parameter] of head.parameters.entries()) {
    const argument: Argument | undefined = statement.args[index];
    const own = scope.names.get(parameter.name);
    const given =
      argument?.kind === "array" || argument?.kind === "name" ? context.scope.names.get(argument.name) : undefined;
    context.charge("argument");
    if (own?.kind === "array" && argument?.kind === "array" && given?.kind === "array") {
      if (given.dimensions !== own.dimensions || isText(argument.name) !== isText(parameter.name)) break;
      stores.push([variable(own.holder), code.hold(variable(given.holder))]);
    } else if (own?.kind === "scalar" && argument && isExpression(argument)) {
      const text = isText(parameter.name);
      const { container, index: at } =
        argument.kind === "name" && given?.kind !== "function" && givesText(argument) === text
          ? referenceTo(context, argument)
          : { container: apply(FLOW.copy, lowerAs(context, argument, text)), index: constant(0) };
      stores.push([own.container as Place, code.hold(container)], [own.index as Place, code.hold(at, "int")]);
    } else break;
    if (index === head.parameters.length - 1 && statement.args.length === index + 1) return stores;
  }
  if (head.parameters.length + statement.args.length === 0) return stores;
  context.fail("argumentList", `The arguments do not fit SUB ${head.name}.`, statement);
  return undefined;
}
