import { instant } from "@taildeck/observer/views";
import { z } from "zod";
import { fieldPerDeviceSet } from "./device-sets.ts";

export const signInOptions = z.object({
  oidc: z.object({ name: z.string().describe("What to call the provider on a button.") }).nullable(),
  trial: z.boolean().describe("Whether the only way in is the link that `taildeck console` prints."),
});

export const session = z.object({
  username: z.string(),
  groups: z.array(z.string()),
  method: z.enum(["token", "oidc", "link", "bearer"]),
  expiresAt: instant.nullable(),
  clusterName: z.string().nullable(),
  can: z
    .object({
      listProxyClasses: z.boolean(),
      createProxyClasses: z.boolean(),
      listProxyGroups: z.boolean(),
      ...fieldPerDeviceSet("list", () => z.boolean()),
      listTailnets: z.boolean(),
      listAllServices: z.boolean(),
      listSessions: z.boolean().describe("Other people's. Everyone may list and end their own."),
      endSessions: z.boolean(),
    })
    .describe("What to offer. Each request is still checked."),
});

export type Session = z.infer<typeof session>;

export const listedSession = z.object({
  id: z.string().describe("Names the session. It cannot be used to sign in."),
  username: z.string(),
  method: z.enum(["token", "oidc"]),
  startedAt: instant,
  expiresAt: instant,
  current: z.boolean().describe("Whether this request came with the session's cookie."),
});

export type ListedSession = z.infer<typeof listedSession>;
