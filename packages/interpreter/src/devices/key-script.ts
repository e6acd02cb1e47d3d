import { SECOND } from "../engine/clock.ts";
import { isCharacter, KEY_NAMES, type Key, splitKey } from "./keys.ts";

export type ScriptStep =
  | { readonly kind: "press"; readonly key: Key }
  | { readonly kind: "hold"; readonly key: Key; readonly duration: number }
  | { readonly kind: "wait"; readonly duration: number };

export class KeyScriptError extends Error {}

const ALIASES: Readonly<Record<string, Key>> = {
  SPACE: " ",
  RETURN: "ENTER",
  ESCAPE: "ESC",
  DEL: "DELETE",
  INS: "INSERT",
  BS: "BACKSPACE",
  PGUP: "PAGEUP",
  PGDN: "PAGEDOWN",
};

/** Reads a script such as `Bob{ENTER}{WAIT 2}{HOLD p 1.5}`. */
export function parseKeyScript(script: string): ScriptStep[] {
  return [...script.matchAll(/\{\{|\{(HOLD \} [^}]*|[^}]*)(\}?)|[^{]+/g)].flatMap((match) => {
    const [text, inside, closed] = match;
    if (inside === undefined) return stepsForText(text === "{{" ? "{" : text);
    const place = `at character ${match.index + 1} of the key script`;
    if (!closed) throw new KeyScriptError(`The { ${place} is never closed. Write {{ for a brace.`);
    const step = namedStep(inside);
    if (!step) throw new KeyScriptError(`${text} ${place} is not a key, {WAIT seconds} or {HOLD key seconds}.`);
    return [step];
  });
}

/** Plain text as key presses, a line end being Enter. */
export function stepsForText(text: string): ScriptStep[] {
  const named: Readonly<Record<string, Key>> = { "\n": "ENTER", "\t": "TAB", "\x1b": "ESC", "\b": "BACKSPACE" };
  return [...text.replace(/\r\n?/g, "\n")].map((character) => ({ kind: "press", key: named[character] ?? character }));
}

function namedStep(inside: string): ScriptStep | undefined {
  const [, verb, held, seconds] = /^(?:(WAIT)|HOLD (.+?)) +(\d+\.?\d*|\.\d+)$/i.exec(inside) ?? [];
  if (verb) return { kind: "wait", duration: Number(seconds) * SECOND };
  const key = keyNamed(held ?? inside);
  if (key === undefined) return undefined;
  return held ? { kind: "hold", key, duration: Number(seconds) * SECOND } : { kind: "press", key };
}

function keyNamed(name: string): Key | undefined {
  if (isCharacter(name)) return name;
  const { modifier, base } = splitKey(name.toUpperCase());
  const key = ALIASES[base] ?? base;
  if (!KEY_NAMES.has(key) && !isCharacter(key)) return undefined;
  return modifier ? `${modifier}-${key}` : key;
}
