import { byId } from "./page.ts";

const PANELS: readonly string[] = ["keys", "debugger", "drive", "printer"];

export function showPanel(shown: string): void {
  for (const name of PANELS) {
    byId(name).hidden = name !== shown;
    byId(`tab-${name}`).setAttribute("aria-selected", String(name === shown));
    byId(`tab-${name}`).tabIndex = name === shown ? 0 : -1;
  }
}

export function wirePanels(): void {
  for (const [index, name] of PANELS.entries()) {
    // A panel scrolls, so the keyboard must be able to reach it.
    byId(name).tabIndex = 0;
    byId(`tab-${name}`).onclick = () => showPanel(name);
    byId(`tab-${name}`).onkeydown = ({ key }) => {
      const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
      const next = PANELS[(index + step + PANELS.length) % PANELS.length];
      showPanel(next);
      byId(`tab-${next}`).focus();
    };
  }
  showPanel(PANELS[0]);
}
