// Statements that move data in and out.

import { apply, constant, element } from "../../../engine/expressions.ts";
import type { Expression } from "../../../engine/ir.ts";
import { LARGEST_WHOLE, whole } from "../builtins/builtin.ts";
import { fileNumber } from "../builtins/files.ts";
import { IO } from "../machine/io.ts";
import type * as Ast from "../syntax/ast.ts";
import type { Context } from "./context.ts";
import { argumentFor, givesText, keptIn, lowerAs, lowerExpression, placeOf, referenceTo } from "./expressions.ts";
import { isText } from "./scope.ts";

const NOTHING = constant(undefined);
const CHARACTER_CLASSES = { DIGIT: "0123456789", NUMERIC: "0123456789.+-E", UALPHA: "ABCDEFGHIJKLMNOPQRSTUVWXYZ " };

const wholeOf = (
  context: Context,
  name: string,
  expression: Ast.Expression | undefined,
  lowest = 0,
  highest = LARGEST_WHOLE,
): Expression => (expression ? argumentFor(context, whole(name, [lowest, highest]), expression) : NOTHING);

export const fileNumberOf = (context: Context, number: Ast.Expression): Expression =>
  argumentFor(context, fileNumber, number);

export function fileOf(context: Context, file: Ast.FileUse | undefined): [number: Expression, record: Expression] {
  if (!file) return [constant(0), NOTHING];
  context.charge("record");
  return [fileNumberOf(context, file.number), wholeOf(context, "record", file.record)];
}

function screenPlace(context: Context, { at, size, eraseAll = false, beep = false }: Ast.ScreenOptions): Expression[] {
  if (eraseAll || beep) context.code.do(apply(IO.prepareScreen, constant(eraseAll), constant(beep)));
  if (at) context.charge("at");
  if (size) context.charge("size");
  return [
    wholeOf(context, "row", at?.[0]),
    wholeOf(context, "column", at?.[1]),
    wholeOf(context, "size", size, -LARGEST_WHOLE),
  ];
}

export function lowerPrint(
  context: Context,
  statement: Ast.StatementOf<"print">,
  images: ReadonlyMap<number, string>,
): void {
  const { code } = context;
  const { file, options, using, items } = statement;
  context.charge("print");
  const output = code.hold(
    options ? apply(IO.outputAt, ...screenPlace(context, options)) : apply(IO.outputFor, ...fileOf(context, file)),
  );
  if (using) lowerUsing(context, output, imageOf(context, using, images), statement);
  for (const item of using ? [] : items) {
    if (item.kind === "separator") {
      context.charge("separator");
      if (item.sign !== ";") code.do(apply(item.sign === "," ? IO.comma : IO.colon, output));
    } else if (item.kind === "tab") {
      context.charge("tab");
      code.do(apply(IO.tab, output, wholeOf(context, "column", item.column, -LARGEST_WHOLE)));
    } else {
      context.charge(givesText(item) ? "printedString" : "printedNumber");
      code.do(apply(givesText(item) ? IO.printString : IO.printNumber, output, lowerExpression(context, item)));
    }
  }
  if (items.at(-1)?.kind !== "separator") code.do(apply(IO.finish, output));
}

function imageOf(
  context: Context,
  using: Ast.Expression | Ast.Target,
  images: ReadonlyMap<number, string>,
): Expression {
  if (using.kind !== "target") return lowerAs(context, using, true);
  const image = images.get(using.line);
  return image === undefined ? context.failure("image", `Line ${using.line} is not an IMAGE.`, using) : constant(image);
}

function lowerUsing(
  context: Context,
  output: Expression,
  image: Expression,
  statement: Ast.StatementOf<"print">,
): void {
  const { items } = statement;
  const values = items.filter((item) => item.kind !== "separator" && item.kind !== "tab");
  context.charge("using", Math.max(1, values.length));
  context.code.do(apply(IO.printUsing, output, image, ...values.map((value) => lowerExpression(context, value))));
  const misplaced = (item: Ast.PrintItem, index: number): boolean =>
    item.kind === "tab" || (item.kind === "separator" && item.sign !== (index === items.length - 1 ? ";" : ","));
  if (items.some(misplaced)) context.fail("syntax", "The values of USING have commas between them.", statement);
}

export function lowerInput(
  context: Context,
  { file, prompt, targets, wholeLine, pending }: Ast.StatementOf<"input">,
): void {
  context.charge("input");
  if (wholeLine && !isText(targets[0].name)) context.fail("mismatch", "LINPUT needs a string variable.", targets[0]);
  const areText = constant(wholeLine ? undefined : targets.map((target) => isText(target.name)));
  const words = prompt ? lowerAs(context, prompt, true) : NOTHING;
  const values = context.code.hold(apply(IO.input, ...fileOf(context, file), words, areText, constant(pending)));
  for (const [index, target] of targets.entries()) {
    context.code.set(placeOf(referenceTo(context, target)), keptIn(target, element(values, constant(index))));
  }
}

export function lowerAccept(context: Context, { options, target }: Ast.StatementOf<"accept">): void {
  context.charge("input");
  const place = screenPlace(context, options);
  const allowed = (options.validate ?? []).map((kind) =>
    typeof kind === "string" ? constant(CHARACTER_CLASSES[kind]) : lowerAs(context, kind, true),
  );
  context.code.set(
    placeOf(referenceTo(context, target)),
    apply(IO.accept, ...place, constant(isText(target.name)), ...allowed),
  );
}

export function lowerOpen(context: Context, { number, name, options }: Ast.StatementOf<"open">): void {
  context.charge("file");
  const size = options.find(({ word }) => word === "FIXED" || word === "VARIABLE")?.size;
  const words = constant(options.map(({ word }) => word));
  context.code.do(
    apply(
      IO.open,
      fileNumberOf(context, number),
      lowerAs(context, name, true),
      words,
      wholeOf(context, "record length", size, 1, 255),
    ),
  );
}
