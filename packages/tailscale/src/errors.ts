/** The control API refused a call, or could not be reached. The message is safe to show. */
export class TailscaleError extends Error {
  override readonly name = "TailscaleError";
  /** This is undefined if no usable answer came. */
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

/** The statuses match only an answer to the call itself, because a 404 at sign-in does not mean that anything is gone. */
export function isTailscaleError(error: unknown, ...statuses: number[]): error is TailscaleError {
  if (!(error instanceof TailscaleError)) return false;
  const { status = 0, atSignIn } = error;
  return statuses.length === 0 || (!atSignIn && statuses.includes(status));
}

/**
 * Whether the name of a Tailscale Service was refused because a device has it. The two share one space of names.
 * Other faults have the same statuses, so only the wording tells.
 */
export function isMachineName(error: unknown): boolean {
  return isTailscaleError(error, 400, 409) && error.message.includes("but is not a service");
}

/** Whether the control API refused a list for lack of a scope. Lists take no parameters, so a 400 or 404 means that too. */
export function isRefusedRead(error: unknown): boolean {
  return isTailscaleError(error, 400, 403, 404);
}
