import type { Topic } from "../dialect.ts";
import { ENTRIES, formsOf } from "./builtins/index.ts";
import { nameOf } from "./syntax/forms.ts";

const command = (form: string, help: string, example: string): Topic => ({
  name: form.split(" ")[0],
  kind: "command",
  forms: [form],
  help,
  example,
});

const COMMANDS: readonly Topic[] = [
  command("LIST [first][-last]", "Shows the program, or the lines with these numbers.", '10 PRINT "Hi"\nLIST'),
  command(
    "DELETE first[-last]",
    "Removes lines. A line number alone removes that line.",
    "10 CLS\n20 BEEP\nDELETE 10\nLIST",
  ),
  command("NEW", "Forgets the program and its variables.", "10 CLS\nNEW\nLIST"),
  command("CONT", "Goes on after STOP or Break, with the variables as they are.", "10 STOP: PRINT n\nRUN\nn = 5\nCONT"),
  command('SAVE "name"', "Writes the program to the drive as text.", '10 CLS\nSAVE "FIRST"'),
  command('LOAD "name"', "Reads a program from the drive.", '10 CLS\nSAVE "FIRST"\nNEW\nLOAD "FIRST"\nLIST'),
];

/** Each name that an entry's forms start with gets a topic, and they share the entry's text. */
export function topics(): Topic[] {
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
