import { isPageFurniture, isProse } from "./prose.ts";
import { isBlank, type Row } from "./rows.ts";

const NARROWEST = 20;
const MOST_ROWS_IN_A_LINE = 40;
const REMARK = /^\s*\d*\s*(REM\b|['!])|:\s*REM\b/i;

/** Joins the rows of a line that was cut at a fixed column, or between words. */
export class Unwrapper {
  private readonly width: number;
  /** Whether rows were cut at the width exactly, even inside a word. */
  private readonly hard: boolean;
  private readonly indent: number;

  constructor(
    private readonly rows: readonly Row[],
    private readonly fits: (text: string) => boolean,
    private readonly startsLine: (index: number) => boolean,
    /** A row that may start a line, but may also carry one on. */
    private readonly standsAlone: (index: number) => boolean = () => false,
  ) {
    const carriesOn = (index: number): boolean =>
      index < rows.length && !startsLine(index) && !standsAlone(index) && !isBlank(rows[index]);
    const code = [...rows.keys()].filter(
      (index) =>
        startsLine(index) || standsAlone(index) || (/[="]/.test(rows[index].text) && !isProse(rows[index].text)),
    );
    const cut = code.filter((index) => carriesOn(index + 1));
    const lengths = cut.map((index) => rows[index].text.length).sort((a, b) => b - a);
    const [widest = 0] = lengths;
    const overflowing = code.filter((index) => rows[index].text.trimEnd().length > widest).length;
    this.width = widest >= NARROWEST && overflowing <= code.length / 50 ? widest : Infinity;
    const exact = lengths.filter((length) => length === this.width).length;
    const spaced = cut.filter(
      (index) => !this.fits(this.wholeFrom(index, " ")) && this.fits(this.wholeFrom(index, "")),
    ).length;
    this.hard = exact > lengths.length * 0.6 || (spaced > 0 && exact > lengths.length / 3);
    const indents = cut.map((index) => rows[index + 1].text.search(/\S/));
    this.indent = indents.length > 1 ? indents.reduce((a, b) => Math.min(a, b)) : 0;
  }

  /** The line that starts at a row, and the index of the first row after it. */
  lineFrom(start: number): { text: string; next: number } {
    const { rows } = this;
    let [text, last] = [rows[start].text, start];
    let best = { text, next: start + 1, fits: this.fits(text) };
    for (
      let index = start + 1;
      index < rows.length && index - start < MOST_ROWS_IN_A_LINE && !this.startsLine(index);
      index++
    ) {
      const row = rows[index].text;
      const adjacent = index === last + 1;
      const full = this.isFull(rows[last].text, row);
      if (isBlank(rows[index]) && !(adjacent && full && row !== "")) continue;
      if (isPageFurniture(row) && !(adjacent && full) && (!adjacent || /[a-z]/i.test(row))) continue;
      const joined = this.join(text, rows[last].text, row);
      const fits = this.fits(joined);
      const open = !this.fits(text) || (text.split('"').length % 2 === 0 && !REMARK.test(text));
      if (this.standsAlone(index) && !(adjacent && full && open)) break;
      // Anything at all parses after REM, so there only the row's width counts.
      const dangling = /[,;]\s*$/.test(text) || /^\s*[-+*/,;:)&=<>]/.test(row);
      const likely = adjacent
        ? full || (dangling && fits && !REMARK.test(text) && !isProse(row))
        : full && !isProse(row) && !REMARK.test(text) && (open || fits);
      if (!likely && !open) break;
      [text, last] = [joined, index];
      if (fits || (likely && (!best.fits || this.hard))) best = { text, next: index + 1, fits };
    }
    return best;
  }

  private isFull(row: string, next: string): boolean {
    const [word] = /^\S*/.exec(next.trimStart()) ?? [""];
    // Where a line was cut among spaces, an editor may have trimmed them.
    return row.length + (this.hard ? 3 : word.length + 1) > this.width;
  }

  private join(text: string, lastRow: string, row: string): string {
    if (this.hard && this.isFull(lastRow, row))
      return text + " ".repeat(Math.max(0, this.width - lastRow.length)) + row.slice(this.indent);
    const [spaced, tight] = [
      text.endsWith(" ") ? text + row.trimStart() : `${text} ${row.trimStart()}`,
      text + row.trimStart(),
    ];
    const longWord = lastRow.length === this.width && !/\s/.test(lastRow.trim());
    return longWord || (!this.fits(spaced) && this.fits(tight)) ? tight : spaced;
  }

  private wholeFrom(index: number, between: string): string {
    return this.rows[index].text + between + this.rows[index + 1].text;
  }
}
