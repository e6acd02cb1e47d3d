// OLD, SAVE, MERGE and RUN of a program on the drive. The formats are loaded when first needed.

import { arrival } from "../../../engine/arrival.ts";
import type { Waiting } from "../../../engine/ir.ts";
import { Unsupported } from "../../../engine/signals.ts";
import { LoadError } from "../../../listing/container.ts";
import { CAUSE, deviceError, OPERATION } from "./channel.ts";
import { driveName } from "./files.ts";
import type { TiMachine } from "./machine.ts";

type ProgramFiles = typeof import("../formats/program-file.ts");

const EXTENSIONS: readonly string[] = ["", ".bas", ".txt", ".tfi"];

function* programFiles(): Waiting<ProgramFiles> {
  const loaded = yield* arrival(import("../formats/program-file.ts"));
  if (!loaded) throw new Unsupported("The code that loads and saves programs could not be fetched.");
  return loaded;
}

export function* loadProgram({ devices }: TiMachine, device: string): Waiting<string> {
  const name = driveName(device, OPERATION.old);
  for (const extension of EXTENSIONS) {
    const bytes = yield* devices.drive.read(name + extension);
    if (!bytes) continue;
    const source = (yield* programFiles()).sourceOfFile(bytes);
    if (source === undefined) throw deviceError(OPERATION.old, CAUSE.noDevice, 0, `${name} is not a BASIC program.`);
    return source;
  }
  throw deviceError(OPERATION.old, CAUSE.file, 0, `The drive has no file ${name}.`);
}

export function* saveProgram(machine: TiMachine, device: string, merge: boolean): Waiting {
  const name = driveName(device, OPERATION.save);
  const { fileOfSource } = yield* programFiles();
  try {
    machine.files.save(name, fileOfSource(machine.source, machine.edition, merge), OPERATION.save);
  } catch (error) {
    throw error instanceof LoadError ? deviceError(OPERATION.save, CAUSE.illegal, 0, error.message) : error;
  }
}
