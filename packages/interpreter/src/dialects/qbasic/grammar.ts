import { byPlace, type Flaw, type Grammar, type Problem } from "../../syntax/grammar.ts";
import { HIGHEST_LINE_NUMBER } from "./lowering/outline.ts";
import { checkProgram } from "./lowering/program.ts";
import { Fault } from "./syntax/ast.ts";
import { lexemes } from "./syntax/lexer.ts";
import { isContinued, parseLine, parseListing } from "./syntax/parser.ts";
import { RESERVED } from "./syntax/vocabulary.ts";

const flawFrom = ({ message, hint, column }: Fault): Flaw => ({
  column: column || 1,
  message: hint ? `${message}. ${hint}` : message,
});

const problemFrom = (fault: Fault): Problem => ({ line: fault.row, ...flawFrom(fault) });

export const grammar: Grammar = {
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
