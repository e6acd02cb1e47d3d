// A folder of the host as a drive. Links are never followed, so no path leads out of it.

import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  DRIVE_CAPACITY,
  type DriveChange,
  type DriveEntry,
  DriveError,
  sameName,
  type Volume,
} from "../devices/drive.ts";

/** Writes beside the file and then renames, so that an interruption leaves the old file whole. */
export function writeWhole(path: string, bytes: Uint8Array | string): void {
  const temporary = join(dirname(path), `.${basename(path)}.${process.pid}.part`);
  try {
    writeFileSync(temporary, bytes, { flag: "wx" });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

export class Folder implements Volume {
  constructor(private readonly root: string) {}

  read(path: string): Uint8Array | undefined {
    try {
      const found = this.locate(path);
      const status = lstatSync(found);
      return status.isFile() && status.size <= DRIVE_CAPACITY ? readFileSync(found) : undefined;
    } catch {
      return undefined;
    }
  }

  list(folder: string): DriveEntry[] {
    try {
      const found = this.locate(folder);
      return readdirSync(found, { withFileTypes: true })
        .filter((entry) => (entry.isFile() || entry.isDirectory()) && !entry.name.startsWith("."))
        .map((entry) => ({
          name: entry.name,
          folder: entry.isDirectory(),
          size: entry.isFile() ? lstatSync(join(found, entry.name)).size : 0,
        }));
    } catch {
      return [];
    }
  }

  /** Throws a `DriveError` if the change cannot be made. */
  apply(path: string, change: DriveChange): void {
    try {
      const found = this.locate(path);
      if (change === "folder") mkdirSync(found, { recursive: true });
      else if (change) {
        mkdirSync(dirname(found), { recursive: true });
        writeWhole(found, change);
      } else if (lstatSync(found, { throwIfNoEntry: false })?.isDirectory()) rmdirSync(found);
      else rmSync(found, { force: true });
    } catch (error) {
      if (error instanceof DriveError) throw error;
      throw new DriveError((error as NodeJS.ErrnoException).code === "ENOSPC" ? "full" : "refused");
    }
  }

  /** The host's path, in the case that its names already have. */
  private locate(path: string): string {
    return path
      .split("/")
      .filter(Boolean)
      .reduce((folder, name) => {
        const names = lstatSync(`${folder}/`, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
        const found = join(
          folder,
          names.includes(name) ? name : (names.find((other) => sameName(other, name)) ?? name),
        );
        if (name.startsWith(".") || lstatSync(found, { throwIfNoEntry: false })?.isSymbolicLink())
          throw new DriveError("bad name");
        return found;
      }, this.root);
  }
}
