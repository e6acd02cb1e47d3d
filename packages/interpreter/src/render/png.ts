import { encode } from "fast-png";
import type { Picture } from "../devices/frame.ts";
import { rgbOf } from "../devices/frame.ts";

/** An indexed PNG whose indexes are the machine's colour numbers. */
export function pngOf({ width, height, pixels, palette }: Picture): Uint8Array {
  return encode({ width, height, data: pixels, depth: 8, channels: 1, palette: palette.map(rgbOf) });
}
