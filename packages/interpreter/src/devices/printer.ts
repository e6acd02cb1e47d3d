const MOST_PAPER = 4_000_000;

/** Paper that the user can read and save. When it runs out, the oldest half is torn off. */
export class Printer {
  paper = "";

  /** Unicode text, with "\n" for a line end. */
  print(text: string): void {
    this.paper += text;
    if (this.paper.length > MOST_PAPER) this.paper = this.paper.slice(-MOST_PAPER / 2);
  }
}
