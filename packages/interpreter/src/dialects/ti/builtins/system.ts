import { Unsupported } from "../../../engine/signals.ts";
import { TiError } from "../errors.ts";
import { type Builtin, numberOut, optional, repeated, string, whole } from "./builtin.ts";

const address = whole("address", [-32768, 32767]);
const NO_MACHINE_CODE = "runs TMS9900 machine code, which Typein does not.";

const DECLARED: readonly Builtin[] = [
  {
    name: "ERR",
    help: "Reads the last trapped error: its code, its file or -1, its severity and its line.",
    example: "ON ERROR 120\nPRINT SQR(-1)\nCALL ERR(C,F,S,L) :: PRINT C;L",
    parameters: [numberOut("code"), numberOut("file"), optional(numberOut("severity")), optional(numberOut("line"))],
    cost: [0, 15],
    run: ({ state }) => state.lastError,
  },
  {
    name: "VERSION",
    help: "Gives 110, the cartridge's version.",
    example: "CALL VERSION(V) :: PRINT V",
    parameters: [numberOut("version")],
    cost: [0, 10],
    run: () => [110],
  },
  {
    name: "INIT",
    help: "Prepares the memory expansion for LOAD.",
    example: "CALL INIT",
    parameters: [],
    cost: [0, 400],
    run: ({ memory }) => memory.initialise(),
  },
  {
    name: "LOAD",
    help: "Writes bytes to memory, after CALL INIT.",
    example: "CALL INIT :: CALL LOAD(-31806,64)",
    parameters: [address, repeated(whole("byte", [-32768, 32767]))],
    cost: [0, 16],
    run({ memory }, first: number, ...bytes: number[]) {
      if (!memory.initialised) throw new TiError("syntax", "CALL INIT must come before CALL LOAD.");
      for (const [offset, byte] of bytes.entries()) memory.write((first + offset) & 0xffff, byte & 255);
    },
    otherForms: [
      {
        parameters: [string("file")],
        cost: [0, 1],
        run(_, file: string) {
          // An empty string only separates two lists of bytes.
          if (file !== "") throw new Unsupported(`CALL LOAD of an object file ${NO_MACHINE_CODE}`);
        },
      },
    ],
    lists: true,
  },
  {
    name: "PEEK",
    help: "Reads bytes from memory.",
    example: "CALL PEEK(-31879,T) :: PRINT T",
    parameters: [address, repeated(numberOut("byte"))],
    cost: [0, 12.6],
    run: ({ memory }, first: number, count: number) =>
      Array.from({ length: count }, (_, offset) => memory.read((first + offset) & 0xffff)),
  },
  {
    name: "LINK",
    help: "Calls machine code. Typein stops with a message that names it.",
    example: 'IF 0 THEN CALL LINK("START")',
    parameters: [repeated(string("name"))],
    cost: [0, 0],
    unsupported: `CALL LINK ${NO_MACHINE_CODE}`,
    run: () => undefined,
  },
];

export const SYSTEM: readonly Builtin[] = DECLARED.map((builtin) => ({ ...builtin, extendedOnly: true }));
