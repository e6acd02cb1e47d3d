import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { FORMATS } from "../dialects/catalog.ts";
import type { BundledProgram } from "../session/bundled.ts";

/** Sources and bundles both lie four folders down. */
export const PACKAGE_ROOT: string = join(dirname(fileURLToPath(import.meta.url)), "../../../..");
export const WEB_ROOT: string = join(PACKAGE_ROOT, "packages/web-console/dist");

export const packageVersion = (): string =>
  JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")).version;

export function bundledPrograms(): (BundledProgram & { readonly name: string; readonly path: string })[] {
  return Object.keys(FORMATS).flatMap((family) => {
    const folder = join(PACKAGE_ROOT, "programs", family);
    const index = join(folder, "programs.json");
    const programs: BundledProgram[] = existsSync(index) ? JSON.parse(readFileSync(index, "utf8")) : [];
    return programs.map((program) => ({
      ...program,
      name: program.file.replace(/\.\w+$/, ""),
      path: join(folder, program.file),
    }));
  });
}
