// Undoes a scanner's damage. Text that is already right is left alone, every change is reported, and where two
// readings fit, neither is chosen.

import type { Grammar } from "../syntax/grammar.ts";
import { differences } from "./differences.ts";
import { applyEdit } from "./edits.ts";
import { longestRising, numberedPart } from "./line-numbers.ts";
import { closeToBest, readingsOfLine, type Search } from "./line-search.ts";
import { digitSlips, isOdder, labelReadings, nameReadings, targetReadings } from "./lone-words.ts";
import { type Row, sourceOf } from "./rows.ts";
import { dataMends, hexMends, type Mend, twinMends } from "./string-repairs.ts";
import { isCommand, Vocabulary } from "./vocabulary.ts";

export interface Repair {
  /** The line of the file, from 1. */
  readonly line: number;
  readonly from: string;
  readonly to: string;
  readonly reason: string;
  /** Where `to` stands in the repaired listing, both from 1. */
  readonly row: number;
  readonly column: number;
}

/** A line that more than one reading fits. */
export interface Doubt {
  readonly row: number;
  readonly readings: readonly string[];
}

export interface Repaired {
  readonly rows: Row[];
  readonly repairs: Repair[];
  readonly doubts: Doubt[];
}

interface WorkingLine {
  readonly line: number;
  text: string;
  sound: boolean;
  readings?: string[];
  readonly changes: { from: string; to: string; reason: string; column: number }[];
}

/** A listing in the wrong language would take long to search, for nothing. */
const MOST_FAILURES_IN_A_ROW = 60;
/** In a few lines a wrong sign is a slip of the fingers. In a long listing that otherwise parses, it is a misreading. */
const LONG_LISTING = 20;
/** Mending one error can bring others to light. */
const MOST_ROUNDS = 4;

export class Repairer {
  private lines: WorkingLine[];
  private readonly vocabulary: Vocabulary;
  /** How many of the changes say nothing about a scanner. */
  private respelled = 0;

  /** `scanned` says that the listing came out of a page, which is already a sign of a scanner. */
  constructor(
    rows: readonly Row[],
    private readonly grammar: Grammar,
    private readonly scanned: boolean,
  ) {
    this.vocabulary = new Vocabulary(grammar);
    this.lines = rows.map((row) => this.working(row));
    for (const { text, sound } of this.lines) {
      if (sound) this.vocabulary.count(text);
      else this.vocabulary.addLabel(String(numberedPart(text)?.number));
    }
  }

  repair(): Repaired {
    this.respellLines();
    this.splitJoinedLines();
    this.repairLabels();
    this.searchFlawedLines(this.lines.length >= LONG_LISTING);
    for (const line of this.lines) this.mend(line, hexMends(line.text, this.grammar, false));
    for (let round = 0; round < MOST_ROUNDS && this.searchRefusedLines(); round++);
    const damaged = this.changed;
    if (damaged || this.scanned) this.searchFlawedLines(true);
    this.repairOrder(damaged || this.scanned);
    if (this.changed) {
      this.repairLoneWords();
      const twins = twinMends(
        this.lines.map(({ text }) => text),
        this.grammar,
      );
      for (const [index, line] of this.lines.entries()) {
        this.mend(line, twins[index] ?? []);
        this.mend(line, [...hexMends(line.text, this.grammar, true), ...dataMends(line.text, this.grammar)]);
      }
    }
    return {
      rows: this.lines.map(({ line, text }) => ({ line, text })),
      repairs: this.lines.flatMap(({ line, changes }, index) =>
        changes.map((change) => ({ line, ...change, row: index + 1 })),
      ),
      doubts: this.lines.flatMap(({ readings }, index) => (readings ? [{ row: index + 1, readings }] : [])),
    };
  }

  private get changed(): boolean {
    return this.lines.reduce((count, { changes }) => count + changes.length, 0) > this.respelled;
  }

