import "typein/console";
import listing from "../hello.bas?raw";

const player = document.querySelector("typein-console");
await player.load(listing);
player.run();
