import { expect, test } from "vitest";
import { runProgram } from "../support/programs.ts";
import { shown } from "./support.ts";

const typed = (keys, source = "") => runProgram("spectrum", source, { keys, prompt: "first" });

test.each([
  ["", ["Typein: ZX Spectrum BASIC"]],
  ["print 2+2\n", ["4", "0 OK, 0:1"]],
  ["20 print 2\n10 print 1\n", ["  10>PRINT 1", "  20 PRINT 2", "L"]],
  ["10 print 1\n20 print 2\n10\nrun\n", ["2", "0 OK, 20:1"]],
  ["10 let a=1: stop: print a\nrun\n", ["9 STOP statement, 10:2"]],
  ["10 let a=1: stop: print a\nrun\nlet a=a+4\n20 print a*2\ncontinue\n", ["5", "10", "0 OK, 20:1"]],
  ["10 print 1/d\nlet d=0\ngo to 10\nlet d=4\ncont\n", ["0.25", "0 OK, 10:1"]],
  ["10 print i;: return\nfor i=1 to 3: go sub 10: next i\n", ["123", "0 OK, 0:3"]],
  ["10 def fn d(x)=2*x: data 4\nread a: print fn d(a)\n", ["8", "0 OK, 0:2"]],
  ["10 print 1\nedit\n{BACKSPACE}7\nlist\n", ["  10 PRINT 7", "0 OK, 0:1"]],
  ["print 5\n{UP}{LEFT}1\n", ["5", "15", "0 OK, 0:1"]],
  ["print (1\n", ["Expected ) before the end of the", " line.", "print (1?"]],
  ["print (1\nprint 2\n", ["2", "0 OK, 0:1"]],
  ["10 print 1\nnew\n", ["Typein: ZX Spectrum BASIC"]],
  ['10 print a\nlet a=6\nsave "p" line 10\nnew\nload ""\n', ["Program: p", "6", "0 OK, 10:1"]],
  ["10 input a\nrun\n{BREAK}", ["H STOP in INPUT, 10:1"]],
  ["10 let n=0\n20 let n=1: go to 20\nrun\n{BREAK}print n\n", ["1", "0 OK, 0:1"]],
  ["let line=2\nprint line\n", ["2", "0 OK, 0:1"]],
])("%j", async (keys, rows) => expect(shown(await typed(keys))).toEqual(rows));

test("typed lines change the source", async () => {
  const { run } = await typed("15 goto 20\n10\n", "10 REM a\n20 REM b\n");
  expect(run.machine.source).toBe("15 goto 20\n20 REM b\n");
});

test("the debugger sees variables and GO SUBs", async () => {
  const source = ["10 LET n=1/4: DIM a(2,2): LET a(2,1)=5", '20 LET s$="hi": GO SUB 30', "30 GO SUB 40", "40 STOP"];
  const { machine } = (await runProgram("spectrum", source)).run;
  const [array, ...others] = machine.variables(undefined);
  expect(others).toEqual([
    { name: "n", value: "0.25" },
    { name: "s$", value: '"hi"' },
  ]);
  expect([array.name, array.value, array.members[2]]).toEqual(["a()", "(2,2)", { name: "a(2,1)", value: "5" }]);
  expect(machine.gosubRows()).toEqual([2, 3]);
});
