import type { Topic } from "../../dialect.ts";
import type { Model } from "../model.ts";
import type { BuiltinFunction, Command, Help } from "./builtin.ts";
import { CONTROL_COMMANDS, ERROR_COMMANDS } from "./control.ts";
import { GRAPHICS_COMMANDS, GRAPHICS_FUNCTIONS } from "./graphics.ts";
import { KEY_COMMANDS, KEY_FUNCTIONS } from "./keys.ts";
import { OPERATORS, PROMPT_COMMANDS, STATEMENTS } from "./language.ts";
import { MATHS_COMMANDS, MATHS_FUNCTIONS } from "./maths.ts";
import { MEMORY_COMMANDS, MEMORY_FUNCTIONS } from "./memory.ts";
import { SCREEN_COMMANDS } from "./screen.ts";
import { SOUND_COMMANDS } from "./sound.ts";
import { STRING_FUNCTIONS } from "./strings.ts";

export const FUNCTIONS: readonly BuiltinFunction[] = [
  ...MATHS_FUNCTIONS,
  ...STRING_FUNCTIONS,
  ...GRAPHICS_FUNCTIONS,
  ...KEY_FUNCTIONS,
  ...MEMORY_FUNCTIONS,
];

export const COMMANDS: readonly Command[] = [
  ...CONTROL_COMMANDS,
  ...ERROR_COMMANDS,
  ...MATHS_COMMANDS,
  ...SCREEN_COMMANDS,
  ...GRAPHICS_COMMANDS,
  ...KEY_COMMANDS,
  ...SOUND_COMMANDS,
  ...MEMORY_COMMANDS,
];

const commands = new Map(COMMANDS.map((command) => [command.name, command]));
const functions = new Map(FUNCTIONS.map(({ name }) => [name, FUNCTIONS.filter((other) => other.name === name)]));

export const commandNamed = (name: string): Command => commands.get(name) as Command;

/** USR has one form for a number and one for a string. */
export const functionsNamed = (name: string): readonly BuiltinFunction[] => functions.get(name) ?? [];

export function topicsOf(model: Model): Topic[] {
  const topics = new Map<string, Topic>();
  const add = (kind: Topic["kind"], entries: readonly Help[]): void => {
    for (const { name, forms, help, example, only } of entries) {
      if (only && only !== model.name) continue;
      // Forms that begin with one keyword share its topic.
      const keyword = name.replace(/^(ON ERR|INKEY\$).+/, "$1");
      const first = topics.get(keyword);
      topics.set(
        keyword,
        first
          ? { ...first, forms: [...first.forms, ...forms], help: `${first.help} ${help}` }
          : { name: keyword, kind, forms, help, example },
      );
    }
  };
  add("statement", [...STATEMENTS, ...COMMANDS]);
  add("function", FUNCTIONS);
  add("operator", OPERATORS);
  add("command", PROMPT_COMMANDS);
  return [...topics.values()];
}
