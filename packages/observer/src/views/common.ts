import { z } from "zod";

export const instant = z.iso.datetime();

export const objectName = z
  .string()
  .max(253)
  .regex(
    /^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$/,
    "must be a Kubernetes name: lower-case letters, digits, - and .",
  );

export const objectReference = z.object({
  kind: z.string(),
  namespace: z.string().optional(),
  name: z.string(),
});

/** Names something that a reader of the observer would now see differently. */
export interface Change {
  kind:
    | "Service"
    | "Ingress"
    | "Proxy"
    | "ProxyGroup"
    | "Connector"
    | "Recorder"
    | "PeerRelay"
    | "ProxyGroupPolicy"
    | "Tailnet"
    | "ProxyClass"
    | "DNSConfig"
    | "Notice";
  namespace?: string;
  name: string;
  /** A proxy's. Its namespace is its parent's. */
  parentKind?: string;
}
