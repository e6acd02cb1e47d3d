// The PC's megabyte, as PEEK and POKE see it. A variable gets an address when the program first asks for one.

import type { Container } from "../../../engine/ir.ts";
import type { Pc } from "../machine/machine.ts";
import { CHARACTERS } from "../runtime/code-page.ts";
import { type DataType, leavesOf, pack, sizeOf, unpack } from "../runtime/layout.ts";
import { glyphRows } from "./font.ts";
import { VideoMemory } from "./video-memory.ts";

export const DATA_SEGMENT = 0x40c1;
const SIZE = 0x100000;
const NEAR = { start: DATA_SEGMENT * 16 + 0x1000, end: DATA_SEGMENT * 16 + 0xf000 };
const FAR = { start: 0x51000, end: 0xa0000 };
const [KEY_FLAGS, KEY_HEAD, KEY_TAIL, TICKS] = [0x417, 0x41a, 0x41c, 0x46c];
const BIOS = {
  equipment: 0x410,
  kilobytes: 0x413,
  mode: 0x449,
  columns: 0x44a,
  cursor: 0x450,
  page: 0x462,
  displayPort: 0x463,
  lastRow: 0x484,
  cellHeight: 0x485,
};
const KEY_BUFFER = 30;
const MOUSE_VECTOR = 0x33 * 4;
const FONT = 0xffa6e;

interface Region {
  readonly start: number;
  readonly size: number;
  readonly container: Container;
  readonly index: number;
  /** None for the characters of a string. */
  readonly type?: DataType;
}

export class Memory {
  segment = DATA_SEGMENT;
  readonly video: VideoMemory;
  private ram: Uint8Array | undefined;
  private regions: Region[] = [];
  private readonly next = new Map([NEAR, FAR].map((area) => [area, area.start]));

  constructor(private readonly pc: Pc) {
    this.video = new VideoMemory(pc.video);
  }

  /** The address of a variable, or of an element in a far array of `count` leaves. */
  addressOf(container: Container, index: number, type: DataType, count?: number): { segment: number; offset: number } {
    const leaves = leavesOf(type);
    const first = count === undefined && leaves.length === 1 ? index : 0;
    const far = count !== undefined && type !== "$";
    const { start } = this.place(far ? FAR : NEAR, ((count ?? leaves.length) / leaves.length) * sizeOf(type), {
      container,
      index: first,
      type,
    });
    const within = leaves
      .slice(0, (index - first) % leaves.length)
      .reduce<number>((sum, leaf) => sum + sizeOf(leaf), 0);
    const segment = far ? start / 16 : DATA_SEGMENT;
    return {
      segment,
      offset: start - segment * 16 + Math.floor((index - first) / leaves.length) * sizeOf(type) + within,
    };
  }

  /** The offset of a string's characters. */
  charactersOf(container: Container, index: number): number {
    return this.place(NEAR, (container[index] as string).length, { container, index }).start - DATA_SEGMENT * 16;
  }

  /** The variable that a VARPTR$ points to. */
  valueAt(pointer: string): unknown {
    const region = this.regionAt(DATA_SEGMENT * 16 + pointer.charCodeAt(1) + pointer.charCodeAt(2) * 256);
    return region?.container[region.index];
  }

  read(unwrapped: number): number {
    const address = unwrapped % SIZE;
    if (address >= FONT && address < FONT + 1024) return glyphRows((address - FONT) >> 3, 8)[(address - FONT) & 7];
    if (address >= FAR.end) return this.video.read(address);
    const region = this.regionAt(address);
    if (!region) return (address < 0x500 ? this.biosByte(address) : undefined) ?? this.ram?.[address] ?? 0;
    const { container, type, start } = region;
    if (ArrayBuffer.isView(container) && start >= FAR.start)
      return new DataView(container.buffer).getUint8(address - start);
    const [index, offset] = partOf(region, address);
    return (type ? pack(container, index, type) : (container[index] as string)).charCodeAt(offset) || 0;
  }

