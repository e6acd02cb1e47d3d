import { existsSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { convertListing } from "../session/convert.ts";
import { singlePage } from "../session/single-page.ts";
import { blamedOn, EXIT, UsageError } from "./exit.ts";
import { Folder, writeWhole } from "./folder.ts";
import { loadingLines, tell } from "./messages.ts";
import { type Opened, type OpenOptions, open } from "./open.ts";
import { WEB_ROOT } from "./package-files.ts";

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { throwIfNoEntry: false }));
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

/** The page carries the files beside the listing that the listing names. */
function pageOf({ listing, folder }: Opened): string {
  const script = join(WEB_ROOT, "standalone.js");
  if (!existsSync(script)) throw new UsageError("The web console has not been built. Run npm run build.");
  const beside = folder === undefined ? undefined : new Folder(folder);
  const named = (beside?.list("") ?? []).filter(({ name }) =>
    listing.source.toUpperCase().includes(`${name.toUpperCase()}"`),
  );
  const files = new Map([
    ...named.map(({ name }) => [name, beside?.read(name) ?? new Uint8Array()] as const),
    ...listing.files,
  ]);
  return singlePage({ ...listing, dialect: listing.dialect.name, files }, readFileSync(script, "utf8"));
}

export async function convert(
  file: string,
  out: string,
  options: OpenOptions & { readonly to?: string },
): Promise<number> {
  if (isSameFile(file, out)) throw new UsageError(`${out}: That is the file being read. Give the result another name.`);
  const opened = await open(file, options);
  const extension = out === "-" ? ".txt" : extname(out).toLowerCase();
  const to = options.to?.toLowerCase() ?? (/^\.html?$/.test(extension) ? "html" : undefined);
  try {
    const bytes = to === "html" ? pageOf(opened) : await convertListing(opened.listing, { to, extension });
    if (out === "-") process.stdout.write(bytes);
    else writeWhole(out, bytes);
  } catch (error) {
    throw blamedOn(out, error);
  }
  for (const line of loadingLines(opened)) tell(line);
  return EXIT.fine;
}
