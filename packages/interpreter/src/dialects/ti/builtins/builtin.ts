// How a builtin is declared. Argument checks, costs, completion, hover help and the reference all come from this.

import type { Topic } from "../../dialect.ts";
import type { Cost } from "../edition.ts";
import type { TiMachine } from "../machine/machine.ts";

export type Parameter = { readonly name: string; readonly optional?: boolean; readonly repeats?: boolean } & (
  | { readonly type: "number" | "string" }
  /** Rounded, and refused outside its range, which may differ in Extended BASIC. A sprite's number follows a #. */
  | { readonly type: "whole" | "sprite"; readonly range: Range; readonly extendedRange?: Range }
  | { readonly type: "all" }
  /** A variable to set. `run` returns the values in order, and gets how many are wanted if they repeat. */
  | { readonly type: "number out" | "string out" }
);

export type Range = readonly [lowest: number, highest: number];

export const number = (name: string): Parameter => ({ name, type: "number" });
export const string = (name: string): Parameter => ({ name: `${name}$`, type: "string" });
export const whole = (name: string, range: Range, extendedRange?: Range): Parameter => ({
  name,
  type: "whole",
  range,
  extendedRange,
});
export const numberOut = (name: string): Parameter => ({ name, type: "number out" });
export const stringOut = (name: string): Parameter => ({ name: `${name}$`, type: "string out" });
export const optional = (parameter: Parameter): Parameter => ({ ...parameter, optional: true });
export const repeated = (parameter: Parameter): Parameter => ({ ...parameter, repeats: true });

export const LARGEST_WHOLE = 32767;

export interface Form {
  readonly parameters: readonly Parameter[];
  readonly cost: Cost;
  /** In Extended BASIC the whole list may be given again and again. */
  readonly lists?: boolean;
  readonly extendedOnly?: boolean;
  run(machine: TiMachine, ...args: never[]): unknown;
}

export interface Builtin extends Form {
  readonly name: string;
  readonly help: string;
  /** Statements, one a line, without numbers. */
  readonly example: string;
  /** Other ways to call it, tried after this one. */
  readonly otherForms?: readonly Form[];
  /** Why Typein cannot do it. */
  readonly unsupported?: string;
}

export const formsOf = (builtin: Builtin, extended: boolean): Form[] =>
  [builtin, ...(builtin.otherForms ?? [])].filter((form) => extended || !form.extendedOnly);

export function formText(name: string, { parameters, lists }: Form, extended: boolean): string {
  const texts = parameters.map((parameter, index) => {
    const text = `${index > 0 ? "," : ""}${parameter.type === "sprite" ? "#" : ""}${parameter.name}${parameter.repeats ? ",..." : ""}`;
    return parameter.optional ? `[${text}]` : text;
  });
  return parameters.length === 0
    ? name
    : `${name}(${texts.join("").replace("][", "")}${lists && extended ? ",..." : ""})`;
}

export const numberedExample = (example: string): string =>
  example
    .split("\n")
    .map((line, index) => `${100 + index * 10} ${line}`)
    .join("\n");

export function topicOf(builtin: Builtin, kind: "function" | "subprogram", extended: boolean): Topic {
  const { name, help, example } = builtin;
  const forms = formsOf(builtin, extended).map(
    (form) => (kind === "subprogram" ? "CALL " : "") + formText(name, form, extended),
  );
  return { name, kind, forms, help, example: numberedExample(example) };
}
