export interface Mouse {
  /** From 0 to 1 across and down the picture. */
  x: number;
  y: number;
  /** Bit 0 is the left button, bit 1 the right. */
  buttons: number;
}
