import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkReport } from "../session/report.ts";
import { EXIT, UsageError } from "./exit.ts";
import { problemLines, repairLines, show, showJson, tell } from "./messages.ts";
import { type OpenOptions, open } from "./open.ts";

function filesIn(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const entries = readdirSync(path, { withFileTypes: true }).filter(
    (entry) => !entry.name.startsWith(".") && (entry.isFile() || entry.isDirectory()),
  );
  return entries
    .map(({ name }) => join(path, name))
    .sort()
    .flatMap(filesIn);
}

const counted = (count: number, noun: string): string =>
  `${count === 0 ? "no" : count} ${noun}${count === 1 ? "" : "s"}`;

export async function check(
  paths: readonly string[],
  options: OpenOptions & { readonly json?: boolean },
): Promise<number> {
  const files = paths.flatMap(filesIn);
  if (files.length === 0) throw new UsageError(`${paths[0]}: The folder has no files.`);
  let status: number = EXIT.fine;
  for (const file of files) {
    try {
      const opened = await open(file, options);
      const { dialect, repairs, problems, leftOut } = opened.listing;
      if (problems.length > 0) status = Math.max(status, EXIT.basicError);
      const page = leftOut > 0 ? `, ${counted(leftOut, "line")} of the page left out` : "";
      const summary = `${opened.label}: ${dialect.name}, ${counted(repairs.length, "repair")}, ${counted(problems.length, "problem")}${page}`;
      if (options.json) showJson({ file, ...checkReport(opened.listing) });
      else show([summary, ...repairLines(opened), ...problemLines(opened, problems)].join("\n"));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      status = EXIT.usage;
      tell(error.message);
      const message = error.message.replace(`${file}: `, "");
      if (options.json) showJson({ file, dialect: null, repairs: [], problems: [{ line: 1, column: 1, message }] });
    }
  }
  return status;
}
