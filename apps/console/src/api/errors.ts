import type { AppRouter } from "@taildeck/api/router";
import { isTRPCClientError } from "@trpc/client";
import type { TRPC_ERROR_CODE_KEY } from "@trpc/server";

/** Returns the API's own error, or undefined if the request failed on the way. */
function answerOf(error: unknown) {
  return isTRPCClientError<AppRouter>(error) && error.data
    ? { ...error.data, message: error.message }
    : undefined;
}

export function errorCodeOf(error: unknown): TRPC_ERROR_CODE_KEY | undefined {
  return answerOf(error)?.code;
}

/** A refusal is a 4xx answer from the API, so a retry would change nothing. */
export function isRefusal(error: unknown): boolean {
  return (answerOf(error)?.httpStatus ?? 500) < 500;
}

export function describeError(error: unknown): string {
  return (
    answerOf(error)?.message ?? "The console's server did not answer. Check your connection and try again."
  );
}