  private working({ line, text }: Row): WorkingLine {
    return { line, text, sound: !this.grammar.flawOf(text), changes: [] };
  }

  /** For each line, the numbers of the nearest sound lines before and after it. */
  private neighbours(): [number, number][] {
    const numbers = this.lines.map(({ text, sound }) => (sound ? Number(/^\s*(\d+)/.exec(text)?.[1]) : Number.NaN));
    const numbered = [...numbers.keys()].filter((index) => !Number.isNaN(numbers[index]));
    const rising = longestRising(numbered.map((index) => numbers[index]));
    const anchors = numbered.filter((_, position) => rising.has(position));
    let after = 0;
    return this.lines.map((_, index) => {
      while (anchors[after] < index) after++;
      return [
        numbers[anchors[after - 1]] ?? -1,
        numbers[anchors[anchors[after] === index ? after + 1 : after]] ?? Infinity,
      ];
    });
  }

  /** Only in a listing whose every token is spaced out, which is the mark of a tool and not of a scanner. */
  private respellLines(): void {
    const spaced = this.lines.filter(({ text }) => /\w \( \S| = \S|\S {2}: /.test(text)).length > this.lines.length / 5;
    for (const line of spaced ? this.lines.filter(({ sound }) => !sound) : []) {
      const { text, reason } = this.grammar.respell?.(line.text) ?? {};
      if (text === undefined || this.grammar.flawOf(text)) continue;
      this.choose(line, [text], reason);
      this.vocabulary.count(text);
      this.respelled += line.changes.length;
    }
  }

  private splitJoinedLines(): void {
    const neighbours = this.neighbours();
    this.lines = this.lines.flatMap((whole, index) => {
      const parts = [whole];
      for (let line = whole; !line.sound && parts.length < 50; line = parts[parts.length - 1]) {
        const own = numberedPart(line.text)?.number ?? Infinity;
        const cuts = [...line.text.slice(0, 2000).matchAll(/(?<=\S\s+|[")$])\d+(?= +[A-Za-z])/g)].filter(
          ({ 0: digits, index: at }) => {
            const inOrder = Number(digits) > own && Number(digits) < neighbours[index][1];
            return inOrder && !this.grammar.flawOf(line.text.slice(0, at));
          },
        );
        const cut =
          cuts.find(({ index: at }) => !this.grammar.flawOf(line.text.slice(at))) ??
          (cuts.length > 1 ? cuts[0] : undefined);
        if (!cut) break;
        const rest = this.working({ line: line.line, text: line.text.slice(cut.index) });
        rest.changes.push({
          from: ` ${cut[0]}`,
          to: `\n${cut[0]}`,
          reason: `line ${cut[0]} was joined to the line before it`,
          column: 1,
        });
        Object.assign(line, { text: line.text.slice(0, cut.index).trimEnd(), sound: true });
        for (const { text, sound } of [line, rest]) if (sound) this.vocabulary.count(text);
        parts.push(rest);
      }
      return parts;
    });
  }

  /** Where a line needs no number, a label may stand alone on it. */
  private repairLabels(): void {
    for (const line of this.grammar.numbered ? [] : this.lines) {
      const [, indent, label] = /^(\s*)(\w+)(?=:|\s*$)/.exec(line.text) ?? [];
      if (!label || this.vocabulary.isKeyword(label) || this.vocabulary.uses(label) > 0) continue;
      const rest = line.text.slice(indent.length + label.length);
      const readings = labelReadings(label, this.vocabulary).map(({ text, cost }) => ({
        text: indent + text + rest,
        score: cost,
      }));
      if (this.choose(line, closeToBest(readings), "jumps are looking for this label"))
        this.vocabulary.count(line.text);
    }
  }

  private searchFlawedLines(damaged: boolean): void {
    const { grammar, vocabulary } = this;
    const neighbours = this.neighbours();
    const refused = new Set(grammar.check(sourceOf(this.lines)).map(({ line }) => line - 1));
    let failures = 0;
    for (const [index, line] of this.lines.entries()) {
      // A dialect may excuse a line that never runs.
      if (line.sound || (!refused.has(index) && grammar.numbered) || failures > MOST_FAILURES_IN_A_ROW) continue;
      const search: Search = { grammar, vocabulary, damaged: true, between: neighbours[index] };
      const readings = readingsOfLine(line.text, search);
      // Without other damage, the best reading stands only if it needs no doubtful edit.
      const sure =
        damaged ||
        (readings.length > 0 && readingsOfLine(line.text, { ...search, damaged: false }).includes(readings[0]));
      failures = readings.length > 0 ? 0 : failures + 1;
      if (sure && this.choose(line, readings)) vocabulary.count(line.text);
    }
  }

  private choose(line: WorkingLine, readings: string[], reason?: string): boolean {
    line.readings = readings.length > 1 ? readings : undefined;
    if (readings.length !== 1) return false;
    const mends = differences(line.text, readings[0]);
    this.mend(
      line,
      mends.map((mend) => ({ ...mend, reason: reason ?? this.reasonFor(line.text, mend) })),
    );
    line.sound = true;
    return true;
  }

  private reasonFor(line: string, { start, end, text }: Omit<Mend, "reason">): string {
    const from = line.slice(start, end);
    if (from.replaceAll(" ", "") === text.replaceAll(" ", ""))
      return text.length > from.length ? "a space was lost" : "a space was added";
    if (/^\d+$/.test(text))
      return line.slice(0, start).trim() === "" ? "a line starts with its number" : "only a number fits here";
    if (this.vocabulary.isKeyword(text)) return "it looks like this keyword, and only that fits";
    return this.vocabulary.knows(text)
      ? "it looks like this name, which the program uses"
      : "the line parses only with this look-alike";
  }

  private mend(line: WorkingLine, mends: readonly Mend[]): void {
    let shift = 0;
    for (const { start, end, text, reason } of mends.toSorted((a, b) => a.start - b.start)) {
      line.changes.push({
        from: line.text.slice(start + shift, end + shift),
        to: text,
        reason,
        column: start + shift + 1,
      });
      line.text = applyEdit(line.text, { start: start + shift, end: end + shift, text });
      shift += text.length - (end - start);
    }
  }

  /** Lines that parse alone, but that the whole program refuses, or that start with a word that nothing defines. */
  private searchRefusedLines(): boolean {
    const { grammar, vocabulary } = this;
    const problems = grammar.check(sourceOf(this.lines));
    const flagged = new Set(problems.map(({ line }) => line - 1));
    const broken = problems.some(({ warning }) => !warning);
    const neighbours = this.neighbours();
    let mended = false;
    for (const [index, line] of problems.length > 0 ? this.lines.entries() : []) {
      if (!line.sound || line.readings || !(broken || flagged.has(index))) continue;
      vocabulary.count(line.text, -1);
      const strangers = vocabulary.strangers(line.text).filter((word) => !/^\d+$/.test(word));
      if (flagged.has(index) || strangers.some((word) => isCommand(word, line.text))) {
        const damaged = this.lines.length >= LONG_LISTING || this.scanned;
        const accepts = (text: string): boolean =>
          differences(line.text, text).every(({ start, end, text: now }) => {
            const was = line.text.slice(start, end);
            if (now === "=" && was !== ":")
              return isCommand(/[\w$%&!#.()]*(?= *$)/.exec(line.text.slice(0, start))?.[0] ?? "", line.text);
            const known = now
              .split(" ")
              .every((word) => vocabulary.knows(word) || (now.includes(" ") && /^\d+$/.test(word)));
            const suspect = strangers.some(
              (word) => was.includes(word) && (word.length > 2 || isCommand(word, line.text) || was !== word),
            );
            const onlyJump = vocabulary.hasLabel(now) && !vocabulary.isTarget(now) && !isOdder(was, now);
            const onlyName =
              vocabulary.mentions(now) === 1 && !now.includes(" ") && !was.includes(" ") && !isOdder(was, now);
            return !onlyJump && !onlyName && known && suspect && !isOdder(now, was);
          });
        const readings = readingsOfLine(line.text, {
          grammar,
          vocabulary,
          damaged,
          accepts,
          between: neighbours[index],
        });
        mended = this.choose(line, readings) || mended;
      }
      vocabulary.count(line.text);
    }
    return mended;
  }

  /** In a listing that is known to be damaged: names that stand alone, and jumps to nowhere, one slip from the right word. */
  private repairLoneWords(): void {
    const { grammar, vocabulary } = this;
    for (const line of this.lines.filter(({ sound }) => sound)) {
      for (const { kind, start, end } of grammar.lexemes(line.text).reverse()) {
        const word = line.text.slice(start, end);
        const lost = kind === "target" && !vocabulary.hasLabel(word);
        const lone = kind === "name" && !vocabulary.isKeyword(word) && vocabulary.mentions(word) === 1;
        if (!lone && !lost) continue;
        const found = lost
          ? targetReadings(word, grammar, vocabulary)
          : nameReadings(word, line.text.slice(0, start), line.text.slice(end), vocabulary);
        const readings = found
          .map(({ text, cost }) => ({ text: applyEdit(line.text, { start, end, text }), score: cost }))
          .filter(({ text }) => !grammar.flawOf(text));
        if (readings.length === 0) continue;
        vocabulary.count(line.text, -1);
        this.choose(
          line,
          closeToBest(readings),
          lost ? `there is no ${word} to jump to, and this looks like it` : undefined,
        );
        vocabulary.count(line.text);
      }
    }
  }

  /** A number that parses but stands out of order. A typist may add lines in any order, so this needs more evidence. */
  private repairOrder(damaged: boolean): void {
    const neighbours = this.neighbours();
    const labels = this.lines.map(({ text }) => /^(\s*)(\d+)/.exec(text));
    const counts = new Map<string, number>();
    for (const label of labels) if (label) counts.set(label[2], (counts.get(label[2]) ?? 0) + 1);
    for (const [index, line] of this.lines.entries()) {
      const [, indent, digits] = labels[index] ?? [];
      const [before, after] = neighbours[index];
      if (!digits || !line.sound) continue;
      // In order, a number is doubted only if it is off the listing's step and a jump is looking for its look-alike.
      const inOrder = Number(digits) > before && Number(digits) < after;
      if (inOrder && (!damaged || Number(digits) % 5 === 0 || this.vocabulary.isTarget(digits))) continue;
      const fitting = digitSlips(digits).filter(
        ({ text }) =>
          Number(text) > before &&
          Number(text) < after &&
          !counts.has(text) &&
          (!inOrder || (Number(text) % 10 === 0 && this.vocabulary.isTarget(text))),
      );
      const repeated =
        (counts.get(digits) ?? 0) > 1 &&
        Number(digits) !== before &&
        Number(digits) !== after &&
        before >= 0 &&
        after < Infinity;
      if (!damaged && !repeated && !fitting.some(({ text }) => this.vocabulary.isTarget(text))) continue;
      const score = (text: string): number =>
        (this.vocabulary.isTarget(text) ? 0 : 1) + (Number(text) % 10 === 0 ? 0 : 1);
      const readings = fitting.map(({ text }) => ({
        text: indent + text + line.text.slice(indent.length + digits.length),
        score: score(text),
      }));
      const place = after < Infinity ? `between ${Math.max(before, 0)} and ${after}` : `after ${before}`;
      if (this.choose(line, closeToBest(readings), `the line stands ${place}`)) this.vocabulary.count(line.text);
    }
  }
}
