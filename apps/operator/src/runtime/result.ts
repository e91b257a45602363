/** How a pass ended, and so when the next one runs. A change to anything that its controller watches starts one too. */
export interface Result {
  /** The metrics use these names. `conflict` and `failed` are tried again with a growing delay. */
  is: "done" | "stalled" | "conflict" | "refused" | "failed";
  /** Asks for another pass after this long. */
  afterMs?: number;
}

export const done: Result = { is: "done" };
/** The spec cannot be applied, and trying again would not help. The status says why. */
export const stalled: Result = { is: "stalled" };
export const retry: Result = { is: "failed" };
