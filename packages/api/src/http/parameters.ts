import { escapeRegExp, once } from "es-toolkit";
import { badRequest } from "../common/errors.ts";
import { openApiDocument, restEndpoint } from "./openapi.ts";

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
