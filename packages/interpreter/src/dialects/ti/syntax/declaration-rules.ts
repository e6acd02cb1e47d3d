import { Refusal, spanOf } from "../../../syntax/line-parser.ts";
import { toMachineText } from "../characters.ts";
import type { Argument, NameUse, WholeArray } from "./ast.ts";
import { splitItems, unquote } from "./data-items.ts";
import { FlowRules } from "./flow-rules.ts";
import { Numeral, Tail } from "./lexer.ts";
import type { Rule } from "./rule-table.ts";

/** Remarks, arrays, data, functions and subprograms. */
export abstract class DeclarationRules extends FlowRules {
  private readonly wholeArray: Rule<WholeArray> = this.RULE("wholeArray", (): WholeArray => {
    const name = this.SUBRULE(this.name);
    let dimensions = 1;
    this.word("(");
    this.MANY(() => this.word(",") && dimensions++);
    this.word(")");
    return { ...name, kind: "array", dimensions, end: this.consumedEnd };
  });

  private readonly atWholeArray = (): boolean => this.peek(2) === "(" && [",", ")"].includes(this.peek(3));

  private readonly argument: Rule<Argument> = this.RULE("argument", () =>
    this.OR<Argument>({
      DEF: [
        { GATE: this.atWholeArray, ALT: () => this.SUBRULE(this.wholeArray) },
        { ALT: () => ({ kind: "all", ...spanOf(this.word("ALL")) }) },
        {
          ALT: () => ({
            kind: "sprite",
            start: this.word("#").startOffset,
            number: this.SUBRULE(this.expression),
            end: this.consumedEnd,
          }),
        },
        { ALT: () => this.SUBRULE2(this.expression) },
      ],
      ERR_MSG: "a value",
    }),
  );

  private readonly bounds: Rule<number[]> = this.RULE("bounds", () => {
    this.word("(");
    const bounds = this.list(() => Math.round(Number(this.CONSUME(Numeral).image)), "a number");
    if (bounds.length > 3) this.needExtended("An array of more than three dimensions");
    this.word(")");
    return bounds;
  });

  protected defineDeclarations(): void {
    this.define("REM", () => this.CONSUME(Tail) && { kind: "remark" });
    this.define("!", () => this.CONSUME(Tail) && { kind: "remark" });
    this.define("READ", () => ({ kind: "read", targets: this.SUBRULE(this.variables) }));
    this.define("OPTION", () => this.word("BASE") && { kind: "optionBase", base: Number(this.CONSUME(Numeral).image) });
    this.define("DIM", () => ({
      kind: "dim",
      arrays: this.list(
        () => ({ name: this.SUBRULE(this.name).name, bounds: this.OPTION(() => this.SUBRULE(this.bounds)) ?? [] }),
        "a name",
      ),
    }));
    this.define("DEF", () => {
      const { name } = this.SUBRULE(this.name);
      const parameter = this.OPTION(() => this.word("(") && this.followedBy(this.SUBRULE2(this.name), ")"));
      this.word("=");
      return { kind: "def", name, parameter: parameter?.name, body: this.SUBRULE(this.expression) };
    });
    this.define("DATA", () => {
      const { image, startOffset } = this.CONSUME(Tail);
      const items = this.ACTION(() => splitItems(toMachineText(image)));
      if (typeof items === "number")
        throw new Refusal(startOffset + items, "A quoted item must close, and end at its quote.");
      return { kind: "data", items };
    });
    this.define("IMAGE", () => {
      const text = toMachineText(this.CONSUME(Tail).image.trim());
      return { kind: "image", image: /^".*"$/.test(text) ? unquote(text.slice(1, -1)) : text };
    });
    this.define("CALL", () => {
      const { name } = this.SUBRULE(this.name);
      const args: Argument[] = [];
      // SAY alone may leave arguments out.
      const skip = { GATE: () => name === "SAY", DEF: () => this.word(",") };
      this.OPTION(() => {
        this.word("(");
        this.list(() => {
          this.MANY(skip);
          args.push(this.SUBRULE(this.argument));
        }, "a value");
        this.word(")");
      });
      return { kind: "call", name, args };
    });
    this.define("SUB", () => {
      this.needExtended("SUB");
      const parameter = (): NameUse | WholeArray =>
        this.OR<NameUse | WholeArray>([
          { GATE: this.atWholeArray, ALT: () => this.SUBRULE(this.wholeArray) },
          { ALT: () => this.SUBRULE2(this.name) },
        ]);
      return { kind: "sub", name: this.SUBRULE(this.name).name, parameters: this.bracketed(parameter) };
    });
  }
}
