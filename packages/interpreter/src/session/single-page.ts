// One HTML file that plays a program from disk: the console's script, and the program as data.

import type { DialectName } from "../dialects/dialect.ts";

export interface PageProgram {
  readonly name: string;
  readonly dialect: DialectName;
  readonly source: string;
  readonly startLine?: number;
  readonly state?: Uint8Array;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export const PAGE_DATA_ID = "typein-program";

export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
export const fromBase64 = (text: string): Uint8Array =>
  Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** A program as JSON, for pages and share links. */
export function programJson({ name, dialect, source, startLine, state, files }: PageProgram): string {
  const encoded = [...files].map(([path, bytes]) => [path, toBase64(bytes)]);
  return JSON.stringify({ name, dialect, source, startLine, state: state && toBase64(state), files: encoded });
}

/** Throws if the text is not what `programJson` writes. */
export function programFromJson(json: string): PageProgram {
  const { name, dialect, source, startLine, state, files } = JSON.parse(json);
  if (![name, dialect, source].every((field) => typeof field === "string")) throw new TypeError("not a program");
  const decoded = (files as [string, string][]).map(([path, text]) => [String(path), fromBase64(text)] as const);
  return {
    name,
    dialect,
    source,
    startLine: Number(startLine) || undefined,
    state: state ? fromBase64(state) : undefined,
    files: new Map(decoded),
  };
}

export function singlePage(program: PageProgram, script: string): string {
  const title = program.name.replace(/[^\w .-]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>body{margin:0;min-height:100vh;display:grid;place-items:center;background:#16181d}typein-console{width:min(100vw,120vh);--typein-width:none}</style>
<main><typein-console controls></typein-console></main>
<script type="application/json" id="${PAGE_DATA_ID}">${programJson(program).replaceAll("<", "\\u003c")}</script>
<script type="module">${script.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>
</html>
`;
}
