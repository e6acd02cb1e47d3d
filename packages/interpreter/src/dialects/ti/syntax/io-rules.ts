import { Refusal } from "../../../syntax/line-parser.ts";
import type { Expression, FileUse, OpenOption, PrintItem, ScreenOptions, Target } from "./ast.ts";
import { DeclarationRules } from "./declaration-rules.ts";
import { Name, wordOf } from "./lexer.ts";
import type { Rule } from "./rule-table.ts";

const SCREEN_OPTIONS: readonly string[] = ["AT", "SIZE", "BEEP", "ERASE", "VALIDATE"];
const PLAIN_OPEN_OPTIONS = ["SEQUENTIAL", "DISPLAY", "INTERNAL", "INPUT", "OUTPUT", "UPDATE", "APPEND", "PERMANENT"];

/** Statements that move data in and out. */
export abstract class IoRules extends DeclarationRules {
  private readonly file: Rule<FileUse> = this.RULE("file", () => {
    this.word("#");
    const number = this.SUBRULE(this.expression);
    const record = this.OPTION({
      GATE: () => this.peek(2) === "REC",
      DEF: () => this.word(",") && this.word("REC") && this.SUBRULE2(this.expression),
    });
    return { number, record };
  });

  private readonly printItems: Rule<PrintItem[]> = this.RULE("printItems", () => {
    const items: PrintItem[] = [];
    const afterSeparator = (): boolean => (items.at(-1)?.kind ?? "separator") === "separator";
    this.MANY(() => {
      const item = this.OR<PrintItem>({
        DEF: [
          ...([";", ",", ":"] as const).map((sign) => ({
            ALT: (): PrintItem => this.word(sign) && { kind: "separator", sign },
          })),
          {
            GATE: afterSeparator,
            ALT: () => ({
              kind: "tab",
              column: this.word("TAB") && this.word("(") && this.followedBy(this.SUBRULE(this.expression), ")"),
            }),
          },
          { GATE: afterSeparator, ALT: () => this.SUBRULE2(this.expression) },
        ],
        ERR_MSG: "a semicolon, comma or colon between items",
      });
      items.push(item);
    });
    return items;
  });

  private readonly output: Rule<{ using?: Expression | Target; items: PrintItem[] }> = this.RULE("output", () =>
    this.OR([
      {
        ALT: () => {
          this.word("USING");
          const using = this.SUBRULE(this.targetOrValue);
          return { using, items: this.OPTION(() => this.word(":") && this.SUBRULE(this.printItems)) ?? [] };
        },
      },
      { ALT: () => ({ items: this.SUBRULE2(this.printItems) }) },
    ]),
  );

  private readonly screenOptions: Rule<ScreenOptions> = this.RULE("screenOptions", () => {
    const options: ScreenOptions = {};
    const values = (count: number, index: number): Expression[] => {
      const list = this.subrule(index, this.bracketedList);
      if (this.RECORDING_PHASE || list.length === count) return list;
      throw new Refusal(list[0].start, count === 1 ? "SIZE takes one number." : "AT takes a row and a column.");
    };
    const allowed = (): Expression | "DIGIT" | "NUMERIC" | "UALPHA" =>
      this.OR2<Expression | "DIGIT">([
        { ALT: () => this.anyOf(["DIGIT", "NUMERIC", "UALPHA"], 3) as "DIGIT" },
        { ALT: () => this.SUBRULE(this.expression) },
      ]);
    this.AT_LEAST_ONE(() => {
      const option = this.OR<ScreenOptions>([
        { ALT: () => this.word("AT") && { at: values(2, 1) as [Expression, Expression] } },
        { ALT: () => this.word("SIZE") && { size: values(1, 2)[0] } },
        { ALT: () => this.word("BEEP") && { beep: true } },
        { ALT: () => this.word("ERASE") && this.word("ALL") && { eraseAll: true } },
        { ALT: () => this.word("VALIDATE") && { validate: this.bracketed(allowed) } },
      ]);
      Object.assign(options, option);
    });
    return options;
  });

  protected defineInputAndOutput(): void {
    this.define("PRINT", () => {
      const file = this.OPTION(() => this.SUBRULE(this.file));
      this.OPTION2({ GATE: () => file !== undefined && !this.atEnd, DEF: () => this.anyOf([":", ","]) });
      if (
        file &&
        !this.RECORDING_PHASE &&
        !this.atEnd &&
        this.peek(0) !== (this.peek() === "USING" && this.peek(0) === "," ? "," : ":")
      ) {
        throw new Refusal(this.consumedEnd, "Expected a colon after the file number.");
      }
      return { kind: "print", file, ...this.SUBRULE(this.output) };
    });
    this.define("DISPLAY", () => {
      const options = this.OPTION(() => this.SUBRULE(this.screenOptions));
      this.OPTION2({ GATE: () => options !== undefined, DEF: () => this.word(":") });
      if (options && !this.RECORDING_PHASE && !this.atEnd && this.peek(0) !== ":")
        throw new Refusal(this.consumedEnd, "Expected a colon after the options.");
      return { kind: "print", options, ...this.SUBRULE(this.output) };
    });
    this.define("ACCEPT", () => {
      const options = this.OPTION({
        GATE: () => SCREEN_OPTIONS.includes(this.peek()),
        DEF: () => this.followedBy(this.SUBRULE(this.screenOptions), ":"),
      });
      return { kind: "accept", options: options ?? {}, target: this.SUBRULE(this.nameUse) };
    });
    for (const word of ["INPUT", "LINPUT"]) {
      this.define(word, () => {
        const file = this.OPTION(() => this.followedBy(this.SUBRULE(this.file), ":"));
        const prompt = this.OPTION2({
          GATE: () => !file && this.input.some((token) => wordOf(token) === ":"),
          DEF: () => this.followedBy(this.SUBRULE(this.expression), ":", 1),
        });
        const targets = [this.SUBRULE(this.nameUse)];
        this.MANY({
          GATE: () => word === "INPUT" && this.LA(2).tokenType === Name,
          DEF: () => this.word(",") && targets.push(this.SUBRULE2(this.nameUse)),
        });
        const pending = this.OPTION3({ GATE: () => file !== undefined, DEF: () => this.word(",", 1) }) !== undefined;
        return { kind: "input", wholeLine: word === "LINPUT", file, prompt, targets, pending };
      });
    }
  }

  protected defineFiles(): void {
    this.define("DELETE", () => ({ kind: "delete", name: this.SUBRULE(this.expression) }));
    this.define("RESTORE", () => ({
      kind: "restore",
      target: this.OPTION(() => this.SUBRULE(this.target)),
      file: this.OPTION2({ GATE: () => this.peek(0) === "RESTORE", DEF: () => this.SUBRULE(this.file) }),
    }));
    this.define("CLOSE", () => {
      this.word("#");
      const number = this.SUBRULE(this.expression);
      return { kind: "close", number, remove: this.OPTION(() => this.word(":") && this.word("DELETE")) !== undefined };
    });
    this.define("OPEN", () => {
      this.word("#");
      const number = this.SUBRULE(this.expression);
      this.word(":");
      const name = this.SUBRULE2(this.expression);
      const options: OpenOption[] = [];
      this.MANY(() => {
        this.word(",");
        const word = this.anyOf([...PLAIN_OPEN_OPTIONS, "FIXED", "VARIABLE", "RELATIVE"]);
        options.push({ word, size: this.OPTION(() => this.SUBRULE3(this.expression)) });
      });
      return { kind: "open", number, name, options };
    });
  }
}
