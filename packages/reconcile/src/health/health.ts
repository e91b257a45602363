import { z } from "zod";

/** The worst status comes first. Unknown is worse than Progressing, because it may hide an outage. */
export const statuses = ["Down", "Degraded", "Unknown", "Progressing", "Healthy"] as const;

export const healthStatus = z.enum(statuses);
export type Status = z.infer<typeof healthStatus>;

export const health = z.object({
  status: healthStatus,
  reason: z.string().describe("The cause, as one machine-readable word."),
  message: z.string().describe("The cause, as a sentence."),
  fix: z.string().describe("What to do about it; empty if nothing. Commands stand in backticks."),
  since: z.iso.datetime().describe("When this status began."),
});
export type Health = z.infer<typeof health>;

export const hop = z.object({
  kind: z
    .enum([
      "tailnet",
      "tailscaleService",
      "replica",
      "service",
      "endpoints",
      "target",
      "certificate",
      "ingress",
      "backend",
    ])
    .describe("Neighbouring replicas, and neighbouring backends, carry traffic side by side."),
  name: z.string(),
  status: healthStatus,
  summary: z.string().describe("The hop's state, in a few words."),
  failing: z.boolean().describe("Whether the cause of the Service's status lies here."),
  problem: health.pick({ reason: true, message: true, fix: true }).nullable(),
});
export type Hop = z.infer<typeof hop>;

export const certificateView = z.object({
  domain: z.string(),
  state: z
    .enum(["absent", "valid", "expiring", "expired", "invalid"])
    .describe(
      "Expiring: less than a sixth of its lifetime is left. Invalid: unreadable, or for another name.",
    ),
  issuer: z.string().nullable(),
  notAfter: z.iso.datetime().nullable(),
});
export type CertificateView = z.infer<typeof certificateView>;

export const connectorRoute = z.object({
  cidr: z.string(),
  state: z
    .enum(["approved", "awaiting-approval", "not-advertised", "unknown"])
    .describe("On the replica that is furthest behind."),
  carriers: z.int().describe("The replicas that are up, advertise it and are approved for it."),
});
export type ConnectorRoute = z.infer<typeof connectorRoute>;

export const relayAddress = z.object({
  service: z.string().describe("The replica's LoadBalancer Service, which has its Pod's name."),
  state: z
    .enum(["advertised", "not-advertised", "pending"])
    .describe(
      "Pending: the load balancer has no address. Advertised: the replica's config has that address.",
    ),
  loadBalancer: z.array(z.string()).describe("Its IP addresses, or else its hostnames."),
  endpoints: z.array(z.string()).describe("What the replica's config tells peers, each as address:port."),
});
export type RelayAddress = z.infer<typeof relayAddress>;

const direction = z.enum(["ingress", "egress"]);

export const allowedGroup = z.object({
  name: z.string(),
  direction,
  state: z.enum(["usable", "missing", "wrong-type"]),
});
export type AllowedGroup = z.infer<typeof allowedGroup>;

export const admissionRule = z.object({
  name: z.string().describe("That of the ValidatingAdmissionPolicy, and of its binding."),
  direction,
  state: z
    .enum(["enforced", "missing", "unbound", "differs", "unknown"])
    .describe("Unbound: no binding denies by it. Differs: it does not say what the namespace's policies do."),
});
export type AdmissionRule = z.infer<typeof admissionRule>;

/** Lower is worse. */
export function severity(status: Status): number {
  return statuses.indexOf(status);
}
