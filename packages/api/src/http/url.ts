import { attempt } from "es-toolkit";
import { badRequest } from "../common/errors.ts";

export const brokenEscape =
  "The path has a broken percent escape. Write each byte as % and two hex digits, in UTF-8, and % itself as %25.";

export function hasBrokenEscape(path: string): boolean {
  const [error] = attempt(() => decodeURIComponent(path));
  return error !== null;
}

/** Refuses the paths and query parameters on which the routing libraries would throw. */
export function requireWellFormedUrl({ pathname, searchParams }: URL): void {
  if (hasBrokenEscape(pathname)) throw badRequest(brokenEscape);
  // trpc-to-openapi collects the parameters in a plain object, where these names are already taken.
  const inherited = searchParams.keys().find((name) => name in Object.prototype);
  if (inherited === undefined) return;
  throw badRequest(
    `${inherited}: no route has this parameter. GET /api/v1/openapi.json lists those of each.`,
  );
}
