import { generate } from "../engine/compiler.ts";
import { irText } from "../engine/ir-text.ts";
import { endingText } from "../session/report.ts";
import { runOf } from "../session/session.ts";
import { EXIT } from "./exit.ts";
import { loadingLines, show, showJson, tell } from "./messages.ts";
import { type OpenOptions, open } from "./open.ts";

export async function list(
  file: string,
  options: OpenOptions & { readonly as: "text" | "ast" | "ir" | "js" },
): Promise<number> {
  const opened = await open(file, options);
  const { listing } = opened;
  for (const line of loadingLines(opened)) tell(line);
  if (options.as === "text") {
    // Into a file or a pipe, the listing goes exactly as it is.
    if (process.stdout.isTTY) show(listing.source.replaceAll("\t", " "));
    else process.stdout.write(`${listing.source.replace(/[\x1b\x9b\x07]/g, (control) => STAND_INS[control])}\n`);
  } else if (options.as === "ast") showJson(listing.dialect.grammar.parse(listing.source));
  else {
    const run = runOf(listing, { backend: "evaluator" });
    const { thread } = run.machine;
    thread.observer = () => true;
    for (
      let progress = run.advance(Infinity, Infinity);
      progress.kind === "fetching";
      progress = run.advance(Infinity, Infinity)
    )
      await progress.done;
    if (thread.program.length === 0) {
      tell(`${opened.label}: ${endingText(run.ending)}`);
      return EXIT.basicError;
    }
    show(options.as === "ir" ? irText(thread.program) : generate(thread.program).source);
  }
  return EXIT.fine;
}

/** The codes that command a terminal, as the glyphs that a PC shows for them. */
const STAND_INS: Readonly<Record<string, string>> = { "\x1b": "←", "\x07": "•", "\x9b": "¢" };
