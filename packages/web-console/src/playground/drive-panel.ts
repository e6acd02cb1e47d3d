import {
  DRIVE_CAPACITY,
  type DriveChange,
  isDrivePath,
  type Volume,
  volumeOf,
} from "@typein/interpreter/devices/drive.ts";
import { button, create } from "../console/dom.ts";
import { byId, bytesOfFile, notify, pickFiles, saveAs } from "./page.ts";
import { type Store, type StoredFile, storageTrouble } from "./store.ts";

/** The one drive that every program in the playground shares. */
export class DrivePanel {
  private files = new Map<string, StoredFile>();
  private readonly otherTabs = new BroadcastChannel("typein drive");

  constructor(private readonly store: Store) {
    this.otherTabs.onmessage = () => this.refresh();
  }

  async refresh(): Promise<void> {
    this.files = new Map((await this.store.files()).map((file) => [file.path.toUpperCase(), file]));
    this.draw();
  }

  /** The drive as it is now, over the files that came with a program. A run keeps this, so that it can be replayed. */
  snapshot(beneath: ReadonlyMap<string, Uint8Array>): Volume {
    const all = [...this.files.values()];
    const files = volumeOf(
      new Map(all.flatMap(({ path, content }) => (content === "folder" ? [] : [[path, content] as const]))),
      volumeOf(beneath),
    );
    const folders = volumeOf(
      new Map(
        all.flatMap(({ path, content }) => (content === "folder" ? [[`${path}/.`, new Uint8Array()] as const] : [])),
      ),
    );
    return {
      read: files.read,
      list: (folder) => [...files.list(folder), ...folders.list(folder).filter((entry) => entry.folder)],
    };
  }

  change(path: string, content: DriveChange): void {
    if (content === null) this.files.delete(path.toUpperCase());
    else this.files.set(path.toUpperCase(), { path, content });
    this.draw();
    this.store.changeFile(path, content).then(
      () => this.otherTabs.postMessage(path),
      (error) => notify(storageTrouble(error), true),
    );
  }

  private async add(files: readonly File[]): Promise<void> {
    for (const file of files) {
      if (file.size > DRIVE_CAPACITY || !isDrivePath(file.name))
        notify(`${file.name} cannot go on the drive: it is too large, or its name is not allowed.`);
      else this.change(file.name, await bytesOfFile(file));
    }
  }

  private draw(): void {
    const rows = [...this.files.values()].slice(0, 500).map(({ path, content }) =>
      create(
        "li",
        {},
        create("code", {}, path),
        create("span", { class: "soft gap" }, content === "folder" ? "folder" : `${content.length} bytes`),
        content !== "folder" &&
          button("Download", () => saveAs(path.replace(/.*\//, ""), content), { "aria-label": `Download ${path}` }),
        button("Delete", () => confirm(`Delete ${path}?`) && this.change(path, null), {
          "aria-label": `Delete ${path}`,
        }),
      ),
    );
    const adder = create(
      "li",
      {},
      button("Add files", () => pickFiles((files) => this.add(files), true)),
      create("span", { class: "soft" }, "Programs open and save their files here, from their next run on."),
    );
    byId("drive").replaceChildren(create("ul", { class: "rows" }, adder, ...rows));
  }
}
