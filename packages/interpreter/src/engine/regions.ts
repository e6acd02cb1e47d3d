// Finds the loops and blocks in flat code, so that most jumps compile to `continue` and `break`. A jump that fits
// no region goes through the procedure's `switch`.

import type { Procedure } from "./ir.ts";

export interface Region {
  /** A loop is continued at its start. A block is left at its end. */
  readonly kind: "loop" | "block";
  readonly start: number;
  readonly end: number;
  readonly body: readonly Node[];
  readonly height: number;
}

/** A region, or the address of one instruction. */
export type Node = Region | number;

export interface Structure {
  readonly body: readonly Node[];
  /** The addresses at which compiled code can be entered, in order. */
  readonly entries: readonly number[];
}

// Each entry inside a region is listed once for every region around it, so these keep the code linear in size.
const LONGEST_REGION = 2000;
const TALLEST_REGION = 14;

export const startOf = (node: Node): number => (typeof node === "number" ? node : node.start);
export const endOf = (node: Node): number => (typeof node === "number" ? node + 1 : node.end);
export const targetOf = (region: Region): number => (region.kind === "loop" ? region.start : region.end);

export function findStructure({ code, published }: Procedure): Structure {
  const loopEnds = new Map<number, number>();
  const blockStarts = new Map<number, number>();
  for (const [address, instruction] of code.entries()) {
    if (instruction.kind !== "jump") continue;
    const target = instruction.target.address;
    if (Math.abs(target - address) > LONGEST_REGION) continue;
    if (target <= address) loopEnds.set(target, address + 1);
    else if (!blockStarts.has(target)) blockStarts.set(target, address);
  }
  const loopStarts = new Map([...loopEnds].map(([start, end]) => [end, start]));

  const body: Node[] = [];
  for (let end = 1; end <= code.length; end++) {
    body.push(end - 1);
    wrap(body, "loop", loopStarts.get(end));
    wrap(body, "block", blockStarts.get(end));
  }

  const entries = new Set([0, ...published.map((label) => label.address).filter((address) => address >= 0)]);
  const collect = (nodes: readonly Node[], reachable: readonly number[]): void => {
    for (const node of nodes) {
      if (typeof node !== "number") collect(node.body, [...reachable, targetOf(node)]);
      else {
        const jump = code[node];
        if (jump.kind !== "jump") continue;
        const target = jump.target.address;
        if (target <= node || !reachable.includes(target)) entries.add(target);
      }
    }
  };
  collect(body, []);
  return { body, entries: [...entries].sort((a, b) => a - b) };
}

/** Gathers the nodes from `start` on into a region. A block may start earlier than asked; a loop may not. */
function wrap(nodes: Node[], kind: Region["kind"], start: number | undefined): void {
  if (start === undefined) return;
  const first = nodes.findLastIndex((node) => startOf(node) <= start);
  if (kind === "loop" && startOf(nodes[first]) !== start) return;
  const body = nodes.slice(first);
  const height = 1 + Math.max(...body.map((node) => (typeof node === "number" ? 0 : node.height)));
  const end = endOf(body[body.length - 1]);
  if (height > TALLEST_REGION || end - startOf(body[0]) > LONGEST_REGION) return;
  nodes.splice(first, body.length, { kind, start: startOf(body[0]), end, body, height });
}
