export interface MouseState {
  /** From 0 to 1 across and down the picture. */
  x: number;
  y: number;
  /** Bit 0 is the left button, bit 1 the right. */
  buttons: number;
}

export class Mouse {
  state: MouseState = { x: 0.5, y: 0.5, buttons: 0 };
  private lastRead: MouseState | undefined;

  /** Whether the program has seen the present state. */
  get seen(): boolean {
    return this.lastRead === this.state;
  }

  read(): MouseState {
    this.lastRead = this.state;
    return this.state;
  }
}
