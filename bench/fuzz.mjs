// Feeds mutated programs, pages and containers to the loader and the machines, for some minutes.
// Anything but a result or a LoadError is a fault, and so is a load that takes seconds.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { check, LoadError, run } from "../packages/interpreter/dist/index.js";
import { seededRandom } from "./scan-noise.mjs";

const ROOT = join(import.meta.dirname, "..");
const SLOW = 8000;
const SPLICES = [
  '"',
  "(",
  ")",
  ":",
  "::",
  "\n",
  " ",
  "1E99",
  "-1",
  "32768",
  "0",
  "<pre>",
  "```\n",
  "GOSUB ",
  "$",
  "#",
  ",",
  "\\",
  "&",
  "'",
];

function samples() {
  const files = readdirSync(join(ROOT, "programs"), { recursive: true })
    .filter((file) => /\.(bas|txt)$/.test(file))
    .map((file) => join(ROOT, "programs", file));
  const convert = (name, to) =>
    execFileSync(process.execPath, [
      join(ROOT, "packages/interpreter/dist/cli/typein.js"),
      "convert",
      name,
      "-",
      "--to",
      to,
    ]);
  const packed = [convert("golf", "tap"), convert("lander", "tifiles"), convert("catch", "merge")];
  const cases = readdirSync(join(ROOT, "conformance"), { recursive: true })
    .filter((file) => file.endsWith(".json"))
    .flatMap((file) =>
      JSON.parse(readFileSync(join(ROOT, "conformance", file), "utf8")).map(({ program }) =>
        Buffer.from(program.join("\n")),
      ),
    );
  return [
    files.map((file) => readFileSync(file)),
    [...packed, Buffer.from(zipSync({ "a.tap": packed[0] }, { level: 0 }))],
    cases,
    cases,
    cases,
  ];
}

function mutate(bytes, other, random) {
  const below = (limit) => Math.floor(random() * limit);
  let result = bytes;
  for (let left = 1 + below(4); left > 0; left--) {
    const [at, from] = [below(result.length), below(other.length)];
    const inserts = [
      Buffer.of(below(256)),
      Buffer.from(SPLICES[below(SPLICES.length)]),
      other.subarray(from, from + below(40)),
      Buffer.of(),
    ];
    const removed = random() < 0.03 ? result.length : below(3);
    result = Buffer.concat([result.subarray(0, at), inserts[below(inserts.length)], result.subarray(at + removed)]);
  }
  return result;
}

export async function reportFuzz([minutes = "10", seed = "1"]) {
  const random = seededRandom(Number(seed));
  const kinds = samples();
  const pick = (items) => items[Math.floor(random() * items.length)];
  const faults = new Set();
  let inputs = 0;
  for (const end = Date.now() + Number(minutes) * 60_000; Date.now() < end; inputs++) {
    const kind = pick(kinds);
    const input = mutate(pick(kind), pick(kind), random);
    try {
      const start = Date.now();
      await check(input);
      if (Date.now() - start > SLOW) throw new Error("loading is slow");
      await run(input, { seconds: 3, timeout: 2, keys: "1{ENTER}A{ENTER}" });
    } catch (error) {
      const fault = String(error?.message ?? error);
      if (error instanceof LoadError || faults.has(fault)) continue;
      const path = join(tmpdir(), `typein-fault-${seed}-${inputs}`);
      writeFileSync(path, input);
      faults.add(fault);
      console.log(`${path}: ${fault}`);
    }
  }
  console.log(`${inputs} inputs, ${faults.size} kinds of fault.`);
}
