import { attempt, escapeRegExp, once } from "es-toolkit";
import { badRequest } from "../common/errors.ts";
import { openApiDocument, restEndpoint } from "./openapi.ts";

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

/** A write would ignore its query, so `?dryRun=All` would write and `?resourceVersion=` would guard nothing. */
export function refuseQuery({ method, url }: Request): void {
  const [parameter] = new URL(url).searchParams.keys();
  if (parameter === undefined) return;
  throw badRequest(
    `${parameter}: a ${method} takes no query parameters. Send its fields in a JSON body. For a dry run, POST to ${restEndpoint}/proxy-classes/preview.`,
  );
}

interface PathItem {
  get?: { parameters?: { name: string; in: string }[] };
}

const routes = once(() =>
  Object.entries(openApiDocument().paths as Record<string, PathItem>).flatMap(([path, { get }]) => {
    if (!get) return [];
    const template = `${restEndpoint}${path}`.split(/\{\w+\}/).map(escapeRegExp);
    return {
      // trpc-to-openapi also ignores case and a final slash.
      pattern: new RegExp(`^${template.join("[^/]+")}/?$`, "i"),
      parameters: (get.parameters ?? []).filter((each) => each.in === "query").map(({ name }) => name),
    };
  }),
);

const refusal = (name: string, message: string) => badRequest(`${name.slice(0, 63)}: ${message}`);

/** A GET would ignore a misspelt filter, and answer with rows that the caller meant to leave out. */
export function requireKnownParameters({ pathname, searchParams }: URL): void {
  if (searchParams.size === 0) return;
  const route = routes().find(({ pattern }) => pattern.test(pathname));
  if (!route) return;
  for (const name of searchParams.keys()) {
    if (!route.parameters.includes(name))
      throw refusal(
        name,
        `this route has no such parameter. It takes ${route.parameters.join(", ") || "none"}.`,
      );
    if (searchParams.getAll(name).length > 1) throw refusal(name, "is given more than once. Give one value.");
  }
}
