import { connectorRoute, health } from "@taildeck/reconcile/health/health";
import { z } from "zod";

export const connectorRow = z.object({
  name: z.string(),
  uid: z.string(),
  roles: z.array(z.enum(["subnet-router", "exit-node", "app-connector"])),
  tailnet: z.string(),
  health,
  serving: z.boolean().nullable().describe("Whether it carries any traffic; null if unknown."),
  applied: z.boolean().nullable().describe("Whether the latest spec is in force; null if unknown."),
  replicas: z.object({ ready: z.int(), desired: z.int() }),
  routes: z.array(connectorRoute).describe("Those that its proxies are told to advertise."),
  proxy: z.string().nullable().describe("The StatefulSet that runs it."),
  proxyClass: z.string().nullable(),
  tags: z.array(z.string()),
  createdAt: z.iso.datetime(),
});
export type ConnectorRow = z.infer<typeof connectorRow>;
