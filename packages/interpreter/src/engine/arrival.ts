import type { Waiting } from "./ir.ts";

/** Waits for something that the host is fetching, while no machine time passes. Gives nothing if the fetch fails. */
export function* arrival<Result>(fetching: Promise<Result>): Waiting<Result | undefined> {
  let settled: { readonly result?: Result } | undefined;
  const done = fetching.then(
    (result) => (settled = { result }),
    () => (settled = {}),
  );
  while (!settled) yield { for: "host", done };
  return settled.result;
}