  write(unwrapped: number, byte: number): void {
    const address = unwrapped % SIZE;
    const region = address < FAR.end && this.regionAt(address);
    if (address >= FAR.end) this.video.write(address, byte);
    else if (region) writeRegion(region, address, byte);
    else {
      // Making the key buffer's head and tail meet is how programs empty it.
      if (address === KEY_HEAD || address === KEY_TAIL) this.pc.keys.flush();
      this.ram ??= new Uint8Array(FAR.end);
      this.ram[address] = byte;
    }
  }

  private regionAt(address: number): Region | undefined {
    for (const region of this.regions)
      if (address >= region.start && address < region.start + region.size) return region;
    return undefined;
  }

  /** When an area is full it starts again, and the oldest addresses lapse. */
  private place(area: typeof NEAR, size: number, what: Pick<Region, "container" | "index" | "type">): Region {
    const known = this.regions.find(
      (r) => r.container === what.container && r.index === what.index && r.size === size && r.type === what.type,
    );
    if (known) return known;
    let start = this.next.get(area) as number;
    if (start + size > area.end) start = area.start;
    const end = start + Math.ceil(Math.max(size, 1) / 16) * 16;
    const region = { ...what, start, size };
    this.next.set(area, end);
    this.regions = [
      region,
      ...this.regions.filter((other) => other.start >= end || other.start + other.size <= start),
    ].slice(0, 256);
    return region;
  }

  private biosByte(address: number): number | undefined {
    const { keys, calendar, video, console } = this.pc;
    if (address >= TICKS && address < TICKS + 4) return (calendar.ticks >> ((address - TICKS) * 8)) & 255;
    if (address === KEY_FLAGS) return ((this.ram?.[address] ?? 0) & 0xf0) | keys.shiftFlags;
    if (address === KEY_TAIL) keys.gather();
    const known: Readonly<Record<number, number>> = {
      // Programs look at interrupt 33h's vector to see whether there is a mouse driver.
      [MOUSE_VECTOR + 3]: 0xc8,
      [BIOS.equipment]: 0x26,
      [BIOS.equipment + 1]: 0x42,
      [BIOS.kilobytes]: 0x80,
      [BIOS.kilobytes + 1]: 2,
      [KEY_HEAD]: KEY_BUFFER,
      [KEY_TAIL]: KEY_BUFFER + Math.min(15, keys.buffered) * 2,
      [BIOS.mode]: video.isText && video.columns === 40 ? 1 : video.mode.biosNumber,
      [BIOS.columns]: video.columns,
      [BIOS.cursor]: console.column,
      [BIOS.cursor + 1]: console.row,
      [BIOS.page]: video.visible,
      [BIOS.displayPort]: 0xd4,
      [BIOS.displayPort + 1]: 3,
      [BIOS.lastRow]: video.rows - 1,
      [BIOS.cellHeight]: video.cellHeight,
    };
    return known[address];
  }
}

/** The first leaf of the value that an address falls in, and how far into it. */
function partOf({ start, index, type }: Region, address: number): [index: number, offset: number] {
  if (!type) return [index, address - start];
  return [
    index + Math.floor((address - start) / sizeOf(type)) * leavesOf(type).length,
    (address - start) % sizeOf(type),
  ];
}

function writeRegion(region: Region, address: number, byte: number): void {
  const { container, type, start } = region;
  if (ArrayBuffer.isView(container) && start >= FAR.start) {
    new DataView(container.buffer).setUint8(address - start, byte);
    return;
  }
  const [index, offset] = partOf(region, address);
  const old = type ? pack(container, index, type) : (container[index] as string);
  const changed = old.slice(0, offset) + CHARACTERS[byte] + old.slice(offset + 1);
  if (!type) container[index] = changed;
  else if (type !== "$") unpack(changed, container, index, type);
}
