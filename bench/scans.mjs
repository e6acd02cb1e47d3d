// Real scans: renders the bundled listings, blurs them, reads them back with tesseract, and repairs the result.
// It needs ImageMagick's convert, tesseract and the DejaVu fonts.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { check } from "../packages/interpreter/dist/index.js";

const PROGRAMS = join(import.meta.dirname, "../programs");
const LINES = 36;
const PRINTINGS = [
  ["DejaVu-Sans-Mono", 1.25],
  ["DejaVu-Serif", 1.25],
];

function scan(lines, font, blur) {
  const text = lines.join("\n").replace(/[%\\]/g, "$&$&");
  const size = `${Math.max(...lines.map(({ length }) => length)) * 13 + 80}x${lines.length * 26 + 80}`;
  const draw = ["-size", size, "xc:white", "-font", font, "-pointsize", "20", "-annotate", "+40+50", text];
  const input = execFileSync(
    "convert",
    [...draw, "-blur", `0x${blur}`, "-colorspace", "Gray", "-depth", "8", "png:-"],
    { maxBuffer: 2 ** 26 },
  );
  return execFileSync("tesseract", ["-", "-", "--psm", "6"], {
    input,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, OMP_THREAD_LIMIT: "1" },
  });
}

const squeezed = (line) => line.replace(/\s/g, "");
const rowsIn = (text) => text.split("\n").filter((line) => line.trim() !== "");

export async function reportScans(showMisses) {
  const confusions = new Map();
  const counts = { lines: 0, misread: 0, "did not load": 0, "load after repair": 0, "exact after repair": 0 };
  for (const file of readdirSync(PROGRAMS, { recursive: true })
    .filter((name) => name.endsWith(".bas"))
    .sort()) {
    const { dialect, listing } = await check(readFileSync(join(PROGRAMS, file)));
    const lines = rowsIn(listing);
    const page = lines.slice(0, LINES).filter((line) => line.length < 72);
    for (const [font, blur] of PRINTINGS) {
      const read = rowsIn(scan(page, font, blur));
      if (read.length !== page.length) continue;
      const text = lines
        .map((line, row) => (row < LINES && page.includes(line) ? read[page.indexOf(line)] : line))
        .join("\n");
      if (!(await check(text, { dialect, repair: false }).catch(() => undefined))) continue;
      const [before, after] = [await check(text, { dialect, repair: false }), await check(text, { dialect })];
      const fails = ({ problems }, line) =>
        problems.some((problem) => problem.line === lines.indexOf(line) + 1 && !problem.warning);
      const repaired = new Set(rowsIn(after.listing).map(squeezed));
      for (const [row, line] of page.entries()) {
        const [printed, seen] = [squeezed(line), squeezed(read[row].replace(/[“”]/g, '"'))];
        counts.lines++;
        if (printed !== seen) counts.misread++;
        for (const [at, character] of printed.length === seen.length ? [...seen].entries() : []) {
          const pair = `${printed[at]}→${character}`;
          if (character !== printed[at]) confusions.set(pair, (confusions.get(pair) ?? 0) + 1);
        }
        if (!fails(before, line)) continue;
        counts["did not load"]++;
        if (!fails(after, line)) counts["load after repair"]++;
        else if (showMisses.length > 0) console.log(`${line}\n${read[row]}\n`);
        if (repaired.has(printed)) counts["exact after repair"]++;
      }
    }
  }
  console.table(counts);
  console.log(
    [...confusions]
      .sort((a, b) => b[1] - a[1])
      .slice(0, 50)
      .map(([pair, count]) => `${pair} ${count}`)
      .join("  "),
  );
}
