// MS-DOS QBasic 1.1. A listing goes through syntax/ and lowering/ to the engine's IR. Each statement and function is
// declared once under builtins/; runtime/ has the values that they work on, and pc/ the computer that they drive.

import { byPlace, type Flaw, type Grammar, type Problem } from "../../syntax/grammar.ts";
import type { Dialect, Topic } from "../dialect.ts";
import { ENTRIES, formsOf } from "./builtins/index.ts";
import { HIGHEST_LINE_NUMBER } from "./lowering/outline.ts";
import { checkProgram } from "./lowering/program.ts";
import { Pc } from "./machine.ts";
import { COMMANDS } from "./prompt.ts";
import { Fault } from "./syntax/ast.ts";
import { nameOf } from "./syntax/forms.ts";
import { lexemes } from "./syntax/lexer.ts";
import { isContinued, parseLine, parseListing } from "./syntax/parser.ts";
import { RESERVED } from "./syntax/vocabulary.ts";

const flawFrom = ({ message, hint, column }: Fault): Flaw => ({
  column: column || 1,
  message: hint ? `${message}. ${hint}` : message,
});

const problemFrom = (fault: Fault): Problem => ({ line: fault.row, ...flawFrom(fault) });

const grammar: Grammar = {
  numbered: false,
  highestLineNumber: HIGHEST_LINE_NUMBER,
  words: [...RESERVED].sort(),
  lexemes,
  flawOf(line) {
    const parsed = parseLine(line, 0);
    return parsed instanceof Fault && !isContinued(line) ? flawFrom(parsed) : undefined;
  },
  check(source) {
    const { faults, warnings } = checkProgram(source);
    return [
      ...faults.map(problemFrom),
      ...warnings.map((warning) => ({ ...problemFrom(warning), warning: true })),
    ].sort(byPlace);
  },
  parse: (source) => parseListing(source).lines,
};

/** Each name that an entry's forms start with gets a topic, and they share the entry's text. */
function topics(): Topic[] {
  const builtins = ENTRIES.flatMap((entry) => {
    const named = formsOf(entry).filter(({ form }) => nameOf(form));
    const forms = named.map(({ form }) => form);
    const kinds = new Map(
      named.toReversed().map(({ form, returns }) => [nameOf(form), returns ? "function" : "statement"] as const),
    );
    return [...kinds].map(([name, kind]): Topic => ({ name, kind, forms, help: entry.help, example: entry.example }));
  });
  return [...builtins, ...COMMANDS];
}

export const qbasic: Dialect = {
  name: "qbasic",
  grammar,
  topics,
  createMachine: ({ source }, devices, backend) => new Pc(source, devices, backend),
};
