// The library and the element as TypeScript sees them.

import { type RunResult, run } from "typein";
import "typein/console";

const result: RunResult = await run('10 PRINT "HELLO"', { dialect: "spectrum" });

const player = document.querySelector("typein-console");
player?.addEventListener("error", ({ detail }) => console.log(detail.message, result.screen));

export const game = <typein-console src="golf.bas" dialect="ts2068" controls />;
