// What playing costs: a waiting game's share of a core, frames a second, the delay of a key, and memory.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { attach } from "../packages/interpreter/dist/index.js";

const SITE = join(import.meta.dirname, "../packages/web-console/dist");
const WATCH = 4000;
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const WAITING = {
  "ti-basic": '10 PRINT "KEY?"\n20 CALL KEY(0,K,S)\n30 IF S=0 THEN 20\n40 CALL HCHAR(1,1,K)\n50 GOTO 20',
  spectrum: '10 PRINT "KEY?"\n20 LET k$=INKEY$: IF k$="" THEN GO TO 20\n30 PRINT k$;: GO TO 20',
  qbasic: 'PRINT "KEY?"\nDO: k$ = INKEY$: IF k$ <> "" THEN PRINT k$;\nLOOP',
};

async function terminalShare(dialect) {
  const terminal = { cols: 100, rows: 30, write() {}, onData: () => ({ dispose() {} }) };
  const session = await attach(terminal, WAITING[dialect], { dialect });
  await sleep(2500);
  const before = process.cpuUsage();
  await sleep(WATCH);
  const { user, system } = process.cpuUsage(before);
  session.detach();
  return Number(((user + system) / WATCH / 10).toFixed(1));
}

async function openConsole(browser, attributes, text = "") {
  const page = await browser.newPage();
  await page.route("http://typein.test/**", (route) => {
    const { pathname } = new URL(route.request().url());
    const body = `<script type="module" src="typein-console.js"></script><typein-console autorun ${attributes}></typein-console>`;
    return pathname === "/"
      ? route.fulfill({
          contentType: "text/html",
          body: body.replace("></typein", `>${text.replaceAll("<", "&lt;")}</typein`),
        })
      : route.fulfill(existsSync(join(SITE, pathname)) ? { path: join(SITE, pathname) } : { status: 404 });
  });
  await page.addInitScript(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    window.painted = [];
    CanvasRenderingContext2D.prototype.putImageData = function (...args) {
      painted.push(performance.now());
      putImageData.apply(this, args);
    };
    addEventListener("keydown", () => Object.assign(window, { pressed: performance.now() }), true);
  });
  await page.goto("http://typein.test/");
  await sleep(3000);
  return page;
}

async function inBrowser(browser, dialect) {
  const page = await openConsole(browser, `dialect="${dialect}"`, WAITING[dialect]);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable");
  const busy = async () =>
    (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ProcessTime").value;
  const before = await busy();
  await sleep(WATCH);
  const share = Number(((((await busy()) - before) * 1e5) / WATCH).toFixed(1));
  await page.focus("typein-console");
  await page.keyboard.press("x");
  await sleep(400);
  const delay = await page.evaluate(() => Math.round(painted.find((time) => time > pressed) - pressed));
  await page.close();
  return { "browser, % of a core": share, "key to screen, ms": delay };
}

export async function reportPlay() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update"],
  });
  const rows = {};
  for (const dialect of Object.keys(WAITING))
    rows[dialect] = { "terminal, % of a core": await terminalShare(dialect), ...(await inBrowser(browser, dialect)) };
  console.table(rows);

  const animations = {
    "28 sprites": "10 FOR I=1 TO 28 :: CALL SPRITE(#I,42,2,I*6,9,3,20) :: NEXT I\n20 GOTO 20",
    "SCREEN 13":
      "SCREEN 13\nDO: n = (n + 1) MOD 320: LINE (n, 0)-(n, 199), n AND 127: LINE (n, 0)-STEP(0, 9), RND * 255: WAIT &H3DA, 8, 8: WAIT &H3DA, 8: LOOP",
  };
  for (const [name, text] of Object.entries(animations)) {
    const page = await openConsole(browser, "", text);
    await sleep(WATCH);
    console.log(
      `${name}: ${await page.evaluate((span) => (painted.filter((time) => time > performance.now() - span).length * 1000) / span, WATCH)} frames a second`,
    );
    await page.close();
  }

  // The page's own clock is wound on, so an hour of frames and keys takes a minute or two.
  const page = await openConsole(browser, 'src="programs/ti/meteors.bas" muted');
  const tools = await page.context().newCDPSession(page);
  const heap = () =>
    tools
      .send("HeapProfiler.collectGarbage")
      .then(() => tools.send("Runtime.getHeapUsage"))
      .then(({ usedSize }) => usedSize);
  const before = await heap();
  await page.evaluate(async () => {
    const screen = document.querySelector("typein-console").shadowRoot.querySelector(".screen");
    const waiting = [];
    window.requestAnimationFrame = (step) => waiting.push(step);
    await new Promise((resolve) => setTimeout(resolve, 300));
    for (let frame = 0, time = performance.now(); frame < 36_000; frame++, time += 100) {
      const key = ["ArrowLeft", " ", "ArrowRight"][(frame >> 1) % 3];
      screen.dispatchEvent(new KeyboardEvent(frame % 2 ? "keyup" : "keydown", { key, code: key }));
      for (const step of waiting.splice(0)) step(time);
    }
  });
  console.log(`An hour of play, five keys a second: ${(((await heap()) - before) / 2 ** 20).toFixed(1)} MB more`);
  await browser.close();
}
