import { connectorRoute } from "@taildeck/reconcile/browser";
import { z } from "zod";
import { deviceSetRow } from "./device-set.ts";

export const connectorRow = deviceSetRow.extend({
  roles: z.array(z.enum(["subnet-router", "exit-node", "app-connector"])),
  routes: z.array(connectorRoute).describe("Those that its proxies are told to advertise."),
  proxyClass: z.string().nullable(),
});
export type ConnectorRow = z.infer<typeof connectorRow>;
