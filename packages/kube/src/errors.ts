/** The API server answered, with something other than success. */
export class KubeError extends Error {
  override readonly name = "KubeError";
  readonly status: number;
  /** The fields that a 422 complains of. */
  readonly causes: { field?: string; message?: string }[];
  /** How long a busy server asks to be left alone. */
  retryAfterMs = 0;

  constructor(status: number, message: string, causes: KubeError["causes"] = []) {
    super(message);
    this.status = status;
    this.causes = causes;
  }
}

export function isKubeError(error: unknown, ...statuses: number[]): error is KubeError {
  return error instanceof KubeError && (statuses.length === 0 || statuses.includes(error.status));
}

/** Makes a handler for `catch` that turns an answer with this status into undefined, and rethrows any other error. */
export function ignoreStatus(status: number): (error: unknown) => undefined {
  return (error) => {
    if (!isKubeError(error, status)) throw error;
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
