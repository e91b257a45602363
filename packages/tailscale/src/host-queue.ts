/** However often something is asked for, it is read no more often than this. */
export const minRereadMs = 2_000;

/**
 * A Service marked "now" has its hosts read first, and one marked "soon" next. A "suspect" one is read once in each
 * interval. A "routine" one waits for the slow round over all Services.
 */
export type Urgency = "now" | "soon" | "suspect" | "routine";

/** Decides whose hosts are read next. Each Tailscale Service costs a request of its own, so most have to wait. */
export class HostQueue {
  readonly #intervalMs: number;
  readonly #routineGapMs: number;
  /** When each Service was last tried, longest ago first. */
  readonly #triedAt = new Map<string, number>();
  readonly #urgent = { now: new Set<string>(), soon: new Set<string>(), suspect: new Set<string>() };
  #nextRoutineAt = 0;

  /** The round over all Services gets a turn every `routineGapMs`, whatever else waits. */
  constructor(intervalMs: number, routineGapMs: number) {
    this.#intervalMs = intervalMs;
    this.#routineGapMs = routineGapMs;
  }

  /** How long the round over all Services takes. */
  get roundMs(): number {
    return this.#triedAt.size * this.#routineGapMs;
  }

  follow(name: string, urgency: Urgency): void {
    if (!this.#triedAt.has(name)) this.#triedAt.set(name, 0);
    if (urgency !== "suspect") this.#urgent.suspect.delete(name);
    if (urgency !== "routine") this.#urgent[urgency].add(name);
  }

  unfollow(name: string): void {
    for (const names of [this.#triedAt, ...Object.values(this.#urgent)]) names.delete(name);
  }

  /** Returns undefined if no Service is due. */
  next(now: number): string | undefined {
    const isOlderThan = (ms: number) => (name: string) => now - (this.#triedAt.get(name) ?? now) >= ms;
    const routine = now >= this.#nextRoutineAt && this.#triedAt.keys().find(isOlderThan(this.#intervalMs));
    if (routine) this.#nextRoutineAt = now + this.#routineGapMs;
    return (
      routine ||
      (this.#urgent.now.values().find(isOlderThan(minRereadMs)) ??
        this.#urgent.soon.values().find(isOlderThan(minRereadMs)) ??
        this.#urgent.suspect.values().find(isOlderThan(this.#intervalMs)))
    );
  }

  /** Moves a Service to the back of the queue. Returns false if it is no longer followed. */
  tried(name: string, at: number): boolean {
    if (this.#triedAt.delete(name)) this.#triedAt.set(name, at);
    if (this.#urgent.suspect.delete(name)) this.#urgent.suspect.add(name);
    this.#urgent.now.delete(name);
    this.#urgent.soon.delete(name);
    return this.#triedAt.has(name);
  }
}
