// Damages clean programs, one line in twenty, and counts what repair brings back.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { check } from "../packages/interpreter/dist/index.js";
import { damageLine, seededRandom } from "./scan-noise.mjs";

const ONE_IN = 20;

async function measureRepair(files, rounds) {
  const tally = {};
  for (const [number, file] of files.entries()) {
    const clean = await check(readFileSync(file)).catch(() => undefined);
    if (!clean || clean.problems.length > 0) continue;
    const { dialect } = clean;
    tally[dialect] ??= { programs: 0, "clean changed": 0, broken: 0, restored: 0, wrong: 0 };
    const counts = tally[dialect];
    counts.programs++;
    if ((await check(clean.listing)).repairs.length > 0) counts["clean changed"]++;
    const lines = clean.listing.split("\n").filter((line) => line.trim() !== "");
    for (let round = 0; round < rounds; round++) {
      const random = seededRandom(number * 1000 + round + 1);
      const damaged = lines.map((line) => (random() * ONE_IN < 1 ? damageLine(line, random) : line));
      const broken = [];
      for (const [row, line] of damaged.entries()) {
        if (line === lines[row]) continue;
        const alone = await check(lines.with(row, line).join("\n"), { dialect, repair: false }).catch(() => undefined);
        if (!alone || alone.problems.some(({ warning }) => !warning)) broken.push(row);
      }
      const result = (await check(damaged.join("\n"), { dialect })).listing
        .split("\n")
        .filter((line) => line.trim() !== "");
      // A line that is lost or split shifts the rest, so lines are looked for nearby.
      const near = (row, text) => result.slice(Math.max(0, row - 4), row + 5).includes(text);
      for (const [row, line] of lines.entries()) {
        const outcome = near(row, line) ? "restored" : near(row, damaged[row]) ? "left" : "wrong";
        if (broken.includes(row)) counts.broken++;
        if (outcome === "wrong" || (outcome === "restored" && broken.includes(row))) counts[outcome]++;
      }
    }
  }
  return tally;
}

/** With folders, it measures their programs once each. Otherwise it measures the bundled ones. */
export async function reportRepair(folders) {
  const roots = folders.length > 0 ? folders : [join(import.meta.dirname, "../programs")];
  const files = roots.flatMap((root) =>
    readdirSync(root, { recursive: true })
      .filter((file) => /\.bas$/i.test(file))
      .sort()
      .map((file) => join(root, file)),
  );
  const tally = await measureRepair(files, folders.length > 0 ? 1 : 12);
  const total = (name) => Object.values(tally).reduce((sum, counts) => sum + counts[name], 0);
  const share = (name) => `${((100 * total(name)) / total("broken")).toFixed(1)}%`;
  console.table(tally);
  console.log(
    `Of ${total("broken")} lines that no longer loaded, ${share("restored")} came back exactly. Wrong repairs: ${share("wrong")}.`,
  );
}
