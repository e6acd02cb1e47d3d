// Help for statements and commands. Functions and subprograms carry their own.

import type { Topic } from "../dialect.ts";
import { numberedExample, topicOf } from "./builtins/builtin.ts";
import { FUNCTIONS, SUBPROGRAMS } from "./builtins/index.ts";
import type { Edition } from "./edition.ts";

/** Forms are separated by " | ", and one that starts with + is Extended BASIC's alone. */
type Row = readonly [forms: string, help: string, example: string];

const STATEMENTS: readonly Row[] = [
  [
    "LET variable=value | +LET variable,...=value",
    "Gives a variable a value. The word LET may be left out.",
    "LET A=7\nPRINT A",
  ],
  [
    "PRINT [#file[,REC n]:]items | +PRINT [#file,]USING image:values",
    "Prints on the bottom row, or to a file. A semicolon joins items, a comma moves to the next half, and a colon starts a line.",
    'PRINT "A";1,"B":"C"',
  ],
  [
    "DISPLAY items | +DISPLAY [AT(row,column)] [BEEP] [ERASE ALL] [SIZE(n)]:[USING image:]items",
    "Like PRINT. In Extended BASIC it can write anywhere, without scrolling.",
    'DISPLAY "HELLO"',
  ],
  ["TAB(column)", "In PRINT, moves to a column.", 'PRINT TAB(10);"HERE"'],
  [
    "INPUT [prompt$:]variables | INPUT #file[,REC n]:variables",
    "Asks for values with commas between them, or reads them from a file.",
    'INPUT "NAME? ":N$\nPRINT "HELLO ";N$',
  ],
  [
    "+LINPUT [prompt$:]variable$ | +LINPUT #file[,REC n]:variable$",
    "Reads a whole line, commas and quotes included.",
    'LINPUT "SAY: ":L$ :: PRINT L$',
  ],
  [
    "+ACCEPT [AT(row,column)] [VALIDATE(kinds)] [BEEP] [ERASE ALL] [SIZE(n)]:variable",
    "Reads one value anywhere on the screen. A negative SIZE keeps what is there as the default.",
    'ACCEPT AT(5,5)VALIDATE("YN")SIZE(1):A$',
  ],
  [
    "+IMAGE format",
    "A format for USING: # stands for a digit or letter, and ^^^^ for an exponent.",
    "IMAGE $###.##\nPRINT USING 100:9.5",
  ],
  [
    "IF test THEN line [ELSE line] | +IF test THEN statements [ELSE statements]",
    "Chooses what to do. Any number but 0 is true.",
    'IF 2>1 THEN 120\nPRINT "NO"\nPRINT "YES"',
  ],
  ["GOTO line", "Goes to a line. GO TO is the same.", 'GOTO 120\nPRINT "NO"\nPRINT "YES"'],
  ["GOSUB line", "Goes to a line, and comes back at RETURN.", 'GOSUB 120\nSTOP\nPRINT "HERE"\nRETURN'],
  [
    "RETURN | +RETURN NEXT | +RETURN line",
    "Goes back to the last GOSUB. After a trapped error it tries the statement again, or goes on elsewhere.",
    "GOSUB 120\nSTOP\nRETURN",
  ],
  [
    "ON n GOTO lines | ON n GOSUB lines | +ON ERROR line | +ON ERROR STOP | +ON WARNING PRINT, STOP or NEXT | +ON BREAK STOP or NEXT",
    "Goes to the nth line of a list, or says what an event does.",
    'ON 2 GOTO 110,120\nPRINT "ONE"\nPRINT "TWO"',
  ],
  [
    "FOR counter=first TO last [STEP n]",
    "Repeats the lines up to NEXT. It may run no pass at all.",
    "FOR I=1 TO 3\nPRINT I\nNEXT I",
  ],
  ["NEXT counter", "Ends a FOR loop.", "FOR I=1 TO 3\nNEXT I"],
  ["END", "Ends the program.", "END"],
  ["STOP", "Ends the program, as END does.", "STOP"],
  ["REM text | +! text", "A remark. With ! it can follow a statement.", "REM NOTHING HAPPENS"],
  ["DIM name(bounds),...", "Makes an array. One that has no DIM goes up to 10.", "DIM A(20),B$(3,3)"],
  ["OPTION BASE 0 or 1", "Sets the lowest subscript of every array.", "OPTION BASE 1"],
  ["DEF name[(parameter)]=value", "Defines a function.", "DEF CUBE(X)=X*X*X\nPRINT CUBE(3)"],
  ["DATA items", "Holds values for READ.", "DATA 1,TWO\nREAD A,B$"],
  ["READ variables", "Takes the next values from DATA.", "DATA 1,TWO\nREAD A,B$\nPRINT A;B$"],
  [
    "RESTORE [line] | RESTORE #file[,REC n]",
    "Says where READ goes on from, or goes back in a file.",
    "DATA 1\nREAD A\nRESTORE\nREAD B",
  ],
  ["RANDOMIZE [seed]", "Starts RND on another sequence.", "RANDOMIZE\nPRINT RND"],
  ["CALL name[(arguments)]", "Runs a subprogram.", "CALL CLEAR"],
  [
    "+SUB name[(parameters)]",
    "Starts a subprogram, after the main program. It can change the variables it is given, and keeps its own between calls.",
    "CALL TWICE(4)\nSUB TWICE(N) :: PRINT 2*N :: SUBEND",
  ],
  ["+SUBEND", "Ends a subprogram.", "CALL T\nSUB T :: SUBEND"],
  ["+SUBEXIT", "Leaves a subprogram early.", "CALL T\nSUB T :: SUBEXIT :: SUBEND"],
  [
    "OPEN #file:device$[,options]",
    "Opens DSK1.NAME, CS1, PIO or RS232. Options: SEQUENTIAL or RELATIVE; DISPLAY or INTERNAL; INPUT, OUTPUT, UPDATE or APPEND; FIXED n or VARIABLE n.",
    'OPEN #1:"PIO"\nPRINT #1:"ON PAPER"\nCLOSE #1',
  ],
  ["CLOSE #file[:DELETE]", "Closes a file.", 'OPEN #1:"DSK1.NOTES"\nCLOSE #1:DELETE'],
  ["DELETE device$", "Removes a file.", 'DELETE "DSK1.NOTES"'],
  ["TRACE", "Prints each line's number as it runs.", "TRACE\nA=1"],
  ["UNTRACE", "Ends TRACE.", "UNTRACE"],
  ["BREAK [lines]", "Stops now, or once before each of the lines. CONTINUE goes on.", "BREAK 110\nA=1"],
  ["UNBREAK [lines]", "Removes breakpoints.", "UNBREAK"],
  ["+AND", "The bits that two 16-bit numbers share. OR, XOR and NOT work in the same way.", "PRINT 6 AND 3"],
];

