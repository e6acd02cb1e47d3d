import type { IOrAlt, IToken, ParserMethod } from "chevrotain";
import { type Parsed, Refusal, spanOf } from "../../../syntax/line-parser.ts";
import { toMachineText } from "../characters.ts";
import type { Edition } from "../edition.ts";
import type {
  Argument,
  Expression,
  FileUse,
  NameUse,
  OpenOption,
  PrintItem,
  ScreenOptions,
  StatementBody,
  Target,
  WholeArray,
} from "./ast.ts";
import { splitItems, unquote } from "./data-items.ts";
import { ExpressionParser } from "./expression-parser.ts";
import { Name, Numeral, reserved, Tail, wordOf } from "./lexer.ts";

type Rule<Tree> = ParserMethod<[], Tree>;

const SCREEN_OPTIONS: readonly string[] = ["AT", "SIZE", "BEEP", "ERASE", "VALIDATE"];
const PLAIN_OPEN_OPTIONS = ["SEQUENTIAL", "DISPLAY", "INTERNAL", "INPUT", "OUTPUT", "UPDATE", "APPEND", "PERMANENT"];

/** Parses one statement. A line has been cut at `::`, THEN and ELSE before it gets here. */
export class StatementParser extends ExpressionParser {
  private edition: Edition = "basic";
  /** A rule for each word that can start a statement. Choosing among them by lookup keeps the grammar quick to build. */
  private readonly rules = new Map<string, Rule<StatementBody>>();

  constructor() {
    super();
    this.defineFlow();
    this.defineDeclarations();
    this.defineInputAndOutput();
    this.defineFiles();
    this.performSelfAnalysis();
  }

  parse(tokens: IToken[], end: number, edition: Edition): Parsed<StatementBody> {
    this.edition = edition;
    const [first] = tokens;
    const rule = first?.tokenType === Name ? this.assignment : this.rules.get(wordOf(first));
    if (rule) return this.parseTokens(tokens, end, () => rule.call(this));
    const message = first ? `A statement cannot start with ${first.image}.` : "Expected a statement here.";
    return { flaw: { column: (first?.startOffset ?? end) + 1, message } };
  }

  parseTarget(tokens: IToken[], end: number): Parsed<Target> {
    return this.parseTokens(tokens, end, () => this.target());
  }

  private define(word: string, body: () => StatementBody): void {
    const rule = this.RULE(`statement${this.rules.size}`, () => {
      this.consume(99, reserved(word));
      return body();
    });
    this.rules.set(word, rule);
  }

  private word(word: string, index = 0): IToken {
    return this.consume(index, reserved(word));
  }

  private anyOf(words: readonly string[], index = 0): string {
    const alternatives = words.map((word) => ({ ALT: (): string => this.word(word, 50 + index) && word }));
    return this.or(index, alternatives);
  }

