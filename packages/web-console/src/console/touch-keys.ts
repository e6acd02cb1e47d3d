import type { Key } from "@typein/interpreter/devices/keys.ts";
import type { FamilyName } from "@typein/interpreter/dialects/catalog.ts";
import type { Input } from "@typein/interpreter/session/run.ts";
import { create } from "./dom.ts";

interface Layout {
  /** Keys with spaces between them. A key of two characters gives the second when shifted. */
  readonly rows: readonly string[];
  /** The machine's other modifier, and the signs that it gives. */
  readonly second: string;
  readonly signs: Readonly<Record<string, Key>>;
}

const pairs = (text: string): Record<string, Key> =>
  Object.fromEntries(text.split(" ").map((pair) => [pair[0], pair.slice(1)]));

const LAYOUTS: Readonly<Record<FamilyName, Layout>> = {
  ti: {
    rows: [
      "1! 2@ 3# 4$ 5% 6^ 7& 8* 9( 0) =+",
      "q w e r t y u i o p /-",
      "a s d f g h j k l ;: ENTER",
      "SHIFT z x c v b n m ,< .> BACKSPACE",
      "BREAK SPACE FCTN",
    ],
    second: "FCTN",
    signs: pairs("w~ r[ t] u_ i? o' p\" a| f{ g} z\\ c`"),
  },
  sinclair: {
    rows: [
      "1 2 3 4 5 6 7 8 9 0",
      "q w e r t y u i o p",
      "a s d f g h j k l ENTER",
      "SHIFT z x c v b n m SYMBOL",
      "BREAK SPACE BACKSPACE",
    ],
    second: "SYMBOL",
    signs: pairs("1! 2@ 3# 4$ 5% 6& 7' 8( 9) 0_ r< t> o; p\" h^ j- k+ l= z: x£ c? v/ b* n, m."),
  },
  qbasic: {
    rows: [
      "1! 2@ 3# 4$ 5% 6^ 7& 8* 9( 0) -_ =+",
      "q w e r t y u i o p [{ ]}",
      "a s d f g h j k l ;: '\" ENTER",
      "SHIFT z x c v b n m ,< .> /? BACKSPACE",
      "ESC BREAK SPACE FN",
    ],
    second: "FN",
    signs: pairs("1F1 2F2 3F3 4F4 5F5 6F6 7F7 8F8 9F9 0F10 /\\"),
  },
};

const PAD = "LEFT UP DOWN RIGHT FIRE";
const FACES: Readonly<Record<string, string>> = {
  LEFT: "◀",
  UP: "▲",
  DOWN: "▼",
  RIGHT: "▶",
  BACKSPACE: "⌫",
  " ": "SPACE",
};

/** An on-screen keyboard in the machine's own layout, under a pad. A modifier holds for one key. */
export function touchKeys(family: FamilyName, give: (input: Input) => void): HTMLElement {
  const { rows, second, signs } = LAYOUTS[family];
  const relabels: (() => void)[] = [];
  let modifier: string | undefined;
  const setModifier = (name: string | undefined): void => {
    modifier = name;
    for (const relabel of relabels) relabel();
  };

  const keyButton = (cap: string): HTMLButtonElement => {
    const named = /^[A-Z]{2,}$/.test(cap);
    const isModifier = cap === "SHIFT" || cap === second;
    const keyNow = (): Key => {
      if (named) return cap === "SPACE" ? " " : cap;
      if (modifier === second)
        return signs[cap[0]] ?? (family === "qbasic" ? cap[0] : `${second}-${cap[0].toUpperCase()}`);
      return modifier === "SHIFT" ? (cap[1] ?? cap.toUpperCase()) : cap[0];
    };
    const element = create("button", {
      type: "button",
      tabindex: "-1",
      class: named && !PAD.includes(cap) ? "wide" : "",
    });
    relabels.push(() => {
      const face = keyNow().replace(/^[A-Z]+-(?=.)/, "");
      element.textContent = FACES[face] ?? (family === "ti" ? face.toUpperCase() : face);
      element.setAttribute("aria-label", face === " " ? "SPACE" : face);
      if (isModifier) element.setAttribute("aria-pressed", String(modifier === cap));
    });
    let down: Key | undefined;
    element.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      down = isModifier ? undefined : keyNow();
      if (down) give({ kind: "press", key: down });
      setModifier(isModifier && modifier !== cap ? cap : undefined);
    });
    for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
      element.addEventListener(type, () => {
        if (down) give({ kind: "release", key: down });
        down = undefined;
      });
    }
    return element;
  };

  const keyRows = [PAD, ...rows].map((row) =>
    create("div", { class: row === PAD ? "pad" : "" }, ...row.split(" ").map(keyButton)),
  );
  setModifier(undefined);
  return create(
    "div",
    { class: "keys", part: "keyboard", role: "group", "aria-label": "On-screen keyboard" },
    ...keyRows,
  );
}
