import { type Builtin, whole } from "./builtin.ts";

export const fileNumber = whole("file", [0, 255]);

export const FILE_FUNCTIONS: readonly Builtin[] = [
  {
    name: "EOF",
    help: "1 at the end of a file, otherwise 0.",
    example: 'OPEN #1:"DSK1.NOTES"\nPRINT EOF(1)',
    parameters: [fileNumber],
    cost: [20, 12],
    run: ({ files }, file: number) => (files.get(file).atEnd ? 1 : 0),
  },
  {
    name: "REC",
    help: "The number of the record that a file reads or writes next.",
    example: 'OPEN #1:"DSK1.NOTES",RELATIVE\nPRINT REC(1)',
    parameters: [fileNumber],
    extendedOnly: true,
    cost: [0, 8],
    run: ({ files }, file: number) => files.get(file).position,
  },
];
