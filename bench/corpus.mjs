// Runs every file of some folders for 30 machine seconds, and lists those that do not get through.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { run } from "../packages/interpreter/dist/index.js";

export async function reportCorpus(folders) {
  const rows = {};
  for (const folder of folders) {
    const row = { files: 0, "ran cleanly": 0 };
    rows[folder] = row;
    for (const file of readdirSync(folder, { recursive: true })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path).isFile())
      .sort()) {
      const result = await run(readFileSync(file), { seconds: 30 }).catch((error) => ({ error }));
      row.files++;
      if (result.dialect) row[result.dialect] = (row[result.dialect] ?? 0) + 1;
      if (result.error)
        console.log(`${file}: ${result.dialect ?? "not loaded"}: ${result.error.message} ${result.error.line ?? ""}`);
      else row["ran cleanly"]++;
    }
  }
  console.table(rows);
}
