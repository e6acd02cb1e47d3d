type Child = Node | string | false | undefined;

/** Makes an element. Children that are strings are always text, never markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(
  label: Child,
  press: () => unknown,
  attributes: Readonly<Record<string, string>> = {},
): HTMLButtonElement {
  const element = create("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", press);
  return element;
}

/** Outlines on a grid of 16. */
const ICONS = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M5 3v10M11 3v10",
  stop: "M4 4h8v8H4z",
  restart: "M3 8a5 5 0 1 0 1.6-3.7L3 6M3 2.5V6h3.5",
  sound: "M2 6v4h2.5L8 13V3L4.5 6zM11 5.5a3.5 3.5 0 0 1 0 5",
  muted: "M2 6v4h2.5L8 13V3L4.5 6zM11 6l3.5 4M14.5 6L11 10",
  expand: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  keyboard: "M1.5 4h13v8h-13zM5 9.5h6M4 6.5h.1M6.7 6.5h.1M9.3 6.5h.1M12 6.5h.1",
  camera: "M2 5h2.5l1-2h5l1 2H14v8H2zM8 7a1.9 1.9 0 1 0 .01 0",
  forward: "M2 4v8l5.5-4zM8.5 4v8L14 8z",
} as const;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): SVGElement {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", `icon ${name}`);
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function setIcon(target: HTMLElement, name: IconName, label: string): void {
  if (target.title === label) return;
  target.replaceChildren(icon(name));
  target.title = label;
  target.setAttribute("aria-label", label);
}
