/** A token bucket that schedules a burst of events at once, and further ones `spacingMs` apart. A pause of two spacings refills it. */
export class Pacer {
  readonly #burst: number;
  /** The tokens that were left after the last event. */
  #tokens: number;
  #lastAt = 0;

  constructor(burst: number) {
    this.#burst = burst;
    this.#tokens = burst;
  }

  /** Books an event for the first free moment from `earliest` on, and returns that moment. */
  book(earliest: number, spacingMs: number): number {
    const at = Math.max(earliest, this.#lastAt + Math.max(0, 1 - this.#tokens) * spacingMs);
    const pauseMs = at - this.#lastAt;
    const earned = pauseMs >= 2 * spacingMs ? this.#burst : pauseMs / spacingMs;
    this.#tokens = Math.min(this.#tokens + earned, this.#burst) - 1;
    this.#lastAt = at;
    return at;
  }
}
