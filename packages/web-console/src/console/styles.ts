const CSS = `
:host { display: grid; grid-template-columns: 100%; width: 100%; max-width: var(--typein-width, 40rem); contain: content; }
:host([hidden]) { display: none; }
:host(:fullscreen) { max-width: none; }
.frame {
  all: initial; display: flex; flex-direction: column; min-height: 0; overflow: hidden; direction: ltr;
  border-radius: var(--typein-radius, 8px); background: var(--typein-background, #16181d);
  color: var(--typein-color, #f2f3f5); font: 14px/1.4 var(--typein-font, system-ui, sans-serif);
}
[hidden] { display: none !important; }
.stage { position: relative; flex: auto; aspect-ratio: 4 / 3; min-height: 0; }
.screen { position: absolute; inset: 0; display: flex; align-items: center; justify-content: center; overflow: hidden; outline: none; }
.screen:focus-visible::after { content: ""; position: absolute; inset: 0; border: 2px solid var(--typein-accent, #ffc857); border-radius: inherit; pointer-events: none; }
canvas, .poster { image-rendering: pixelated; flex: none; }
.poster { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; background: inherit; }
.reader { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); white-space: pre; }
button { font: inherit; color: inherit; border: 0; cursor: pointer; touch-action: manipulation; }
button:focus-visible { outline: 2px solid var(--typein-accent, #ffc857); outline-offset: -2px; }
.icon { width: 18px; height: 18px; fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }
.icon.play { fill: currentColor; }
.start { position: absolute; inset: 0; display: grid; place-items: center; width: 100%; background: #0003; }
.start .icon { width: 30px; height: 30px; padding: 20px; border-radius: 50%; color: #16181d; background: var(--typein-accent, #ffc857); box-shadow: 0 2px 14px #0006; }
.start:hover .icon { scale: 1.06; }
.message { position: absolute; inset: auto 0 0; margin: 0; padding: 8px 12px; background: #16181d; color: #f2f3f5; overflow-wrap: anywhere; }
.message.error { border-top: 2px solid #ff7b72; }
.controls { display: flex; padding: 2px; }
.controls button { display: grid; place-items: center; width: 40px; height: 36px; border-radius: 6px; background: none; }
.controls button:hover { background: #fff2; }
.controls .apart { margin-left: auto; }
.keys { display: grid; gap: 4px; padding: 6px; user-select: none; -webkit-user-select: none; }
.keys div { display: flex; gap: 3px; }
.keys button { flex: 1 1 0; min-width: 0; height: 38px; padding: 0; border-radius: 5px; font-size: 13px; background: #343842; color: #f2f3f5; touch-action: none; }
.keys button.wide { flex-grow: 1.9; font-size: 11px; }
.keys button:active, .keys button[aria-pressed="true"] { background: var(--typein-accent, #ffc857); color: #16181d; }
.keys .pad button { height: 48px; font-size: 16px; }
`;

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet needs no `unsafe-inline`. */
export function consoleStyles(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(CSS);
  }
  return sheet;
}
