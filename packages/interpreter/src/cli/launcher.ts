#!/usr/bin/env node
// What the installed command starts with. It loads the command's parts with the bytecode that the build saved beside
// them, since compiling them afresh would be a third of a short run. Any other version of Node just compiles them.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

/** The build sets this while it runs a few programs. */
const saving = process.env.TYPEIN_SAVE_BYTECODE !== undefined;
const requireFromNode = createRequire(__filename);
const parts = new Map<string, { exports: unknown }>();

function savedBytecode(path: string): Buffer | undefined {
  try {
    return readFileSync(`${path}.bytecode`);
  } catch {
    return undefined;
  }
}

function requirePart(name: string): unknown {
  if (!name.startsWith("./")) return requireFromNode(name);
  const known = parts.get(name);
  if (known) return known.exports;
  const [path, part] = [join(__dirname, name), { exports: {} }];
  const source = `(function(exports,require,module,__dirname,__filename){${readFileSync(path, "utf8")}\n})`;
  const script = new Script(source, { filename: path, cachedData: savedBytecode(path) });
  if (saving) process.on("exit", () => writeFileSync(`${path}.bytecode`, script.createCachedData()));
  parts.set(name, part);
  script.runInThisContext()(part.exports, requirePart, part, __dirname, path);
  return part.exports;
}

requirePart("./command.js");
