import type { IOrAlt } from "chevrotain";
import { Refusal } from "../../../syntax/line-parser.ts";
import type { StatementBody, Target } from "./ast.ts";

import { type Rule, RuleTable } from "./rule-table.ts";

/** Assignment, jumps, loops and traps. */
export abstract class FlowRules extends RuleTable {
  protected readonly assignment: Rule<StatementBody> = this.RULE("assignment", (): StatementBody => {
    const targets = this.SUBRULE(this.variables);
    if (targets.length > 1) this.needExtended("Setting several variables at once");
    this.word("=");
    return { kind: "let", targets, value: this.SUBRULE(this.expression) };
  });

  private readonly targets: Rule<Target[]> = this.RULE("targets", () =>
    this.list(() => this.SUBRULE(this.target), "a line number"),
  );

  private readonly jumpWord: Rule<"goto" | "gosub"> = this.RULE("jumpWord", () => {
    const word = this.anyOf(["GOTO", "GOSUB", "GO"]);
    const second = this.OPTION({ GATE: () => word === "GO", DEF: () => this.anyOf(["TO", "SUB"], 1) });
    if (word === "GO" && !second && !this.RECORDING_PHASE) throw new Refusal(this.consumedEnd, "Expected TO or SUB.");
    return word === "GOSUB" || second === "SUB" ? "gosub" : "goto";
  });

  protected defineFlow(): void {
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
}
