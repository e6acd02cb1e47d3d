import { expect, test } from "vitest";
import { qbasic } from "../../src/dialects/qbasic/index.ts";
import { runProgram } from "../support/programs.ts";

test("runs of one checked listing share no variables", async () => {
  const source = "n = n + 1: PRINT n";
  qbasic.grammar.check(source);
  for (const _ of [1, 2]) expect((await runProgram("qbasic", source)).screen[0]).toBe(" 1");
});
