import type { StackFrame } from "../../../engine/frame.ts";
import type { Edition } from "../edition.ts";
import { type Datum, LineIndex } from "../lowering/line-index.ts";
import { Prescan } from "../lowering/prescan.ts";
import type { ParsedLine } from "../syntax/lines.ts";
import { ControlStack } from "./control-stack.ts";

/** Everything that RUN, or a change to the program, starts afresh. */
export class RunState {
  readonly prescan: Prescan;
  readonly index: LineIndex;
  readonly data: readonly Datum[];
  readonly stack = new ControlStack();
  dataPosition = 0;
  /** The address that ON ERROR named. It traps one error. */
  handler: number | undefined;
  onWarning = "PRINT";
  onBreak = "STOP";
  /** As CALL ERR gives it. */
  lastError: readonly number[] = [0, 0, 0, 0];
  /** Where CONTINUE goes on from. */
  stopped: StackFrame[] | undefined;

  constructor(edition: Edition, lines: readonly ParsedLine[]) {
    this.prescan = new Prescan(edition);
    this.index = new LineIndex(lines);
    this.data = this.index.data;
  }

  hasLine(number: number): boolean {
    return this.index.positions.has(number);
  }
}
