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

/** The stream says what to read again; it carries no content. */
export type LiveEvent =
  | { type: "changes"; changes: Change[] }
  /** Anything may have changed: the stream is new, or could not be resumed. */
  | { type: "resync" }
  | { type: "heartbeat" };
