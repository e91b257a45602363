import type { z } from "zod";
import { zodWording } from "../../common/zod-wording.ts";
import { ApiError } from "../../tailnet/api-error.ts";
import type { Client } from "../../tailnet/credentials.ts";
import type { Tailnet } from "../../tailnet/tailnet.ts";
import type { RouteName } from "../../tailnet/traffic.ts";

export interface Call {
  tailnet: Tailnet;
  client: Client;
  /** The path's `:name` and `:id`, decoded; empty where the path has none. */
  params: { name: string; id: string };
  query: URLSearchParams;
  body: unknown;
}

export interface Route {
  name: RouteName;
  method: string;
  /** A URLPattern path below /api/v2. */
  path: string;
  /** The caller needs every one of these scopes. */
  scopes: string[];
  /** Returns the body of a 200, or throws an `ApiError`. */
  handle(call: Call): object | undefined;
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const { data, error } = schema.safeParse(body, zodWording);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  throw new ApiError(400, problems.join("; "));
}

/** A client may use exactly its own tags, or tags that those own. */
export function assertTagsPermitted({ tailnet, client }: Call, tags: string[]): void {
  if (new Set(tags).symmetricDifference(new Set(client.tags)).size === 0) return;
  const isOwned = (tag: string) =>
    Object.hasOwn(tailnet.tagOwners, tag) && client.tags.some((own) => tailnet.tagOwners[tag]?.includes(own));
  const refused = tags.filter((tag) => !isOwned(tag));
  if (refused.length > 0) {
    throw new ApiError(400, `requested tags [${refused.join(" ")}] are invalid or not permitted`);
  }
}
