/** The control API refused a call, or could not be reached. The message is safe to show. */
export class TailscaleError extends Error {
  override readonly name = "TailscaleError";
  /** Absent if no usable answer came. */
  readonly status: number | undefined;
  /** Getting a token failed, so the call itself was never made. */
  readonly atSignIn: boolean;
  /** For a 429, how long the client now holds back every call. */
  readonly retryAfterMs: number | undefined;

  constructor(message: string, details: { status?: number; atSignIn?: boolean; retryAfterMs?: number } = {}) {
    super(message);
    this.status = details.status;
    this.atSignIn = details.atSignIn ?? false;
    this.retryAfterMs = details.retryAfterMs;
  }

  /** Whether the same call may well succeed later with nothing changed. */
  get isTransient(): boolean {
    return this.status === undefined || this.status >= 500 || this.status === 429 || this.status === 408;
  }
}

/** With statuses, true only for an answer to the call itself: a 404 from the token route does not mean "gone". */
export function isTailscaleError(error: unknown, ...statuses: number[]): error is TailscaleError {
  if (!(error instanceof TailscaleError)) return false;
  const { status = 0, atSignIn } = error;
  return statuses.length === 0 || (!atSignIn && statuses.includes(status));
}

/**
 * Machines and Tailscale Services share one space of names, and this is control's answer for a name that a machine has.
 * Other faults have the same statuses, so only the wording tells.
 */
export function isMachineName(error: unknown): boolean {
  return isTailscaleError(error, 400, 409) && error.message.includes("but is not a service");
}

/** Whether control refused a list for lack of a scope. Lists take no parameters, so a 400 or 404 means that too. */
export function isRefusedRead(error: unknown): boolean {
  return isTailscaleError(error, 400, 403, 404);
}
