import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { numberedRows, runProgram } from "./programs.ts";

const ROOT = join(import.meta.dirname, "../../../../conformance");
const TIMING_TOLERANCE = 0.15;

export function casesOf(family) {
  const folder = join(ROOT, family);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .flatMap((file) =>
      JSON.parse(readFileSync(join(folder, file), "utf8")).map((entry) => ({ ...entry, file, folder })),
    );
}

export function runCase({ dialect, program, input = [] }, backend) {
  const keys = input.map((line) => `${line.replaceAll("{", "{{")}{ENTER}`).join("");
  return runProgram(dialect, program, { keys, backend });
}

/** Makes every recorded case of a family a test, on both back ends. */
export function describeConformance(family) {
  describe.each(["compiler", "evaluator"])("%s", (backend) => {
    for (const recorded of casesOf(family)) {
      test(`${recorded.file}: ${recorded.name}`, async () => {
        const result = await runCase(recorded, backend);
        expect(result.error).toEqual(recorded.error);
        expect(result.status).toBe(recorded.error ? "error" : "ended");
        if (recorded.screen) expect(numberedRows(result.screen)).toEqual(recorded.screen);
        if (recorded.pixels) expect(differingPixels(result.run.machine.picture(), recorded)).toEqual([]);
        if (recorded.seconds) expect(Math.abs(result.seconds / recorded.seconds - 1)).toBeLessThan(TIMING_TOLERANCE);
      });
    }
  });
}

/** The first few differences, as `x,y: ours for theirs`. */
function differingPixels({ width, height, pixels }, { folder, pixels: file }) {
  const expected = decode(readFileSync(join(folder, file)));
  expect([width, height, 8]).toEqual([expected.width, expected.height, expected.depth]);
  const differences = [];
  for (let at = 0; at < pixels.length && differences.length < 12; at++) {
    if (pixels[at] !== expected.data[at]) {
      differences.push(`${at % width},${Math.floor(at / width)}: ${pixels[at]} for ${expected.data[at]}`);
    }
  }
  return differences;
}
