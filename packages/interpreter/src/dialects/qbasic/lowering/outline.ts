// The first pass: which statements belong to which procedure, and what DEFtype and $DYNAMIC say at each.

import { type Declaration, Fault, type Line, type Name, type Target } from "../syntax/ast.ts";
import { nameOf } from "../syntax/forms.ts";
import { routineKey } from "./calls.ts";
import type { Module, Routine, Step } from "./module.ts";
import { duplicate } from "./scope.ts";

export const HIGHEST_LINE_NUMBER = 65529;

export class Outline {
  defaults = "!".repeat(26);
  private dynamic = false;
  private readonly labelRows = new Map<string, number>();
  private open: Routine | undefined;
  private step!: Step;

  constructor(readonly module: Module) {}

  read(lines: readonly Line[], steps: Step[]): void {
    for (const { row, labels, statements, remark } of lines) {
      const add = ({ labels, phrase }: Pick<Step, "labels" | "phrase">): void => {
        this.step = { row, defaults: this.defaults, dynamic: this.dynamic, labels, phrase };
        (this.open?.steps ?? steps).push(this.step);
      };
      if (labels.length > 0) add({ labels });
      else if (statements.length === 0) add({});
      for (const label of labels) this.attempt(() => this.noteLabel(label));
      if (Number(labels[0]?.label) <= HIGHEST_LINE_NUMBER)
        this.module.lineNumbers.push({ row, number: Number(labels[0].label), routine: this.open });
      for (const phrase of statements) {
        add({ phrase });
        this.noteUses([phrase]);
        const outline = this.module.builtins.get(phrase.form)?.outline;
        if (outline) this.attempt(() => outline(this, ...(phrase.parts as never[])));
      }
      if (remark && /^\s*\$/.test(remark)) {
        add({});
        this.attempt(() => this.metacommand(remark));
      }
    }
    if (!this.open) return;
    const { kind, header } = this.open;
    this.step = header;
    this.attempt(() => {
      throw new Fault(
        kind === "DEF" ? "DEF without END DEF" : "SUB/FUNCTION without END SUB/FUNCTION",
        `END ${kind} is missing.`,
      );
    });
  }

  begin(kind: Routine["kind"], name: Name, parameters: readonly Declaration[] = [], isStatic = false): Routine {
    if (this.open)
      throw new Fault("Illegal in procedure or DEF FN", `${this.open.name.text} has no END ${this.open.kind} yet.`);
    const key = routineKey(name, name.suffix ?? (this.defaults[name.name.charCodeAt(0) - 65] as never));
    this.open = { kind, name, parameters, isStatic, header: this.step, steps: [] };
    if (this.module.routines.has(key)) throw duplicate(name, "is defined twice");
    this.module.routines.set(key, this.open);
    if ((kind === "DEF") !== name.name.startsWith("FN")) {
      throw new Fault(
        kind === "DEF" ? "Syntax error" : "Cannot start with 'FN'",
        "Names after DEF start with FN, and no others do.",
      );
    }
    return this.open;
  }

  end(kind: string): void {
    const { open } = this;
    this.open = undefined;
    if (!open)
      throw new Fault(
        kind === "DEF" ? "END DEF without DEF" : "Illegal outside of SUB/FUNCTION",
        `No ${kind} is open here.`,
      );
    if (open.kind !== kind) throw new Fault("Syntax error", `${open.name.text} should close with END ${open.kind}.`);
  }

  /** A label belongs to its procedure, but no two in the program may be the same. */
  private noteLabel({ label, column }: Target): void {
    if (this.labelRows.has(label))
      throw new Fault("Duplicate label", `Line ${this.labelRows.get(label)} has ${label} too.`, column);
    this.labelRows.set(label, this.step.row);
  }

  /** Looks inside one-line IFs too. */
  private noteUses(parts: readonly unknown[]): void {
    for (const part of parts) {
      if (Array.isArray(part)) this.noteUses(part);
      else if (part instanceof Object && "form" in part && "parts" in part) {
        this.module.uses.add(nameOf(part.form as string));
        this.noteUses(part.parts as unknown[]);
      }
    }
  }

  private metacommand(remark: string): void {
    if (/^\s*\$(DYNAMIC|STATIC)\b/i.test(remark)) this.dynamic = /^\s*\$D/i.test(remark);
    if (/^\s*\$INCLUDE\s*:/i.test(remark)) {
      throw new Fault("Advanced feature unavailable", "$INCLUDE belongs to QuickBASIC. Paste the file in instead.");
    }
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      fault.row = this.step.row;
      fault.column ||= this.step.phrase?.column ?? 1;
      this.module.faults.push(fault);
    }
  }
}
