// What a host sees of the screen: a picture, and the same screen as text.

/** Valid until the machine next runs: a machine may reuse the arrays. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** Row by row, each pixel being the machine's own colour number. */
  readonly pixels: Uint8Array;
  /** 0xRRGGBB for each colour number. */
  readonly palette: readonly number[];
  readonly border: number;
}

export const rgbOf = (colour: number): [number, number, number] => [colour >> 16, (colour >> 8) & 255, colour & 255];

export interface Cell {
  /** The machine's character code. */
  readonly code: number;
  /** One Unicode character, as reports show it. */
  readonly text: string;
  /** The cell does not look like `text` (a redefined character, graphics, a sprite), so draw it from the picture. */
  readonly drawn: boolean;
  /** Colour numbers, as the cell shows at this moment. */
  readonly foreground: number;
  readonly background: number;
}

export interface TextScreen {
  readonly columns: number;
  readonly rows: number;
  /** Row by row. The cells divide the picture evenly from its top left corner. */
  readonly cells: readonly Cell[];
}

export interface Frame {
  readonly picture: Picture;
  readonly text: TextScreen;
}

export function cellRows({ columns, rows, cells }: TextScreen): Cell[][] {
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

/** One string a row, less trailing spaces. */
export function textRows(screen: TextScreen): string[] {
  return cellRows(screen).map((row) =>
    row
      .map((cell) => cell.text)
      .join("")
      .replace(/ +$/, ""),
  );
}
