// QBasic has an editor where other BASICs have a prompt. This one is its Immediate window, with GW-BASIC's commands.

import type { Ending } from "../../../engine/ending.ts";
import type { StackFrame } from "../../../engine/frame.ts";
import type { Waiting } from "../../../engine/ir.ts";
import { BasicError } from "../../../engine/signals.ts";
import { bytesOfText } from "../../../listing/byte-strings.ts";
import { lineNumberOf } from "../../../listing/rows.ts";
import { lowerDirect } from "../lowering/program.ts";
import { typeLine } from "../pc/typing.ts";
import { decode, encode } from "../runtime/code-page.ts";
import { fail } from "../runtime/errors.ts";
import { Fault } from "../syntax/ast.ts";
import { parseLine } from "../syntax/parser.ts";
import { endingOf, withExtension } from "./loader.ts";
import type { Pc } from "./machine.ts";

export class Prompt {
  private readonly history: string[] = [];
  /** What CONT goes on with. */
  private suspended: StackFrame[] | undefined;
  /** The program has changed since it was lowered. */
  private edited = false;
  /** It could not be lowered, and an empty one stands in. */
  private refused = false;

  constructor(private readonly pc: Pc) {}

  *converse(ending: Ending | undefined): Waiting {
    const { console, thread, video } = this.pc;
    if (ending?.kind === "stopped" && ending.row) this.suspended = thread.frames;
    thread.frames = [];
    video.setPages(video.visible, video.visible);
    this.announce(ending);
    while (thread.frames.length === 0) {
      const line = decode(yield* typeLine(this.pc, this.history)).trim();
      console.newLine();
      try {
        if (/^\d/.test(line)) this.enter(line);
        else if (line !== "") {
          const outcome = yield* this.obey(line);
          if (thread.frames.length === 0) this.announce(outcome);
        }
      } catch (error) {
        if (!(error instanceof BasicError)) throw error;
        this.announce({ kind: "error", message: error.message, hint: error.hint });
      }
    }
  }

  private get lines(): string[] {
    return this.pc.source === "" ? [] : this.pc.source.replace(/\r?\n$/, "").split(/\r?\n/);
  }

  private set lines(lines: readonly string[]) {
    this.pc.source = lines.map((line) => `${line}\n`).join("");
    this.edited = true;
    this.suspended = undefined;
  }

  private announce(ending: Ending | undefined): void {
    const { console } = this.pc;
    if (console.column > 0) console.newLine();
    if (ending && ending.kind !== "ended") {
      const number = lineNumberOf(this.lines[(ending.row ?? 0) - 1]);
      const place = number >= 0 ? ` in ${number}` : ending.row ? ` in line ${ending.row}` : "";
      const hint = "hint" in ending && ending.hint ? `${ending.hint}\r` : "";
      console.write(encode(`${ending.message}${place}\r${hint}`));
    }
    console.write("Ok\r");
  }

  private enter(line: string): void {
    const parsed = parseLine(line, 0);
    if (parsed instanceof Fault) throw new BasicError(parsed.message, parsed.hint);
    const { lines } = this;
    const number = lineNumberOf(line);
    const after = lines.findIndex((other) => lineNumberOf(other) >= number);
    const at = after < 0 ? lines.length : after;
    this.lines = lines.toSpliced(at, lineNumberOf(lines[at]) === number ? 1 : 0, ...(/^\d+$/.test(line) ? [] : [line]));
  }

  private *obey(line: string): Waiting<Ending | undefined> {
    const { pc } = this;
    const [, verb, first, dash, last] = /^(LIST|DELETE(?=\s*[\d-]))\s*(\d*)\s*(-?)\s*(\d*)$/i.exec(line) ?? [];
    const [, transfer, name] = /^(LOAD|SAVE)\s*"([^"]*)"?(?:\s*,\s*A)?$/i.exec(line) ?? [];
    if (verb) {
      const highest = last ? Number(last) : first && !dash ? Number(first) : Infinity;
      const chosen = (text: string): boolean =>
        !(first || last) || (lineNumberOf(text) >= Number(first) && lineNumberOf(text) <= highest);
      if (/^D/i.test(verb)) this.lines = this.lines.filter((text) => !chosen(text));
      else for (const text of this.lines.filter(chosen)) pc.console.write(`${encode(text)}\r`);
    } else if (/^L/i.test(transfer ?? ""))
      this.lines = (yield* pc.loader.read(encode(name))).replace(/\r?\n$/, "").split(/\r?\n/);
    else if (transfer)
      pc.disk.write(
        pc.disk.resolve(withExtension(encode(name))),
        bytesOfText(encode(this.lines.map((text) => `${text}\r\n`).join(""))),
      );
    else if (/^NEW$/i.test(line)) this.lines = [];
    else if (/^CONT(INUE)?$/i.test(line)) {
      pc.thread.frames =
        this.suspended ?? fail("Cannot continue", "No program is stopped, or it has been changed since.");
      this.suspended = undefined;
    } else return this.execute(line);
    return undefined;
  }

  private execute(text: string): Ending | undefined {
    const { pc } = this;
    const line = parseLine(text, 0);
    if (line instanceof Fault) return endingOf(line);
    const startsProgram = /\b(RUN|GOTO)\b(?!\s*")/i.test(text.replace(/"[^"]*"/g, '""'));
    if (startsProgram) this.suspended = undefined;
    if (this.edited || !pc.module || (startsProgram && this.refused)) {
      const refusal = pc.loader.load();
      if (refusal && startsProgram) return refusal;
      // An unfinished program must not keep the prompt from being a calculator.
      if (refusal) pc.loader.load("");
      this.refused = refusal !== undefined;
      this.edited = false;
    }
    const procedure = lowerDirect(pc.module, line);
    if (!procedure) return endingOf(pc.module.faults[0]);
    pc.thread.start(procedure);
    return undefined;
  }
}