  private list<Item>(item: () => Item, what: string): Item[] {
    const items: Item[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: reserved(","), DEF: () => items.push(item()), ERR_MSG: what });
    return items;
  }

  private needExtended(what: string): void {
    if (!this.RECORDING_PHASE && this.edition === "basic")
      throw new Refusal(this.LA(0).startOffset, `${what} needs Extended BASIC.`);
  }

  private readonly assignment: Rule<StatementBody> = this.RULE("assignment", (): StatementBody => {
    const targets = this.SUBRULE(this.variables);
    if (targets.length > 1) this.needExtended("Setting several variables at once");
    this.word("=");
    return { kind: "let", targets, value: this.SUBRULE(this.expression) };
  });

  private readonly variables: Rule<NameUse[]> = this.RULE("variables", () =>
    this.list(() => this.SUBRULE(this.nameUse), "a variable"),
  );

  private readonly targets: Rule<Target[]> = this.RULE("targets", () =>
    this.list(() => this.SUBRULE(this.target), "a line number"),
  );

  private readonly jumpWord: Rule<"goto" | "gosub"> = this.RULE("jumpWord", () => {
    const word = this.anyOf(["GOTO", "GOSUB", "GO"]);
    const second = this.OPTION({ GATE: () => word === "GO", DEF: () => this.anyOf(["TO", "SUB"], 1) });
    if (word === "GO" && !second && !this.RECORDING_PHASE) throw new Refusal(this.consumedEnd, "Expected TO or SUB.");
    return word === "GOSUB" || second === "SUB" ? "gosub" : "goto";
  });

  private defineFlow(): void {
    const jump = this.RULE(
      "jump",
      (): StatementBody => ({ kind: this.SUBRULE(this.jumpWord), targets: [this.SUBRULE(this.target)] }),
    );
    for (const word of ["GOTO", "GOSUB", "GO"]) this.rules.set(word, jump);
    this.define("LET", () => this.SUBRULE(this.assignment));
    this.define("END", () => ({ kind: "end" }));
    this.define("STOP", () => ({ kind: "end" }));
    this.define("SUBEND", () => ({ kind: "subend" }));
    this.define("SUBEXIT", () => ({ kind: "subexit" }));
    this.define("TRACE", () => ({ kind: "trace", on: true }));
    this.define("UNTRACE", () => ({ kind: "trace", on: false }));
    this.define("BREAK", () => ({ kind: "break", targets: this.OPTION(() => this.SUBRULE(this.targets)) ?? [] }));
    this.define("UNBREAK", () => ({ kind: "unbreak", targets: this.OPTION(() => this.SUBRULE(this.targets)) ?? [] }));
    this.define("NEXT", () => ({ kind: "next", counter: this.SUBRULE(this.name) }));
    this.define("RANDOMIZE", () => ({ kind: "randomize", seed: this.OPTION(() => this.SUBRULE(this.expression)) }));
    this.define("RUN", () => ({ kind: "run", what: this.OPTION(() => this.SUBRULE(this.targetOrValue)) }));
    this.define("IF", () => {
      const test = this.SUBRULE(this.expression);
      this.word("THEN");
      const target = this.OPTION(() => this.SUBRULE(this.target));
      return { kind: "if", test, target };
    });
    this.define("FOR", () => {
      const counter = this.SUBRULE(this.name);
      this.word("=");
      const from = this.SUBRULE(this.expression);
      this.word("TO");
      const to = this.SUBRULE2(this.expression);
      return {
        kind: "for",
        counter,
        from,
        to,
        step: this.OPTION(() => this.word("STEP") && this.SUBRULE3(this.expression)),
      };
    });
    this.define("RETURN", () => {
      const to = this.OPTION(() =>
        this.OR<Target | "next">([
          { ALT: () => this.SUBRULE(this.target) },
          { ALT: () => this.word("NEXT") && "next" },
        ]),
      );
      if (to) this.needExtended("Anything after RETURN");
      return { kind: "return", to };
    });
    this.define("ON", () => {
      const forms: IOrAlt<StatementBody>[] = [
        { ALT: () => this.word("WARNING") && { kind: "onWarning", action: this.anyOf(["PRINT", "STOP", "NEXT"], 1) } },
        {
          ALT: () => {
            this.word("BREAK");
            this.needExtended("ON BREAK");
            return { kind: "onBreak", action: this.anyOf(["STOP", "NEXT"], 2) };
          },
        },
        {
          ALT: () => {
            this.word("ERROR");
            const target = this.OR3([{ ALT: () => this.SUBRULE(this.target) }, { ALT: () => void this.word("STOP") }]);
            return { kind: "onError", target };
          },
        },
        {
          ALT: () => ({
            selector: this.SUBRULE(this.expression),
            kind: this.SUBRULE(this.jumpWord),
            targets: this.SUBRULE(this.targets),
          }),
        },
      ];
      return this.OR({ DEF: forms, ERR_MSG: "a value" });
    });
  }

  private readonly targetOrValue: Rule<Target | Expression> = this.RULE("targetOrValue", () =>
    this.OR<Target | Expression>({
      DEF: [{ ALT: () => this.SUBRULE(this.target) }, { ALT: () => this.SUBRULE(this.expression) }],
      ERR_MSG: "a line number or a string",
    }),
  );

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

  private bracketed<Item>(item: () => Item): Item[] {
    const items = this.OPTION(() => {
      this.word("(");
      const listed = this.list(item, "a value");
      this.word(")");
      return listed;
    });
    return items ?? [];
  }

  private defineDeclarations(): void {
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
      const parameter = this.OPTION(() => [this.word("("), this.SUBRULE2(this.name), this.word(")")][1] as NameUse);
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
              column: [
                this.word("TAB"),
                this.word("("),
                this.SUBRULE(this.expression),
                this.word(")"),
              ][2] as Expression,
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

  private defineInputAndOutput(): void {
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
        DEF: () => [this.SUBRULE(this.screenOptions), this.word(":")][0] as ScreenOptions,
      });
      return { kind: "accept", options: options ?? {}, target: this.SUBRULE(this.nameUse) };
    });
    for (const word of ["INPUT", "LINPUT"]) {
      this.define(word, () => {
        const file = this.OPTION(() => [this.SUBRULE(this.file), this.word(":")][0] as FileUse);
        const prompt = this.OPTION2({
          GATE: () => !file && this.input.some((token) => wordOf(token) === ":"),
          DEF: () => [this.SUBRULE(this.expression), this.word(":", 1)][0] as Expression,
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

  private defineFiles(): void {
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
