import { z } from "zod";

const list = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

/** The control API may write an empty list or map as null, which is read here as absent. */
const orAbsent = <T extends z.ZodType>(value: T) =>
  value
    .nullable()
    .transform((found) => found ?? undefined)
    .optional();

/** The schema is loose, because a PUT replaces the whole Service and must send back the fields that we do not know. */
export const tailscaleService = z.looseObject({
  name: z.string(),
  addrs: orAbsent(z.array(z.string())),
  comment: z.string().optional(),
  annotations: orAbsent(z.record(z.string(), z.string())),
  ports: orAbsent(z.array(z.string())),
  tags: orAbsent(z.array(z.string())),
});

export const device = z.object({
  nodeId: z.string(),
  name: z.string().default(""),
  hostname: z.string().default(""),
  addresses: list(z.string()),
  tags: list(z.string()),
  connectedToControl: z.boolean().optional(),
  authorized: z.boolean().optional(),
  lastSeen: z.string().nullish(),
  clientVersion: z.string().optional(),
});

/** The documentation calls the ID `stableNodeID`; the live API is reported to call it `nodeId`. */
const serviceHost = z
  .object({
    stableNodeID: z.string().optional(),
    nodeId: z.string().optional(),
    approvalLevel: z.string().optional(),
    configured: z.string().optional(),
  })
  .transform(({ stableNodeID, nodeId, ...host }) => ({ ...host, nodeId: nodeId ?? stableNodeID ?? "" }));

export const authKey = z.object({ id: z.string(), key: z.string().min(1) });
export const accessToken = z.object({
  access_token: z.string().min(1),
  expires_in: z.number().default(3600),
});

export const serviceList = z.object({ vipServices: list(tailscaleService) });
export const deviceList = z.object({ devices: list(device) });
const routes = z.array(z.string()).nullish();
export const routeList = z.object({
  devices: list(z.object({ nodeId: z.string(), advertisedRoutes: routes, enabledRoutes: routes })),
});
export const hostList = z.object({ hosts: list(serviceHost) });
export const keyList = z.object({
  keys: list(
    z.object({
      id: z.string(),
      keyType: z.string().optional(),
      invalid: z.boolean().optional(),
      description: z.string().optional(),
    }),
  ),
});

export type TailscaleService = z.infer<typeof tailscaleService>;
export type Device = z.infer<typeof device>;
export type ServiceHost = z.infer<typeof serviceHost>;
export type AuthKey = z.infer<typeof authKey>;
