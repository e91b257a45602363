/** However often something is asked for, it is read no more often than this. */
export const promptGapMs = 2_000;

/** Read at once; after those; in each interval; or in turn with all the others. */
export type Urgency = "now" | "soon" | "suspect" | "routine";

/** Whose hosts to read next. Each Tailscale Service costs a request of its own, so most have to wait. */
export class HostQueue {
  readonly #intervalMs: number;
  readonly #routineGapMs: number;
  /** When each was last tried, longest ago first. */
  readonly #triedAt = new Map<string, number>();
  readonly #urgent = { now: new Set<string>(), soon: new Set<string>(), suspect: new Set<string>() };
  #nextRoutineAt = 0;

  /** The round over all Services gets a turn every `routineGapMs`, whatever else waits. */
  constructor(intervalMs: number, routineGapMs: number) {
    this.#intervalMs = intervalMs;
    this.#routineGapMs = routineGapMs;
  }

  /** How long it takes that round to come back to a Service. */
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

  /** Undefined if none is due. */
  next(now: number): string | undefined {
    const isOlderThan = (ms: number) => (name: string) => now - (this.#triedAt.get(name) ?? now) >= ms;
    const routine = now >= this.#nextRoutineAt && this.#triedAt.keys().find(isOlderThan(this.#intervalMs));
    if (routine) this.#nextRoutineAt = now + this.#routineGapMs;
    return (
      routine ||
      (this.#urgent.now.values().find(isOlderThan(promptGapMs)) ??
        this.#urgent.soon.values().find(isOlderThan(promptGapMs)) ??
        this.#urgent.suspect.values().find(isOlderThan(this.#intervalMs)))
    );
  }

  /** Sends it to the back. Whoever finds the reading too early asks again. */
  tried(name: string, at: number): void {
    if (this.#triedAt.delete(name)) this.#triedAt.set(name, at);
    if (this.#urgent.suspect.delete(name)) this.#urgent.suspect.add(name);
    this.#urgent.now.delete(name);
    this.#urgent.soon.delete(name);
  }
}
