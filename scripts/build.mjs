// Builds the library, the command, the element and the playground. Each bundle carries what it depends on.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "tsdown";

const INTERPRETER = "packages/interpreter";
const WEB = "packages/web-console";
const SITE = `${WEB}/dist`;

const [ENDED, WAITING] = [0, 3];
const WARM_UPS = ["ti/lander.bas", "sinclair/golf.bas", "qbasic/snake.bas", "pages/guess-the-star.txt"];

const bundledPackages = new Set();
const notePackages = {
  name: "note-packages",
  generateBundle(_, bundle) {
    for (const id of Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? [])) {
      const [folder] = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? [];
      if (folder) bundledPackages.add(folder.replace("\0", ""));
    }
  },
};

/** Only the playground and the reference pages show help, so a page that embeds the console does without it. */
const withoutHelp = {
  name: "without-help",
  transform(code, id) {
    if (!/[\\/]dialects[\\/].*(?<!\.d)\.ts$/.test(id)) return undefined;
    const spans = [];
    JSON.stringify(this.parse(code, { lang: "ts" }), (_, node) => {
      if (
        node?.type !== "Property" ||
        node.method ||
        !["help", "example", "topics"].includes(node.key.name) ||
        node.value.type === "Identifier"
      )
        return typeof node === "bigint" ? 0 : node;
      spans.push(node.value);
      return undefined;
    });
    return spans
      .sort((a, b) => b.start - a.start)
      .reduce((text, { start, end }) => `${text.slice(0, start)}""${text.slice(end)}`, code);
  },
};

/** Our grammars are fixed by the time they are bundled, so chevrotain's checks of them are dead weight. */
const withoutGrammarChecks = {
  name: "without-grammar-checks",
  transform(code, id) {
    if (!id.includes("chevrotain")) return undefined;
    if (id.endsWith("lexer_public.js")) return code.replaceAll("this.config.skipValidations === false", "false");
    if (!id.endsWith("checks.js")) return undefined;
    return [...code.matchAll(/^export function (\w+)/gm)]
      .map(([, name]) => `export const ${name} = () => [];`)
      .join("\n");
  },
};

const PLUGINS = [notePackages, withoutGrammarChecks];

const bundle = (entry, outDir, options = {}) =>
  build({
    config: false,
    entry,
    outDir,
    format: "esm",
    platform: "browser",
    target: "es2023",
    fixedExtension: false,
    clean: false,
    dts: false,
    minify: true,
    logLevel: "error",
    deps: { alwaysBundle: [/./], onlyBundle: false },
    plugins: PLUGINS,
    outputOptions: { chunkFileNames: "parts/[name]-[hash].js" },
    ...options,
  });

/** CommonJS, which starts sooner and lets the launcher keep bytecode. Running some programs makes that. */
async function buildCommand() {
  const folder = `${INTERPRETER}/dist/cli`;
  const outputOptions = {
    entryFileNames: "[name].js",
    chunkFileNames: "[name]-[hash].js",
    dynamicImportInCjs: false,
    strict: true,
  };
  for (const [name, file] of Object.entries({ command: "command.ts", typein: "launcher.ts" }))
    await bundle({ [name]: `${INTERPRETER}/src/cli/${file}` }, folder, {
      platform: "node",
      format: "cjs",
      outputOptions,
    });
  writeFileSync(`${folder}/package.json`, '{ "type": "commonjs" }\n');
  for (const file of WARM_UPS) {
    const args = [`${folder}/typein.js`, "run", `programs/${file}`, "--seconds", "20", "--keys", "1{ENTER} 5{ENTER}"];
    const { status, stderr } = spawnSync(process.execPath, args, {
      env: { ...process.env, TYPEIN_SAVE_BYTECODE: "1" },
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (![ENDED, WAITING].includes(status)) throw new Error(`The command cannot run ${file}: ${stderr}`);
  }
}

function writeNotices() {
  const notices = [...bundledPackages].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
  });
  for (const folder of [`${INTERPRETER}/dist`, SITE])
    writeFileSync(`${folder}/THIRD-PARTY-NOTICES.txt`, notices.join(`\n${"-".repeat(78)}\n`));
}

/** Copies the bundled programs to the site, and runs each for its picture. */
async function writeGallery() {
  const { run } = await import(pathToFileURL(`${INTERPRETER}/dist/index.js`));
  const { encode } = await import("fast-png");
  cpSync("programs", `${SITE}/programs`, { recursive: true });
  const gallery = [];
  for (const family of ["ti", "sinclair", "qbasic"].filter((name) => existsSync(`programs/${name}/programs.json`))) {
    const read = (file) => readFileSync(`programs/${family}/${file}`);
    for (const program of JSON.parse(read("programs.json"))) {
      const files = Object.fromEntries((program.needs ?? []).map((file) => [file, read(file)]));
      const { width, height, pixels, palette } = (
        await run(read(program.file), { ...program.poster, dialect: program.dialect, files })
      ).picture;
      const colours = palette.map((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
      writeFileSync(
        `${SITE}/programs/${family}/${program.file}.png`,
        encode({ width, height, data: pixels, channels: 1, palette: colours }),
      );
      gallery.push({ ...program, folder: `programs/${family}/` });
    }
  }
  writeFileSync(`${SITE}/gallery.json`, JSON.stringify(gallery));
}

/** The worker keeps every file of this build, under a name that changes with their contents. */
function writeOfflineWorker() {
  const files = readdirSync(SITE, { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => statSync(join(SITE, file)).isFile() && !/^(parts\/|typein-console|offline)/.test(file));
  const version = files
    .reduce((hash, file) => hash.update(readFileSync(join(SITE, file))), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
  const worker = readFileSync(`${SITE}/offline.js`, "utf8");
  writeFileSync(`${SITE}/offline.js`, `const BUILD=${JSON.stringify({ version, files })};${worker}`);
}

for (const folder of [`${INTERPRETER}/dist`, SITE]) rmSync(folder, { recursive: true, force: true });
// Type declarations take most of the time, and the playground does not need them.
const types = process.argv.includes("--no-types") ? {} : { dts: { tsconfig: "tsconfig.json" } };
await bundle(`${INTERPRETER}/src/index.ts`, `${INTERPRETER}/dist`, types);
await buildCommand();
await bundle(`${WEB}/src/console/typein-console.ts`, SITE, { ...types, plugins: [...PLUGINS, withoutHelp] });
await bundle(`${WEB}/src/console/standalone.ts`, SITE, { outputOptions: { codeSplitting: false } });
await bundle(`${WEB}/src/playground/playground.ts`, `${SITE}/playground`, { outputOptions: {} });
await bundle(`${WEB}/src/playground/offline.ts`, SITE);
cpSync(`${WEB}/src/playground/static`, SITE, { recursive: true });
writeNotices();
await writeGallery();
writeOfflineWorker();
