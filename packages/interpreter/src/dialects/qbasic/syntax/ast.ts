// The syntax tree. Every statement and built-in function is a `Phrase`: one of the forms declared under builtins/,
// with what was found for each of its parts.

/** A simple type goes by its suffix: INTEGER, LONG, SINGLE, DOUBLE and STRING. */
export type NumberType = "%" | "&" | "!" | "#";
export type Scalar = NumberType | "$";

export interface Name {
  readonly kind: "name";
  /** In capitals, without its suffix. It may hold dots. */
  readonly name: string;
  readonly suffix?: Scalar;
  /** As it was typed, for messages. */
  readonly text: string;
  readonly column: number;
  /** Subscripts or arguments. Empty for `a()`. */
  readonly args?: readonly Expr[];
  /** What follows the brackets, as in `a(1).b.c`. */
  readonly member?: Name;
  /** It names a SUB, with no CALL before it. */
  readonly implied?: boolean;
}

export interface Phrase {
  readonly kind: "phrase";
  readonly form: string;
  readonly column: number;
  /** One entry for each part of the form, in order. What was left out is undefined. */
  readonly parts: readonly unknown[];
}

export type Expr =
  | Name
  | Phrase
  | { readonly kind: "number"; readonly value: number; readonly type: NumberType }
  | { readonly kind: "string"; readonly value: string }
  | { readonly kind: "brackets"; readonly inner: Expr }
  | { readonly kind: "unary"; readonly operator: string; readonly operand: Expr }
  | { readonly kind: "binary"; readonly operator: string; readonly left: Expr; readonly right: Expr };

export interface TypeName {
  /** INTEGER, STRING, ANY or the name of a TYPE. */
  readonly name: string;
  /** The length of a fixed string. */
  readonly length?: Expr;
}

export interface Bounds {
  readonly lower?: Expr;
  readonly upper: Expr;
}

/** A variable as DIM, SHARED or a parameter list gives it. */
export interface Declaration {
  readonly variable: Name;
  readonly bounds?: readonly Bounds[];
  readonly type?: TypeName;
  readonly byValue?: boolean;
}

export type PrintItem = "," | ";" | Expr | { readonly kind: "using"; readonly format: Expr };

export interface CaseTest {
  readonly operator: string;
  readonly value: Expr;
  /** The top of a range. */
  readonly upTo?: Expr;
}

/** A line number without leading zeros, or a label in capitals. */
export interface Target {
  readonly label: string;
  readonly column: number;
}

export interface Line {
  /** The line of the listing, from 1. */
  readonly row: number;
  readonly labels: readonly Target[];
  readonly statements: readonly Phrase[];
  readonly remark?: string;
}

/** Why QBasic would not start a program: its own words, and ours. */
export class Fault {
  row = 0;

  constructor(
    readonly message: string,
    readonly hint?: string,
    public column = 0,
  ) {}
}
