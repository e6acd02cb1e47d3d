import { Evaluator } from "../../../engine/evaluator.ts";
import type { StackFrame } from "../../../engine/frame.ts";
import type { Watched } from "../../dialect.ts";
import { toListingText } from "../characters.ts";
import { placeOf } from "../lowering/expressions.ts";
import type { Scope, TiArray } from "../lowering/scope.ts";
import { numberText } from "../numbers/text.ts";

const MOST_ELEMENTS = 200;

const shown = (value: unknown): string =>
  typeof value === "string" ? `"${toListingText(value)}"` : numberText(value as number);

function subscriptsOf({ base, bounds }: TiArray, offset: number): number[] {
  let rest = offset;
  return bounds
    .toReversed()
    .map((bound) => {
      const subscript = (rest % (bound + 1 - base)) + base;
      rest = Math.floor(rest / (bound + 1 - base));
      return subscript;
    })
    .reverse();
}

export function watchScope(scope: Scope): Watched[] {
  // A variable's place mentions only globals, so it needs no machine and no frame.
  const evaluator = new Evaluator({});
  return [...scope.names].flatMap(([name, named]): Watched[] => {
    if (named.kind === "function") return [];
    if (named.kind === "scalar") return [{ name, value: shown(evaluator.value(placeOf(named), {} as StackFrame)) }];
    const array = named.holder.cell[0] as TiArray;
    const members = [...array.data.slice(0, MOST_ELEMENTS)].map((value, offset) => ({
      name: `${name}(${subscriptsOf(array, offset)})`,
      value: shown(value),
    }));
    return [{ name, value: `(${array.bounds})`, members }];
  });
}
