import { constant, element } from "../../../engine/expressions.ts";
import type { Context } from "../lowering/context.ts";
import { locate } from "../lowering/places.ts";
import { timed } from "../lowering/primitives.ts";
import { isVariable, valueAs } from "../lowering/values.ts";
import { Processor } from "../pc/processor.ts";
import type { Expr } from "../syntax/ast.ts";

const run = timed("CALL ABSOLUTE", (pc, byValue: boolean[], ...values: number[]) =>
  new Processor(pc, values[values.length - 1]).call(values.slice(0, -1), byValue),
);

/** The last argument is the routine's offset. INTEGER variables before it take what the routine leaves in them. */
export function callAbsolute(context: Context, args: readonly Expr[]): void {
  const byValue = args.map((arg) => arg.kind === "unary" && arg.operator === "BYVAL");
  const results = context.code.hold(run(constant(byValue), ...args.map((arg) => valueAs(context, arg, "&"))));
  context.charge(100);
  for (const [index, arg] of args.slice(0, -1).entries()) {
    const location = isVariable(context, arg) ? locate(context, arg) : undefined;
    if (location?.type === "%" || location?.type === "&")
      context.code.set(location.place, element(results, constant(index)));
  }
}
