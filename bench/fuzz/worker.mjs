// Anything but a result or a LoadError is a fault: the command would exit with status 70.

import { parentPort, workerData } from "node:worker_threads";
import { LoadError, parse, run } from "../../packages/interpreter/dist/index.js";
import { Dice } from "./mutations.mjs";
import { TARGETS } from "./targets.mjs";

const { target, seed, first, until } = workerData;
const LIMITS = { seconds: 20, timeout: 0.25, keys: '1{ENTER}A,"B{ENTER}' };

for (let number = first; Date.now() < until; number++) {
  const { input, ...options } = TARGETS[target](new Dice(seed * 10_000_019 + number));
  parentPort.postMessage({ number, input, options });
  try {
    if (number % 16 === 0) JSON.stringify(await parse(input, options));
    await run(input, { ...LIMITS, ...options });
  } catch (error) {
    if (!(error instanceof LoadError)) parentPort.postMessage({ fault: error?.message ?? JSON.stringify(error) });
  }
}
