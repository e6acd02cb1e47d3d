import { expect, test } from "vitest";
import { HeldKeys } from "../../src/devices/held-keys.ts";
import { parseKeyScript } from "../../src/devices/key-script.ts";
import { Keyboard } from "../../src/devices/keyboard.ts";
import { keysFromTerminal } from "../../src/devices/terminal-keys.ts";
import { Clock } from "../../src/engine/clock.ts";

/** What a program that scans every 50 ms sees, a character a scan. */
function scans(count, prepare) {
  const clock = new Clock();
  const keyboard = new Keyboard(clock);
  prepare(keyboard);
  return Array.from({ length: count }, (_, index) => {
    clock.skipTo(index * 50_000);
    return keyboard.scan().join("") || ".";
  }).join("");
}

test.each([
  ["ab", "....aa.....bb..."],
  ["{WAIT 0.5}a", "..........aa...."],
  ["{HOLD p 0.3}", "....pppppp......"],
  ["{{", "....{{.........."],
])("a script types %s patiently", (script, seen) =>
  expect(scans(16, ({ typist }) => typist.add(parseKeyScript(script)))).toBe(seen),
);

test("taps that fall between scans are each seen", () => {
  const tapTwice = (keyboard) => {
    for (const change of ["press", "release", "press", "release"]) keyboard[change]("d");
  };
  expect(scans(7, tapTwice)).toBe("dd.dd..");
});

test("terminal codes become keys", () => {
  expect(keysFromTerminal("a\r\x1b[A\x1bOP\x1b[19~\x1bp\x7f\x03\x01\x1b")).toEqual([
    "a",
    "ENTER",
    "UP",
    "F1",
    "F8",
    "ALT-P",
    "BACKSPACE",
    "BREAK",
    "CTRL-A",
    "ESC",
  ]);
});

test("a key that the terminal repeats is held down", () => {
  const changes = [];
  const held = new HeldKeys(({ kind }) => changes.push(kind));
  for (const wall of [0, 30, 60, 90]) held.arrive(["x"], wall);
  held.tick(150);
  expect(changes).toEqual(["press", "release", "press", "repeat", "repeat"]);
  held.tick(300);
  expect(changes.at(-1)).toBe("release");
});
