import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "../../../..");
export const COMMAND = join(ROOT, "packages/interpreter/dist/cli/typein.js");

/** A folder of files that is removed after the test, and the built command to run in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "typein-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const typein = (args, input = "") =>
    spawnSync(process.execPath, [COMMAND, ...args], { cwd: folder, input, encoding: "utf8" });
  return { folder, typein, path: (name) => join(folder, name) };
}
