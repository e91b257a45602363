import { z } from "zod";

export const listedKind = z.enum([
  "Service",
  "Ingress",
  "Proxy",
  "ProxyGroup",
  "Connector",
  "PeerRelay",
  "Recorder",
  "ProxyClass",
  "ProxyGroupPolicy",
  "DNSConfig",
  "Tailnet",
]);
export type ListedKind = z.infer<typeof listedKind>;

export const hidden = z
  .array(listedKind)
  .describe("The kinds of which your role may hide some or all from this answer. Empty if it is complete.");
