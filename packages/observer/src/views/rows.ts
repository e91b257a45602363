// The rows that the observer makes, as the API returns them. Everything here may reach a browser, so none of it holds a secret.

import { certificateView, health, healthStatus, hop } from "@taildeck/reconcile/browser";
import { z } from "zod";
import { brakeState } from "./brake.ts";
import { instant } from "./common.ts";

/** The tailnet of the operator's own credentials. No Tailnet object can have this name. */
export const defaultTailnetName = "(default)";

/** The value of a `tailnet` filter that picks what is on no tailnet. No Tailnet object can have this name either. */
export const noTailnetName = "(none)";

const tailnetName = z.string().describe(`A Tailnet's name, or "${defaultTailnetName}".`);
const replicaCount = z.object({ ready: z.int(), desired: z.int() });

export const statusCounts = z.record(healthStatus, z.int());
export type StatusCounts = z.infer<typeof statusCounts>;

/** Something that keeps Taildeck from seeing all of the cluster, or its operator from changing it. */
export const notice = z.object({
  severity: z.enum(["error", "warning", "info"]),
  reason: z.string(),
  message: z.string(),
  fix: z.string(),
  tailnet: tailnetName.nullable().describe("Null if the notice is about the cluster."),
});
export type Notice = z.infer<typeof notice>;

export const serviceKind = z.enum(["Service", "Ingress"]);
export type ServiceKind = z.infer<typeof serviceKind>;

export const serviceMode = z.enum([
  "ha-service",
  "ingress-proxy",
  "egress-proxy",
  "ha-egress",
  "ingress",
  "ha-ingress",
]);

const serviceName = z.object({ kind: serviceKind, namespace: z.string(), name: z.string() });

export const serviceRow = serviceName.extend({
  uid: z.string(),
  mode: serviceMode,
  tailnet: tailnetName
    .nullable()
    .describe("If its ProxyGroup does not exist, the one that it was last on, or null."),
  health,
  serving: z.boolean().nullable().describe("Whether traffic has a whole path; null if unknown."),
  applied: z.boolean().nullable().describe("Whether the latest spec is in force; null if unknown."),
  brake: brakeState.nullable(),
  replicas: replicaCount.describe("The proxies that carry it."),
  proxyGroup: z.string().nullable(),
  proxy: z.string().nullable().describe("The StatefulSet that carries it."),
  hostname: z.string().nullable(),
  dnsName: z.string().nullable().describe("Its MagicDNS name; for egress, its name in the cluster."),
  addresses: z.array(z.string()).describe("Its addresses on the tailnet."),
  clusterAddresses: z.array(z.string()).describe("The cluster IPs that its name in the cluster leads to."),
  target: z.string().nullable().describe("For egress, the address or name on the tailnet."),
});
export type ServiceRow = z.infer<typeof serviceRow>;

const owner = z.object({
  operatorId: z.string(),
  cluster: z.string().nullable().describe("The name that the CLUSTERS setting gives this operator ID."),
  consoleUrl: z.string().nullable().describe("Always http or https."),
});
export type Owner = z.infer<typeof owner>;

const event = z.object({
  type: z.string(),
  reason: z.string(),
  message: z.string(),
  count: z.int(),
  lastSeen: instant,
});
export type EventView = z.infer<typeof event>;

export const serviceDetail = serviceRow.extend({
  path: z.array(hop).describe("The hops that traffic takes, in order."),
  warnings: z.array(health.pick({ reason: true, message: true, fix: true })),
  ports: z.array(z.object({ name: z.string().nullable(), port: z.int(), protocol: z.string() })),
  proxyClass: z.string().nullable(),
  tailscaleService: z.object({ name: z.string(), tags: z.array(z.string()) }).nullable(),
  certificate: certificateView.nullable().describe("An Ingress's, once its name is known."),
  otherOwners: z.array(owner).describe("The other clusters that publish the same Tailscale Service."),
  conflictsWith: serviceName
    .nullable()
    .describe("A Service or Ingress with the same hostname, if you may see it."),
  events: z.array(event).nullable().describe("Newest first; null if you may not list Events here."),
  notices: z.array(notice),
  createdAt: instant,
});
export type ServiceDetail = z.infer<typeof serviceDetail>;

