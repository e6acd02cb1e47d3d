import type { FamilyName } from "@typein/interpreter/dialects/catalog.ts";
import { create } from "../console/dom.ts";

type Entry = readonly [keys: string, meaning: string];

const MACHINE_KEYS: Readonly<Record<FamilyName, readonly Entry[]>> = {
  ti: [
    ["Arrows", "E, S, D, X and joystick 1"],
    ["Space", "fire"],
    ["F1–F9", "FCTN-1 to FCTN-9"],
    ["Alt", "FCTN"],
    ["F12", "ALPHA LOCK, down at first"],
  ],
  sinclair: [
    ["Arrows", "5, 6, 7, 8 and the joystick"],
    ["Shift", "CAPS SHIFT"],
  ],
  qbasic: [["Mouse", "the PC's mouse"]],
};

const EVERYWHERE: readonly Entry[] = [
  ["Ctrl+C", "BREAK"],
  ["Ctrl+F", "hold to hurry"],
  ["Tab", "leave the screen"],
  ["Ctrl+Enter", "run"],
  ["F9", "breakpoint"],
  ["Ctrl+click", "go to a jump's line"],
];

export function keyGuide(family: FamilyName, programKeys: string | undefined): HTMLElement[] {
  const entries = [...MACHINE_KEYS[family], ...EVERYWHERE].map(([keys, meaning]) =>
    create("li", {}, create("kbd", {}, keys), ` ${meaning}`),
  );
  return [...(programKeys ? [create("p", {}, programKeys)] : []), create("ul", { class: "guide" }, ...entries)];
}
