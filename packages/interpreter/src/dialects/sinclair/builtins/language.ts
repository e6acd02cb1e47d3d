// Help for the parts of the language that the parser and the lowering know by themselves.

import type { Help } from "./builtin.ts";

const topic = (name: string, forms: string, help: string, ...example: string[]): Help => ({
  name,
  forms: forms.split(" | "),
  help,
  example: example.map((line, index) => `${10 * (index + 1)} ${line}`).join("\n"),
});

export const STATEMENTS: readonly Help[] = [
  topic(
    "LET",
    "LET name=value",
    "Sets a variable, an element or a slice of a string.",
    'LET a$="cat": LET a$(1)="b": PRINT a$',
  ),
  topic("IF", "IF test THEN statements", "Skips the rest of the line if the test is 0.", 'IF 2>1 THEN PRINT "yes"'),
  topic(
    "FOR",
    "FOR letter=first TO limit [STEP step]",
    "Starts a loop that NEXT ends.",
    "FOR i=1 TO 9 STEP 2: PRINT i: NEXT i",
  ),
  topic(
    "NEXT",
    "NEXT letter",
    "Steps a loop's variable, and goes back unless it has passed the limit.",
    "FOR i=1 TO 3: PRINT i: NEXT i",
  ),
  topic(
    "DIM",
    "DIM letter(size,...) | DIM letter$(size,...,length)",
    "Makes an array. Subscripts start from 1.",
    "DIM a(3,4): LET a(2,4)=7: PRINT a(2,4)",
  ),
  topic(
    "READ",
    "READ name,...",
    "Sets variables from the next items of DATA.",
    "READ a,b$: PRINT a;b$",
    'DATA 3," bags"',
  ),
  topic("DATA", "DATA value,...", "Holds expressions for READ.", "READ a: PRINT a", "DATA BIN 1010"),
  topic(
    "DEF FN",
    "DEF FN letter[$](parameter,...)=value",
    "Defines a function. It may stand anywhere in the program.",
    "DEF FN s(x)=x*x",
    "PRINT FN s(7)",
  ),
  topic("REM", "REM text", "A remark, to the end of the line.", "REM This does nothing"),
  topic(
    "PRINT",
    "PRINT item;...",
    "Prints values, AT, TAB, colours and #stream. ; joins items, a comma moves half a row and ' starts a new one.",
    'PRINT AT 5,8; INK 2;"Hello",1/3',
  ),
  topic("LPRINT", "LPRINT item;...", "As PRINT, on the printer.", 'LPRINT "Total";TAB 10;42'),
  topic(
    "INPUT",
    "INPUT item;... | INPUT LINE name$",
    "Prints items in the lower screen, and asks for each variable. A variable in brackets is printed.",
    'INPUT "Age? ";a: PRINT a*12',
  ),
  topic(
    "SAVE",
    "SAVE name [LINE line] | SAVE name CODE start,length | SAVE name SCREEN$ | SAVE name DATA letter()",
    "Writes the program, memory or an array to the drive, as name.tap.",
    'SAVE "demo" LINE 10',
  ),
  topic(
    "LOAD",
    "LOAD name | LOAD name CODE [start[,length]] | LOAD name SCREEN$ | LOAD name DATA letter()",
    'Reads a file from the tape or the drive. "" takes the next one.',
    'CIRCLE 99,99,50: SAVE "pic" SCREEN$',
    'CLS: LOAD "pic" SCREEN$',
  ),
  topic(
    "VERIFY",
    "VERIFY name ...",
    "As LOAD, but only checks that the file matches memory.",
    'SAVE "udg" CODE USR "a",8: VERIFY "udg" CODE',
  ),
  topic(
    "MERGE",
    "MERGE name",
    "Adds a saved program's lines and variables to those in memory.",
    'SAVE "me": MERGE "me"',
  ),
];

export const OPERATORS: readonly Help[] = [
  topic(
    "AND",
    "value AND test",
    'The value if the test is not 0; else 0, or "" for a string.',
    'LET n=2: PRINT n;" cat";"s" AND n<>1',
  ),
  topic("OR", "value OR test", "1 if the test is not 0; else the value.", "PRINT 0 OR 5"),
  topic("NOT", "NOT test", "1 for 0, and 0 for any other number.", "PRINT NOT 1=2"),
  topic("TO", "string([first] TO [last])", "Slices a string.", 'PRINT "Sinclair"(4 TO 6)'),
  topic("FN", "FN letter[$](value,...)", "Calls a function made by DEF FN.", "DEF FN h(x)=x/2: PRINT FN h(9)"),
  topic("BIN", "BIN digits", "A number written in binary.", "PRINT BIN 11110000"),
  topic("AT", "AT row,column", "Moves the print position, to row 0 to 21 and column 0 to 31.", 'PRINT AT 10,14;"Here"'),
  topic("TAB", "TAB column", "Prints spaces up to a column.", 'PRINT "a";TAB 10;"b"'),
];

export const PROMPT_COMMANDS: readonly Help[] = [
  {
    name: "EDIT",
    forms: ["EDIT [line]"],
    help: "Brings a line down to be changed: the current one, if none is named.",
    example: '10 PRINT "a"\nEDIT 10',
  },
];
