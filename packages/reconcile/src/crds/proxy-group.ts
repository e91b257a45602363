import { z } from "zod";
import { resource } from "../kubernetes/resources.ts";
import {
  conditions,
  fixedTailnet,
  hostnamePrefix,
  immutable,
  keepsTailnet,
  listKeyedBy,
  type ObjectOf,
  objectSchema,
  replicaCount,
  tags,
  tailscaleApiVersion,
} from "./fields.ts";

const tailnetIsFixed = "a ProxyGroup's tailnet cannot be changed; create another group";

const proxyGroupSpec = z.object({
  type: z.enum(["egress", "ingress", "kube-apiserver"]).meta({
    description:
      "What the group carries: ingress brings the tailnet to Services, egress brings Pods to the tailnet, kube-apiserver brings the tailnet to the Kubernetes API.",
    ...immutable("a ProxyGroup's type cannot be changed; create another group"),
  }),
  replicas: replicaCount(
    "How many proxies run, 2 by default. A change restarts all those of an ingress or egress group.",
  ).optional(),
  tailnet: fixedTailnet(tailnetIsFixed, "the proxies join").optional(),
  tags: tags.optional(),
  hostnamePrefix: hostnamePrefix
    .describe("Devices are named <prefix>-0, <prefix>-1 and so on. The group's name by default.")
    .optional(),
  proxyClass: z
    .string()
    .describe("The ProxyClass for the group's Pods. The operator's default class, if it has one, by default.")
    .optional(),
  kubeAPIServer: z
    .object({
      hostname: z
        .string()
        .regex(/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/)
        .describe("The name under which the tailnet reaches the API server. The group's name by default."),
      mode: z
        .enum(["auth", "noauth"])
        .describe(
          "auth, the default, impersonates the caller's tailnet identity; noauth passes requests on as they are.",
        ),
    })
    .partial()
    .describe("Settings for a group of type kube-apiserver.")
    .optional(),
});

const device = z.object({
  hostname: z.string().describe("The device's name in the tailnet."),
  tailnetIPs: z.array(z.string()).describe("Its tailnet addresses.").optional(),
  staticEndpoints: z.array(z.string()).describe("The fixed addresses that it advertises.").optional(),
});

export const proxyGroupSchema = objectSchema(
  "A set of proxies that many Services share, and that keeps serving when one of them fails.",
  proxyGroupSpec.meta({
    description: "The group to run.",
    "x-kubernetes-validations": [keepsTailnet(tailnetIsFixed)],
  }),
  {
    conditions: conditions.describe(
      "ProxyGroupAvailable says whether any replica runs, ProxyGroupReady whether all of them do.",
    ),
    devices: listKeyedBy("hostname", device).describe("The replicas that are running."),
    url: z.string().describe("Where a kube-apiserver group is reached."),
  },
);

export type ProxyGroup = ObjectOf<typeof proxyGroupSchema>;

export const proxyGroups = resource<ProxyGroup>(tailscaleApiVersion, "ProxyGroup", "proxygroups");

export const replicaCountOf = ({ spec }: ProxyGroup): number => spec.replicas ?? 2;