export const deprecatedUse = serviceName.extend({
  annotation: z.string(),
  value: z.string(),
  change: z.string().describe("The edit to make in the Service's manifest."),
  command: z.string().describe("The same edit, as a kubectl command."),
});
export type DeprecatedUse = z.infer<typeof deprecatedUse>;

export const replicaView = z.object({
  name: z.string().describe("The Pod's name."),
  health: health.omit({ since: true }),
  image: z.string().nullable(),
  upToDate: z.boolean().describe("Whether the Pod runs the StatefulSet's current template."),
  restarts: z.int(),
  capabilityVersion: z.int().nullable(),
  device: z
    .object({
      id: z.string(),
      name: z.string().nullable(),
      addresses: z.array(z.string()),
      online: z.boolean().nullable().describe("Whether it is connected to control; null if unknown."),
      clientVersion: z.string().nullable(),
    })
    .nullable(),
});
export type ReplicaView = z.infer<typeof replicaView>;

export const versionState = z
  .enum(["current", "drifted", "absent", "unknown"])
  .describe(
    "How operatorVersion compares with the running operator. Absent: the StatefulSet has no such annotation, as under the official operator. Unknown: the running operator's version is not known.",
  );

export const proxyRow = z.object({
  name: z.string().describe("The StatefulSet's name."),
  namespace: z.string(),
  parent: z.object({ kind: z.string(), namespace: z.string().nullable(), name: z.string() }),
  proxyClass: z.string().nullable(),
  tailnet: tailnetName.nullable(),
  health,
  replicas: replicaCount.extend({ upToDate: z.int() }),
  rollingOut: z.boolean(),
  operatorVersion: z.string().nullable().describe("The tailscale.com/operator-last-version annotation."),
  versionState,
  image: z.string(),
  capabilityVersion: z.int().nullable().describe("The lowest among its replicas."),
  pods: z.array(replicaView),
});
export type ProxyRow = z.infer<typeof proxyRow>;

export const operatorView = z.object({
  flavor: z.enum(["taildeck", "official", "none"]),
  id: z.string().nullable(),
  version: z.string().nullable(),
  proxyImage: z.string().nullable(),
});
export type OperatorView = z.infer<typeof operatorView>;

const apiServerView = z.object({
  mode: z.enum(["auth", "noauth"]),
  tailscaleService: z.string().describe("The one that is reached now, which is the old one during a rename."),
  url: z.string().nullable(),
  addresses: z.array(z.string()),
  serving: serviceRow.shape.serving,
  path: serviceDetail.shape.path,
  certificate: certificateView.nullable(),
  warnings: serviceDetail.shape.warnings,
});
export type ApiServerView = z.infer<typeof apiServerView>;

export const proxyGroupRow = z.object({
  name: z.string(),
  type: z.string(),
  tailnet: tailnetName,
  proxyClass: z.string().nullable(),
  tags: z.array(z.string()),
  health,
  replicas: replicaCount,
  services: statusCounts.describe("The Services on it that you may see."),
  proxy: proxyRow.nullable(),
  apiServer: apiServerView.nullable().describe("Null unless its type is kube-apiserver."),
  createdAt: instant,
});
export type ProxyGroupRow = z.infer<typeof proxyGroupRow>;

export const tailnetRow = z.object({
  name: tailnetName,
  isDefault: z.boolean(),
  dnsSuffix: z.string().nullable(),
  health: health.omit({ since: true }),
  polledAt: instant.nullable().describe("When its devices and Tailscale Services were last read."),
  services: statusCounts.describe("The Services on it that you may see."),
  notices: z.array(notice),
});
export type TailnetRow = z.infer<typeof tailnetRow>;

export const tailscaleServiceRow = z.object({
  name: z.string(),
  ownership: z
    .enum(["orphan", "other-cluster", "unmanaged", "unknown"])
    .describe(
      "Orphan: this cluster owns it but no longer serves it. Unmanaged: no operator made it. Unknown: this cluster's operator ID, or the owner annotation, cannot be read.",
    ),
  addresses: z.array(z.string()),
  ports: z.array(z.string()),
  tags: z.array(z.string()),
  comment: z.string(),
  otherOwners: z.array(owner),
  fix: z.string().describe("What to do about an orphan; otherwise empty."),
});
export type TailscaleServiceRow = z.infer<typeof tailscaleServiceRow>;
