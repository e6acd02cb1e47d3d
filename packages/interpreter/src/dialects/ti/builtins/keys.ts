import { type Builtin, numberOut, whole } from "./builtin.ts";

export const KEYS: readonly Builtin[] = [
  {
    name: "KEY",
    help: "Reads the keyboard. The status is 1 for a new key, -1 for the same key and 0 for none. Units 1 and 2 are its halves.",
    example: "CALL KEY(0,K,S)\nPRINT K;S",
    parameters: [whole("unit", [0, 5]), numberOut("key"), numberOut("status")],
    cost: [38.4, 17.6],
    run: ({ keys }, unit: number) => keys.scan(unit),
  },
  {
    name: "JOYST",
    help: "Reads a joystick: 4, 0 or -4 to the right and upwards.",
    example: "CALL JOYST(1,X,Y)\nPRINT X;Y",
    parameters: [whole("unit", [1, 4]), numberOut("x"), numberOut("y")],
    cost: [45.5, 19.8],
    run: ({ keys }, unit: number) => keys.joystick(unit),
  },
];
