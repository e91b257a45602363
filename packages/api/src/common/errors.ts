import { randomUUID } from "node:crypto";
import { isKubeError, messageOf } from "@taildeck/kube";
import { describeIssue } from "@taildeck/reconcile/common";
import { getTRPCErrorFromUnknown, type TRPCDefaultErrorShape, TRPCError } from "@trpc/server";
import type { Logger } from "pino";
import { z } from "zod";

const errorWithCode = (code: TRPCError["code"]) => (message: string) => new TRPCError({ code, message });

export const badRequest = errorWithCode("BAD_REQUEST");
export const unauthorized = errorWithCode("UNAUTHORIZED");
export const forbidden = errorWithCode("FORBIDDEN");
export const notFound = errorWithCode("NOT_FOUND");
export const conflict = errorWithCode("CONFLICT");
export const preconditionFailed = errorWithCode("PRECONDITION_FAILED");
export const unsupportedType = errorWithCode("UNSUPPORTED_MEDIA_TYPE");
export const tooLarge = errorWithCode("PAYLOAD_TOO_LARGE");
export const unprocessable = errorWithCode("UNPROCESSABLE_CONTENT");
export const tooManyRequests = errorWithCode("TOO_MANY_REQUESTS");
export const unavailable = errorWithCode("SERVICE_UNAVAILABLE");
const badGateway = errorWithCode("BAD_GATEWAY");
const internal = errorWithCode("INTERNAL_SERVER_ERROR");

/** Replaces Zod's wording with ours. tRPC takes no error map, so this has to apply to the whole process. */
export function setInputErrorWording(): void {
  z.config({ customError: describeIssue });
}

/** Turns what a procedure threw into an error that a user can act on, and that reveals no internals. */
export function toPublicError(thrown: unknown, log: Logger): TRPCError {
  const error = getTRPCErrorFromUnknown(thrown);
  const { code, cause } = error;
  if (code === "BAD_REQUEST" && cause instanceof z.ZodError) {
    const issues = cause.issues
      .slice(0, 10)
      .map(({ path, message }) => `${path.join(".") || "input"}: ${message}`);
    return badRequest(issues.join("; "));
  }
  if (code !== "INTERNAL_SERVER_ERROR") return error;
  if (isKubeError(cause)) {
    const fix =
      cause.status === 403
        ? " Give the console's ServiceAccount the Helm chart's roles, or in a trial, use a kubeconfig with that right."
        : "";
    return badGateway(`Kubernetes refused the console's request (${cause.status}): ${cause.message}.${fix}`);
  }
  if (isNetworkError(cause)) {
    log.warn({ cause: messageOf(cause) }, "cannot reach Kubernetes");
    return unavailable("The console cannot reach the Kubernetes API. Try again in a moment.");
  }
  const incident = randomUUID();
  log.error({ err: cause ?? error, incident }, "a request failed");
  return internal(`Something went wrong. The console's log has more under ${incident}.`);
}

/** Requests wait only on Kubernetes and Prisma, so a system error that is not Prisma's is about Kubernetes. */
function isNetworkError(error: Error | undefined): boolean {
  if (!error || error.name.startsWith("Prisma")) return false;
  const { code } = error as NodeJS.ErrnoException;
  return error.name === "TimeoutError" || /^(E[A-Z]+|EAI_\w+|UND_ERR_\w+)$/.test(code ?? "");
}

export const noSuchRoute = "No route has this method and path. GET /api/v1/openapi.json lists them.";

export const shuttingDown = () => unavailable("The console is shutting down. Try again.");

const notJson =
  "The request cannot be parsed as JSON. Correct it or, to send a ProxyClass file, set Content-Type to application/yaml.";

/** Replaces the routing libraries' own wording, and leaves out their stack traces. */
export function publicErrorShape({ shape }: { shape: TRPCDefaultErrorShape }): TRPCDefaultErrorShape {
  const { code, httpStatus, path } = shape.data;
  const data = { code, httpStatus, path };
  if (code === "PARSE_ERROR") return { ...shape, message: notJson, data };
  return { ...shape, message: code === "NOT_FOUND" && !path ? noSuchRoute : shape.message, data };
}