const COMMANDS: readonly Row[] = [
  ['RUN [line] | +RUN "device"', "Runs the program. In Extended BASIC it is a statement too.", '100 PRINT "HI"\nRUN'],
  ['LIST ["PIO":][first][-last]', "Shows the program, or prints it.", "100 END\nLIST"],
  ["NEW", "Forgets the program.", "NEW"],
  ["CONTINUE", "Goes on after a breakpoint. CON is enough.", "100 BREAK\nRUN\nCON"],
  ["NUMBER [first][,step]", "Types line numbers for you, until a line is left empty. NUM is enough.", "NUM\nEND\n"],
  ["RESEQUENCE [first][,step]", "Numbers the lines afresh, and the jumps with them. RES is enough.", "5 GOTO 5\nRES"],
  ["EDIT line", "Brings a line back to be changed.", "100 END\nEDIT 100"],
  ["SAVE device | +SAVE device,MERGE", "Saves the program on the drive.", "100 END\nSAVE DSK1.MINE"],
  ["OLD device", "Loads a program from the drive.", "100 END\nSAVE DSK1.MINE\nOLD DSK1.MINE"],
  ["+MERGE device", "Adds a saved program's lines to this one.", "100 END\nSAVE DSK1.PART,MERGE\nMERGE DSK1.PART"],
  ["+SIZE", "Shows about how much memory is free.", "SIZE"],
];

export function topicsOf(edition: Edition): Topic[] {
  const extended = edition === "extended";
  const fromRows = (rows: readonly Row[], kind: "statement" | "command"): Topic[] =>
    rows.flatMap(([allForms, help, example]) => {
      const forms = allForms
        .split(" | ")
        .filter((form) => extended || form[0] !== "+")
        .map((form) => form.replace(/^\+/, ""));
      const name = forms[0]?.split(/[ (]/)[0];
      return name
        ? [{ name, kind, forms, help, example: kind === "command" ? example : numberedExample(example) }]
        : [];
    });
  return [
    ...fromRows(STATEMENTS, "statement"),
    ...[...FUNCTIONS[edition].values()].map((builtin) => topicOf(builtin, "function", extended)),
    ...[...SUBPROGRAMS[edition].values()].map((builtin) => topicOf(builtin, "subprogram", extended)),
    ...fromRows(COMMANDS, "command"),
  ];
}
