// Says which dialect a listing is in. Signs come first, so that a grammar is loaded only to settle a close call.

import { CATALOG, type FamilyName } from "../dialects/catalog.ts";
import type { Dialect, DialectName } from "../dialects/dialect.ts";
import { QBASIC_SIGNS } from "../dialects/qbasic/signs.ts";
import { SINCLAIR_SIGNS, TS_2068_SIGNS } from "../dialects/sinclair/signs.ts";
import { EXTENDED_BASIC_SIGNS, TI_BASIC_SIGNS, TI_SIGNS } from "../dialects/ti/signs.ts";
import { LoadError } from "../listing/container.ts";
import { codeOf, foreignMachine, type Signs, scoreOf } from "../listing/detect.ts";
import { isProse } from "../listing/prose.ts";
import { LONGEST_SEARCHED, type Row } from "../listing/rows.ts";

const FAMILY_SIGNS: Readonly<Record<FamilyName, Signs>> = {
  ti: TI_SIGNS,
  sinclair: SINCLAIR_SIGNS,
  qbasic: QBASIC_SIGNS,
};
const DIALECT_SIGNS: Readonly<Partial<Record<DialectName, Signs>>> = {
  "ti-basic": TI_BASIC_SIGNS,
  "ti-xb": EXTENDED_BASIC_SIGNS,
  ts2068: TS_2068_SIGNS,
};
const SAMPLE_ROWS = 400;
const NUMBERED = /^\s*\d+\s*[A-Za-z!@?']/;

export async function chooseDialect(rows: readonly Row[], among: readonly DialectName[]): Promise<Dialect> {
  if (among.length === 1) return CATALOG[among[0]].load();
  const lines = rows
    .map(({ text }) => text)
    .filter((text) => text.trim() !== "" && (/^\s*\d+ +REM/i.test(text) || !isProse(text)));
  const text = lines.join("\n");
  const code = codeOf(text);
  const numbered = lines.filter((line) => NUMBERED.test(line));
  const familyScores = new Map(among.map((name) => [name, scoreOf(code, FAMILY_SIGNS[CATALOG[name].family])]));
  const familyScore = (name: DialectName): number => familyScores.get(name) ?? 0;
  const top = Math.max(...familyScores.values());
  const foreign = among.includes("qbasic") && numbered.length > 0 ? foreignMachine(text, top) : undefined;
  if (foreign)
    throw new LoadError(`This is a${/^A/.test(foreign) ? "n" : ""} ${foreign} listing, which Typein does not run.`);

  const anyNumbers =
    numbered.length > 0 || /^\s*\S{2,7}\s+\d+ +[A-Z]/m.test(code) || top > (familyScores.get("qbasic") ?? 0);
  const scores = new Map(
    among.map((name) => [name, familyScore(name) + scoreOf(code, DIALECT_SIGNS[name] ?? []) / 10]),
  );
  const candidates = among
    .filter((name) =>
      anyNumbers || !among.includes("qbasic") ? top < 4 || familyScore(name) > top / 2 : name === "qbasic",
    )
    .sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));

  // A page's rows without numbers may be prose or the ends of wrapped lines, so they count only if they parse.
  const sample = (numbered.length >= lines.length / 5 ? numbered : lines).slice(0, SAMPLE_ROWS * (top < 4 ? 1 : 10));
  const unnumbered = lines.filter((line) => /^\s*(PRINT|CLS|FOR|NEXT|IF|END|INPUT|DIM|GOTO)\b/i.test(line)).length;
  let best: { dialect: Dialect; flaws: number } | undefined;
  for (const name of candidates) {
    const dialect = await CATALOG[name].load();
    if (candidates.length === 1) return dialect;
    const lacksNumbers = dialect.grammar.numbered && unnumbered > numbered.length / 4 ? unnumbered : 0;
    const flaws =
      sample.filter((line) => line.length <= LONGEST_SEARCHED && dialect.grammar.flawOf(line)).length + lacksNumbers;
    if (!best || flaws < best.flaws) best = { dialect, flaws };
    if (flaws === 0) break;
  }
  return best?.dialect ?? CATALOG[among[0]].load();
}
