// Variables as the debugger shows them.

import type { Watched } from "../../dialect.ts";
import type { Model } from "../model.ts";
import { Calculator } from "../numbers/calculator.ts";
import { writeDecimal } from "../numbers/decimal.ts";
import { writeCharacters } from "../text/characters.ts";
import type { Variable } from "./variables.ts";

const MOST_MEMBERS = 100;

export function valueAsText(value: number | string, model: Model): string {
  return typeof value === "string" ? `"${writeCharacters(value)}"` : writeDecimal(new Calculator(model), value);
}

function subscriptsOf(index: number, sizes: readonly number[]): number[] {
  const last = sizes[sizes.length - 1];
  return sizes.length === 0 ? [] : [...subscriptsOf(Math.floor(index / last), sizes.slice(0, -1)), (index % last) + 1];
}

export function watch(variable: Variable, model: Model): Watched {
  const { name } = variable;
  if (variable.kind === "number") return { name, value: valueAsText(variable.value, model) };
  const [elements, sizes] =
    variable.kind === "array" ? [variable.values, variable.sizes] : [variable.rows, variable.sizes.slice(0, -1)];
  if (sizes.length === 0) return { name, value: valueAsText(elements[0], model) };
  const members = [...elements.slice(0, MOST_MEMBERS)].map((value, index) => ({
    name: `${name}(${subscriptsOf(index, sizes)})`,
    value: valueAsText(value, model),
  }));
  return { name: `${name}()`, value: `(${variable.sizes})`, members };
}
