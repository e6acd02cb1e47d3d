import { EOF, type IToken } from "chevrotain";
import { LineParser, Refusal } from "../../../syntax/line-parser.ts";
import { encode } from "../runtime/code-page.ts";
import type { Expr, Name, Phrase, Scalar } from "./ast.ts";
import { type Item, itemsOf, partsOf } from "./forms.ts";
import * as T from "./lexer.ts";
import { numberLiteral } from "./literals.ts";
import { FUNCTION_FORMS, PRECEDENCE } from "./vocabulary.ts";

const MOST_OPERATORS = 500;

/** What a name in a form stands for. */
export interface SlotRule {
  /** QBasic's word for it. */
  readonly label: string;
  starts(token: IToken): boolean;
  parse(): unknown;
}

type Piece = Expr | { readonly kind: "operator"; readonly text: string };

const EXPRESSION_STARTS = new Set([T.Identifier, T.Numeral, T.Quoted, T.FunctionWord, T.Open]);

export const startsExpression = (token: IToken): boolean =>
  EXPRESSION_STARTS.has(token.tokenType) || /^([-+]|NOT)$/.test(token.payload);

export function nameFrom({ payload, image, startOffset }: IToken): Name {
  const last = image[image.length - 1];
  const suffix = "%&!#$".includes(last) ? (last as Scalar) : undefined;
  return { kind: "name", name: suffix ? payload.slice(0, -1) : payload, suffix, text: image, column: startOffset + 1 };
}

/** Expressions, and the matching of forms, which both functions and statements need. */
export abstract class ExpressionParser extends LineParser {
  protected abstract readonly slots: Readonly<Record<string, SlotRule>>;
  /** The furthest that any form got before it failed, and what would have been right there. */
  private miss = { index: -1, expected: [] as string[] };

  private readonly anyExpression: SlotRule = {
    label: "expression",
    starts: startsExpression,
    parse: () => this.SUBRULE(this.expression),
  };

  readonly expression = this.RULE("expression", (): Expr => {
    const pieces: Piece[] = [];
    const operator = (token: IToken): unknown => pieces.push({ kind: "operator", text: token.payload });
    this.nested(() => {
      this.MANY(() => operator(this.CONSUME(T.Prefix)));
      pieces.push(this.SUBRULE(this.operand));
      this.MANY1(() => {
        operator(this.CONSUME(T.Operator));
        this.MANY2(() => operator(this.CONSUME1(T.Prefix)));
        pieces.push(this.SUBRULE1(this.operand));
      });
    });
    return this.ACTION(() => {
      if (pieces.length <= MOST_OPERATORS * 2) return climb(pieces.reverse(), 0);
      throw new Refusal(this.LA(0).startOffset, "Expression too complex. Split it over several statements.");
    });
  });

