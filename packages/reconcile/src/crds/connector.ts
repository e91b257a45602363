import { z } from "zod";
import { resource } from "../kubernetes/resources.ts";
import {
  conditions,
  fixedTailnet,
  hostnamePrefix,
  keepsTailnet,
  type ObjectOf,
  objectSchema,
  replicaCount,
  tags,
  tailscaleApiVersion,
} from "./fields.ts";

const tailnetIsFixed = "a Connector's tailnet cannot be changed; create another Connector";
const routes = z.array(z.string().meta({ format: "cidr" })).min(1);
const routesTraffic = "has(self.subnetRouter) || (has(self.exitNode) && self.exitNode)";

const connectorSpec = z
  .object({
    subnetRouter: z
      .object({
        advertiseRoutes: routes.describe(
          "The ranges to offer to the tailnet, such as 10.0.0.0/16, or 4via6 prefixes.",
        ),
      })
      .describe("Makes address ranges that the cluster can reach available to the tailnet."),
    exitNode: z.boolean().describe("Offers to carry the tailnet's traffic to the internet."),
    appConnector: z
      .object({
        routes: routes
          .describe("Ranges to offer from the start, besides those that it learns from DNS.")
          .optional(),
      })
      .describe("Carries the traffic for the domains that the tailnet's policy assigns to its tags."),
    replicas: replicaCount("How many devices run, 1 by default. A change restarts all of them."),
    hostname: z
      .string()
      .regex(/^[a-z0-9][a-z0-9-]{0,61}[a-z0-9]$/)
      .describe("The name of a lone device. <name>-connector by default."),
    hostnamePrefix: hostnamePrefix.describe("Devices are named <prefix>-0, <prefix>-1 and so on."),
    tags,
    proxyClass: z
      .string()
      .describe("The ProxyClass for its Pods. The operator's default class does not apply."),
    tailnet: fixedTailnet(tailnetIsFixed),
  })
  .partial();

const addresses = z.array(z.string());
const connectorStatus = {
  conditions: conditions.describe(
    "ConnectorReady says whether the spec is applied, TailscaleProxyRunning whether the devices run.",
  ),
  subnetRoutes: z.string().describe("The subnet router's routes, joined by commas."),
  isExitNode: z.boolean().describe("Whether it offers itself as an exit node."),
  isAppConnector: z.boolean().describe("Whether it is an app connector."),
  hostname: z.string().describe("The first device's MagicDNS name."),
  tailnetIPs: addresses.describe("The first device's tailnet addresses."),
  devices: z
    .array(
      z
        .object({
          hostname: z.string().describe("Its MagicDNS name."),
          tailnetIPs: addresses.describe("Its tailnet addresses."),
        })
        .partial(),
    )
    .describe("The replicas that have logged in."),
};

export const connectorSchema = objectSchema(
  "A subnet router, exit node or app connector that runs in the cluster.",
  connectorSpec.meta({
    description: "What to connect.",
    "x-kubernetes-validations": [
      {
        rule: `${routesTraffic} || has(self.appConnector)`,
        message: "set at least one of subnetRouter, exitNode and appConnector",
      },
      {
        rule: `!((${routesTraffic}) && has(self.appConnector))`,
        message: "an app connector cannot also be a subnet router or exit node; use two Connectors",
      },
      {
        rule: "!(has(self.hostname) && has(self.replicas) && self.replicas > 1)",
        message: "several replicas cannot share a hostname; use hostnamePrefix",
      },
      {
        rule: "!(has(self.hostname) && has(self.hostnamePrefix))",
        message: "set either hostname or hostnamePrefix, not both",
      },
      keepsTailnet(tailnetIsFixed),
    ],
  }),
  connectorStatus,
);

export type Connector = ObjectOf<typeof connectorSchema>;

export const connectors = resource<Connector>(tailscaleApiVersion, "Connector", "connectors");
