import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, folderWith } from "../support/command.ts";

/** The command in a real pseudo-terminal, inside a shell that then reports the terminal's mode. */
function inTerminal(args, files) {
  const { folder } = folderWith(files);
  const script = `"${process.execPath}" "${COMMAND}" ${args}; echo "status $?"; stty -a | grep -o -- '-*icanon'`;
  const env = { ...process.env, NO_COLOR: "", COLORTERM: "truecolor" };
  const shell = spawn("sh", ["-c", script], { cols: 90, rows: 30, cwd: folder, env });
  const terminal = new xterm.Terminal({ cols: 90, rows: 30, allowProposedApi: true });
  shell.onData((data) => terminal.write(data));
  onTestFinished(() => shell.kill());
  const { buffer } = terminal;
  const text = () =>
    Array.from({ length: buffer.active.length }, (_, row) => buffer.active.getLine(row).translateToString(true)).join(
      "\n",
    );
  const shows = (pattern) => expect.poll(text, { timeout: 30_000 }).toMatch(pattern);
  return { shell, buffer, shows };
}

test("the prompt: type, run, break, look, go on and leave", async () => {
  const { shell, buffer, shows } = inTerminal("--dialect ti-basic --speed 20");
  await shows(/TI BASIC READY/);
  expect(buffer.active.getLine(0).getCell(0).getBgColor()).toBe(0x42ebf5);
  shell.write('10 n=n+1\r20 if q=0 then 10\r30 print "out"\rrun\r');
  await expect.poll(() => buffer.active.getLine(0).getCell(0).getBgColor(), { timeout: 30_000 }).toBe(0x5edc78);
  shell.write("\x03");
  await shows(/BREAKPOINT AT [12]0/);
  shell.write("q=n\rcon\r");
  await shows(/OUT[\s\S]*DONE/);
  shell.write("\x04");
  await shows(/status 0\nicanon/);
  expect(buffer.active.type).toBe("normal");
});

test("an arrow key reaches the joystick, and an error restores the terminal", async () => {
  const game = '10 PRINT "GO"\n20 CALL JOYST(1,X,Y)\n30 IF X=0 THEN 20\n40 CALL HCHAR(X,1,42)';
  const { shell, shows } = inTerminal("run game.bas", { "game.bas": game });
  await shows(/GO/);
  shell.write("\x1b[D");
  await shows(/BAD VALUE in line 40\. The row is -4[\s\S]*status 1\nicanon/);
});
