import { arrival } from "../engine/arrival.ts";
import type { Waiting } from "../engine/ir.ts";

/** What a program may write in one run, in bytes, and how many files and folders it may make. */
export const DRIVE_CAPACITY = 32 * 1024 * 1024;
const MOST_ENTRIES = 4096;

export interface DriveEntry {
  readonly name: string;
  readonly folder: boolean;
  readonly size: number;
}

/** Files that exist before the run: a folder, an archive, a web site. Paths are as `Drive` describes them. */
export interface Volume {
  /** May return a promise, where the file has to be fetched. */
  read(path: string): Uint8Array | undefined | Promise<Uint8Array | undefined>;
  list(folder: string): readonly DriveEntry[];
}

/** A file's new contents, a new folder, or null for something removed. */
export type DriveChange = Uint8Array | "folder" | null;

const TROUBLES = {
  full: "The drive is full.",
  "bad name": "The drive allows no such name.",
  refused: "The drive's folder does not allow this change.",
};

export class DriveError {
  readonly message: string;

  constructor(readonly reason: keyof typeof TROUBLES) {
    this.message = TROUBLES[reason];
  }
}

export const sameName = (a: string, b: string): boolean => a.toUpperCase() === b.toUpperCase();

function splitPath(path: string): [folder: string, name: string] {
  const slash = path.lastIndexOf("/");
  return [path.slice(0, Math.max(slash, 0)), path.slice(slash + 1)];
}

/** Whether a path stays inside a drive. */
export const isDrivePath = (path: string): boolean =>
  path.length <= 255 && path.split("/").every((part) => !/^\.{0,2}$|[\\\p{Cc}]/u.test(part));

/**
 * The only files that a program can reach. A path is relative, with "/" between folders, and blind to case; "" is the
 * top folder. Changes stay in memory, over a volume that is never written: a host that keeps them listens for them.
 */
export class Drive {
  /** By the path in capitals. */
  readonly changes = new Map<string, { readonly path: string; readonly change: DriveChange }>();
  onChange: ((path: string, change: DriveChange) => void) | undefined;
  private used = 0;

  constructor(private readonly volume: Volume = volumeOf(new Map())) {}

  get free(): number {
    return DRIVE_CAPACITY - this.used;
  }

  /** The caller must not change the bytes. No machine time passes. */
  *read(path: string): Waiting<Uint8Array | undefined> {
    if (!isDrivePath(path)) return undefined;
    const changed = this.changes.get(path.toUpperCase());
    if (changed) return changed.change instanceof Uint8Array ? changed.change : undefined;
    const found = this.volume.read(path);
    return found instanceof Promise ? yield* arrival(found) : found;
  }

  /** The drive keeps the array. Throws a `DriveError`. */
  write(path: string, bytes: Uint8Array): void {
    this.change(path, bytes);
  }

  makeFolder(path: string): void {
    this.change(path, "folder");
  }

  /** Removes a file or an empty folder. */
  remove(path: string): void {
    this.change(path, null);
  }

  list(folder = ""): DriveEntry[] {
    if (folder !== "" && !isDrivePath(folder)) return [];
    const entries = new Map(this.volume.list(folder).map((entry) => [entry.name.toUpperCase(), entry]));
    for (const { path, change } of this.changes.values()) {
      const [parent, name] = splitPath(path);
      if (!sameName(parent, folder)) continue;
      if (change === null) entries.delete(name.toUpperCase());
      else entries.set(name.toUpperCase(), entryFor(name, change));
    }
    return [...entries].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry);
  }

  find(path: string): DriveEntry | undefined {
    const [folder, name] = splitPath(path);
    return this.list(folder).find((entry) => sameName(entry.name, name));
  }

  private change(path: string, change: DriveChange): void {
    if (!isDrivePath(path)) throw new DriveError("bad name");
    const before = this.changes.get(path.toUpperCase());
    const growth = sizeOf(change) - sizeOf(before?.change);
    const crowded = !before && change !== null && this.changes.size >= MOST_ENTRIES;
    if (growth > this.free || crowded) throw new DriveError("full");
    // A host that cannot keep the change throws, and then it has not happened.
    this.onChange?.(path, change);
    this.used += growth;
    this.changes.set(path.toUpperCase(), { path, change });
  }
}

const sizeOf = (change: DriveChange | undefined): number => (change instanceof Uint8Array ? change.length : 0);

const entryFor = (name: string, content: Uint8Array | "folder"): DriveEntry => ({
  name,
  folder: content === "folder",
  size: sizeOf(content),
});

/** Files held in memory, by path, in front of another volume if one is given. */
export function volumeOf(files: ReadonlyMap<string, Uint8Array>, behind?: Volume): Volume {
  const byName = new Map([...files].map(([path, bytes]) => [path.toUpperCase(), bytes]));
  return {
    read: (path) => byName.get(path.toUpperCase()) ?? behind?.read(path),
    list(folder) {
      const prefix = folder === "" ? "" : `${folder}/`;
      const inside = [...files].filter(([path]) => sameName(path.slice(0, prefix.length), prefix));
      const entries = inside.map(([path, bytes]) => {
        const [name, ...deeper] = path.slice(prefix.length).split("/");
        return entryFor(name, deeper.length > 0 ? "folder" : bytes);
      });
      return [...(behind?.list(folder) ?? []), ...entries];
    },
  };
}
