// A small picture beside each character definition, which opens a pixel editor.

import type { Extension } from "@codemirror/state";
import { Decoration, type EditorView, WidgetType } from "@codemirror/view";
import { CATALOG } from "@typein/interpreter/dialects/catalog.ts";
import { button, create } from "../../console/dom.ts";
import { showDialog } from "../page.ts";
import { dialectFacet, lineDecorations } from "./language.ts";

/** Eight rows of eight dots, and how they are spelled in a line. */
interface Glyph {
  readonly start: number;
  readonly end: number;
  readonly rows: readonly number[];
  spell(rows: readonly number[]): string;
}

const spellHex = (rows: readonly number[]): string =>
  rows
    .map((row) => row.toString(16).padStart(2, "0"))
    .join("")
    .toUpperCase();

function patternGlyphs(line: string): Glyph[] {
  const patterns = /CALL +CHAR *\(/i.test(line)
    ? /(?<=")[\dA-F]{2,64}(?=")/g
    : /(?<=[", ])(?:[\dA-F]{16}){1,4}(?=[",]|$)/g;
  return [...line.matchAll(patterns)].flatMap(({ 0: pattern, index }) =>
    [...pattern.matchAll(/.{1,16}/g)].map(({ 0: digits, index: offset }) => ({
      start: index + offset,
      end: index + offset + digits.length,
      rows: (digits.padEnd(16, "0").match(/../g) ?? []).map((byte) => Number.parseInt(byte, 16)),
      spell: spellHex,
    })),
  );
}

/** DATA whose items are all bytes, a whole number of eights of them. */
function dataGlyphs(line: string): Glyph[] {
  return [...line.matchAll(/(?<=DATA *(?:"[a-u]" *, *)?)(?:(?:BIN *[01]+|\d+) *,? *)+(?=:|$)/gi)].flatMap(
    ({ 0: list, index }) => {
      const items = [...list.matchAll(/BIN *([01]+)|\d+/gi)];
      const bytes = items.map(([text, binary]) => (binary ? Number.parseInt(binary, 2) : Number(text)));
      if (items.length % 8 !== 0 || bytes.some((byte) => byte > 255)) return [];
      const spellByte = (byte: number): string =>
        items[0][1] ? `BIN ${byte.toString(2).padStart(8, "0")}` : String(byte);
      return Array.from({ length: items.length / 8 }, (_, glyph) => ({
        start: index + items[glyph * 8].index,
        end: index + items[glyph * 8 + 7].index + items[glyph * 8 + 7][0].length,
        rows: bytes.slice(glyph * 8, glyph * 8 + 8),
        spell: (rows: readonly number[]) => rows.map(spellByte).join(","),
      }));
    },
  );
}

const DOTS = Array.from({ length: 64 }, (_, dot) => ({ x: dot & 7, y: dot >> 3, mask: 128 >> (dot & 7) }));

function editPixels(view: EditorView, from: number, glyph: Glyph): void {
  const rows = [...glyph.rows];
  let to = from + glyph.end - glyph.start;
  const spelling = create("code", {}, glyph.spell(rows));
  const dots = DOTS.map(({ x, y, mask }) => {
    const show = (): void => dot.setAttribute("aria-pressed", String((rows[y] & mask) !== 0));
    const dot = button(
      "",
      () => {
        rows[y] ^= mask;
        const insert = glyph.spell(rows);
        view.dispatch({ changes: { from, to, insert } });
        to = from + insert.length;
        spelling.textContent = insert;
        show();
      },
      { "aria-label": `Row ${y + 1}, dot ${x + 1}` },
    );
    show();
    return dot;
  });
  showDialog("Character", create("div", { class: "dots" }, ...dots), spelling);
}

class GlyphWidget extends WidgetType {
  constructor(private readonly glyph: Glyph) {
    super();
  }

  override eq({ glyph }: GlyphWidget): boolean {
    return (
      String([glyph.rows, glyph.end - glyph.start]) === String([this.glyph.rows, this.glyph.end - this.glyph.start])
    );
  }

  toDOM(view: EditorView): HTMLElement {
    const { glyph } = this;
    const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    svg.setAttribute("viewBox", "0 0 8 8");
    path.setAttribute(
      "d",
      DOTS.filter(({ y, mask }) => glyph.rows[y] & mask)
        .map(({ x, y }) => `M${x} ${y}h1v1h-1z`)
        .join(""),
    );
    svg.append(path);
    const open = (): void => editPixels(view, view.posAtDOM(picture) - (glyph.end - glyph.start), glyph);
    const picture = button(svg, open, {
      class: "glyph",
      title: "Edit this character",
      "aria-label": "Edit this character",
    });
    return picture;
  }
}

const definesGraphics = new WeakMap<object, boolean>();

export const glyphs: Extension = lineDecorations((line, { state }) => {
  const { family } = CATALOG[state.facet(dialectFacet).name];
  if (!definesGraphics.has(state.doc))
    definesGraphics.set(state.doc, /USR *(["(]|\w\$|CHR\$)/i.test(state.doc.toString()));
  const found =
    family === "ti"
      ? patternGlyphs(line.text)
      : family === "sinclair" && definesGraphics.get(state.doc)
        ? dataGlyphs(line.text)
        : [];
  return found.map((glyph) =>
    Decoration.widget({ widget: new GlyphWidget(glyph), side: 1 }).range(line.from + glyph.end),
  );
});
