/** A listing is checked and then run, so what was last made of one is kept. */
export class LastReading<Variant, Result> {
  private last: { readonly source: string; readonly variant: Variant; readonly result: Result } | undefined;

  constructor(private readonly read: (source: string, variant: Variant) => Result) {}

  get(source: string, variant: Variant): Result {
    if (this.last?.source !== source || this.last.variant !== variant)
      this.last = { source, variant, result: this.read(source, variant) };
    return this.last.result;
  }

  /** For a result that the caller will change, such as one that holds a program's variables. */
  take(source: string, variant: Variant): Result {
    const result = this.get(source, variant);
    this.last = undefined;
    return result;
  }
}
