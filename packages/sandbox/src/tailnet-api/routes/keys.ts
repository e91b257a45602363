import { z } from "zod";
import { ApiError, notFound } from "../../tailnet/api-error.ts";
import { timestamp } from "../../tailnet/identifiers.ts";
import { type AuthKey, isUsable, maxKeySeconds } from "../../tailnet/tailnet.ts";
import { assertTagsPermitted, parseBody, type Route } from "./route.ts";

const keyRequest = z.object({
  capabilities: z.object({
    devices: z.object({
      create: z.object({
        reusable: z.boolean().default(false),
        ephemeral: z.boolean().default(false),
        preauthorized: z.boolean().default(false),
        tags: z.array(z.string()).nullish(),
      }),
    }),
  }),
  expirySeconds: z.int().min(0).max(maxKeySeconds).optional(),
  description: z
    .string()
    .regex(/^[A-Za-z0-9 -]{0,50}$/, "allows 50 letters, digits, hyphens and spaces")
    .default(""),
});

function render({ id, created, expires, revoked, description, ...key }: AuthKey) {
  const { reusable, ephemeral, preauthorized, tags } = key;
  const capabilities = { devices: { create: { reusable, ephemeral, preauthorized, tags } } };
  return { id, keyType: "auth", created, expires, revoked, description, capabilities };
}

export const keyRoutes: Route[] = [
  {
    name: "createKey",
    method: "POST",
    path: "/tailnet/:tailnet/keys",
    scopes: ["auth_keys"],
    handle(call) {
      const { capabilities, ...request } = parseBody(keyRequest, call.body);
      const { tags, ...traits } = capabilities.devices.create;
      if (!tags?.length) throw new ApiError(400, "tailnet-owned auth key must have tags set");
      assertTagsPermitted(call, tags);
      const key = call.tailnet.addKey({ ...request, ...traits, tags });
      return { ...render(key), key: key.key };
    },
  },
  {
    name: "listKeys",
    method: "GET",
    path: "/tailnet/:tailnet/keys",
    scopes: ["auth_keys:read"],
    // Without `all`, the list is of credentials like the caller's, which this scope may not see.
    handle: ({ tailnet, query }) => ({
      keys: query.get("all") === "true" ? [...tailnet.keys.values()].filter(isUsable).map(render) : [],
    }),
  },
  {
    name: "deleteKey",
    method: "DELETE",
    path: "/tailnet/:tailnet/keys/:id",
    scopes: ["auth_keys"],
    handle({ tailnet, params }) {
      const key = tailnet.keys.get(params.id);
      if (!key || key.revoked) throw notFound();
      key.revoked = timestamp();
      return undefined;
    },
  },
];