  private readonly operands = [
    { ALT: (): Expr => this.SUBRULE(this.reference) },
    {
      ALT: (): Expr => {
        const { payload, startOffset } = this.CONSUME(T.Numeral);
        return this.ACTION(() => numberLiteral(payload, startOffset));
      },
    },
    {
      ALT: (): Expr => {
        const { image } = this.CONSUME(T.Quoted);
        return { kind: "string", value: encode(image.slice(1).replace(/"$/, "")) };
      },
    },
    {
      ALT: (): Expr => {
        this.CONSUME(T.Open);
        const inner = this.SUBRULE(this.expression);
        this.CONSUME(T.Close);
        return { kind: "brackets", inner };
      },
    },
    {
      ALT: (): Expr => {
        const word = this.CONSUME(T.FunctionWord);
        return this.ACTION(() => this.phrase(word, FUNCTION_FORMS.get(word.payload) ?? [], () => true));
      },
    },
  ];

  private readonly operand = this.RULE("operand", (): Expr => this.OR({ DEF: this.operands, ERR_MSG: "expression" }));

  readonly reference = this.RULE("reference", (): Name => {
    const token = this.CONSUME(T.Identifier);
    let args: Expr[] | undefined;
    let member: IToken | undefined;
    this.OPTION(() => {
      args = [];
      this.CONSUME(T.Open);
      this.MANY_SEP({ SEP: T.Comma, DEF: () => args?.push(this.SUBRULE(this.expression)) });
      this.CONSUME(T.Close);
      this.OPTION1(() => {
        this.CONSUME(T.Dot);
        member = this.CONSUME1(T.Identifier);
      });
    });
    return this.ACTION(() =>
      args ? { ...nameFrom(token), args, member: member && nameFrom(member) } : nameFrom(token),
    );
  });

  /** Matches the first of the forms that fits, their first word having been taken. */
  protected phrase(word: IToken, forms: readonly string[], isComplete: () => boolean): Phrase {
    const start = this.position;
    this.miss = { index: -1, expected: [] };
    for (const form of forms) {
      const parts: unknown[] = [];
      this.position = start;
      if (!this.match(itemsOf(form), parts, 1)) continue;
      if (isComplete()) return { kind: "phrase", form, column: word.startOffset + 1, parts };
      this.missed("end-of-statement");
    }
    this.position = this.miss.index;
    const expected = [...new Set(this.miss.expected)].join(" or ");
    throw this.refusal(`Expected: ${expected}`, `It is written ${forms.join(", or ")}.`);
  }

  /** QBasic's words, then a hint. */
  protected refusal(words: string, hint: string): Refusal {
    const [last, next] = [this.LA(0), this.LA(1)];
    return new Refusal(
      next.tokenType === EOF ? last.startOffset + last.image.length : next.startOffset,
      `${words}. ${hint}`,
    );
  }

  // Chevrotain backtracks by parsing twice, which nested brackets would make exponential.
  private get position(): number {
    return (this as unknown as { currIdx: number }).currIdx;
  }

  private set position(index: number) {
    (this as unknown as { currIdx: number }).currIdx = index;
  }

  private match(items: readonly Item[], parts: unknown[], from = 0): boolean {
    for (let index = from; index < items.length; index++) {
      const item = items[index];
      if (item.kind === "optional") {
        if (!item.repeats && !this.starts(item.items)) parts.push(...partsOf(item.items).map(() => undefined));
        while (this.starts(item.items)) {
          if (!this.match(item.items, parts)) return false;
          if (!item.repeats) break;
        }
      } else if (!this.accepts(item)) {
        if (item.kind === "slot") return this.missed(this.ruleFor(item).label);
        return this.missed(item.kind === "literal" ? item.text : item.words.join(" or "));
      } else if (item.kind === "slot") parts.push(this.ruleFor(item).parse());
      else {
        if (item.kind === "choice") parts.push(this.LA(1).payload);
        this.SKIP_TOKEN();
      }
    }
    return true;
  }

  private starts(items: readonly Item[]): boolean {
    for (const item of items) {
      if (this.accepts(item)) return true;
      if (item.kind !== "optional") break;
    }
    return false;
  }

  private accepts(item: Item): boolean {
    const token = this.LA(1);
    if (item.kind === "optional") return this.starts(item.items);
    if (item.kind === "slot") return this.ruleFor(item).starts(token);
    return item.kind === "literal" ? item.text === token.payload : item.words.includes(token.payload);
  }

  private ruleFor({ name, type }: { name: string; type?: Scalar }): SlotRule {
    return (!type && this.slots[name]) || this.anyExpression;
  }

  private missed(expected: string): false {
    if (this.position > this.miss.index || this.miss.expected.length === 0) {
      this.miss = { index: this.position, expected: [] };
    }
    if (this.position === this.miss.index) this.miss.expected.push(expected);
    return false;
  }
}

/** Builds the tree from the pieces, last first, taking operators that bind at least as tightly as `lowest`. */
function climb(pieces: Piece[], lowest: number): Expr {
  let left = pieces.pop() as Piece;
  if (left.kind === "operator") {
    const rank = PRECEDENCE.get(left.text === "NOT" ? "NOT" : "sign") as number;
    left = { kind: "unary", operator: left.text, operand: climb(pieces, rank) };
  }
  for (let next = pieces.at(-1); next?.kind === "operator"; next = pieces.at(-1)) {
    const rank = PRECEDENCE.get(next.text) as number;
    if (rank < lowest) break;
    pieces.pop();
    left = { kind: "binary", operator: next.text, left, right: climb(pieces, rank + 1) };
  }
  return left;
}
