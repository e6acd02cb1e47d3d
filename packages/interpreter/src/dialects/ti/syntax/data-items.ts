import type { DataItem } from "./ast.ts";

const ITEM = / *(?:"((?:[^"]|"")*)" *|([^,"][^,]*|))(,|$)/y;

export const unquote = (inside: string): string => inside.replaceAll('""', '"');

/** Splits DATA, a typed line or a record at its commas. Gives the offset of the trouble if a quote is out of place. */
export function splitItems(text: string): DataItem[] | number {
  const items: DataItem[] = [];
  for (let offset = 0; ; offset = ITEM.lastIndex) {
    ITEM.lastIndex = offset;
    const [, quoted, bare, comma] = ITEM.exec(text) ?? [];
    if (comma === undefined || bare?.trimStart().startsWith('"')) return offset;
    items.push(
      quoted === undefined
        ? { text: bare.replace(/^ +| +$/g, ""), quoted: false }
        : { text: unquote(quoted), quoted: true },
    );
    if (comma === "") return items;
  }
}
