/** Lets a few events through at once, and any more one `spacingMs` apart: a token bucket. */
export class Pacer {
  readonly #burst: number;
  /** When the events so far will have been paid for. */
  #paidAt = 0;

  constructor(burst: number) {
    this.#burst = burst;
  }

  /** Books an event for the first free moment from `earliest` on, and returns that moment. */
  book(earliest: number, spacingMs: number): number {
    const at = Math.max(earliest, this.#paidAt - (this.#burst - 1) * spacingMs);
    this.#paidAt = Math.max(this.#paidAt, at) + spacingMs;
    return at;
  }
}
