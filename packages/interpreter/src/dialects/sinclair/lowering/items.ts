// The parts of PRINT and INPUT.

import type { ProcedureBuilder } from "../../../engine/builder.ts";
import { constant } from "../../../engine/expressions.ts";
import type { Expression as Code, Waiting } from "../../../engine/ir.ts";
import { COST } from "../costs.ts";
import { ask } from "../machine/input.ts";
import type { SinclairMachine as Machine } from "../machine/machine.ts";
import { writeDecimal } from "../numbers/decimal.ts";
import type { Item } from "../syntax/ast.ts";
import { CONTROL, codesOfWord } from "../text/characters.ts";
import type { Definitions } from "./definitions.ts";
import { invoke } from "./emit.ts";
import type { ExpressionLowering } from "./expressions.ts";

function* print({ channels }: Machine, codes: string): Waiting {
  if (!channels.put(codes)) yield* channels.finishPrinting();
}

const digits = (m: Machine, value: number): string => writeDecimal(m.calculator, value);

function at({ calculator }: Machine, row: number, column: number): string {
  return String.fromCharCode(CONTROL.at, Math.abs(calculator.signedByte(row)), Math.abs(calculator.signedByte(column)));
}

const tab = (m: Machine, column: number): string =>
  String.fromCharCode(CONTROL.tab) + codesOfWord(m.calculator.whole(column));

function colour(m: Machine, control: number, value: number): void {
  m.colours.setTemporary(control, m.calculator.whole(value, 255));
}

export function openStream(m: Machine, stream: number): void {
  m.channels.open(m.calculator.whole(stream, 255));
}

export function lowerItem(
  item: Item,
  code: ProcedureBuilder,
  lower: ExpressionLowering,
  definitions: Definitions,
): void {
  const write = (codes: Code): void => code.do(invoke(print, codes));
  switch (item.kind) {
    case "value":
      code.charge(COST.printItem);
      write(item.value.type === "string" ? lower.value(item.value) : invoke(digits, lower.value(item.value)));
      break;
    case "control":
      write(constant(String.fromCharCode(item.code)));
      break;
    case "at":
      write(invoke(at, lower.value(item.row), lower.value(item.column)));
      break;
    case "tab":
      write(invoke(tab, lower.value(item.value)));
      break;
    case "colour":
      code.charge(COST.colour);
      code.do(invoke(colour, constant(item.control), lower.value(item.value)));
      break;
    case "stream":
      code.charge(COST.print);
      code.do(invoke(openStream, lower.value(item.value)));
      break;
    case "ask":
      lower.target(item.target)(definitions.evaluated(invoke(ask, constant(item.whole ? "line" : item.target.type))));
      break;
  }
}
