export type { PeerRelay, RelayEndpoint } from "./crd.ts";
export { diagnosePeerRelay, type LoadBalancer } from "./health.ts";
export { peerRelayKind, peerRelayReady } from "./kind.ts";
export * from "./load-balancer.ts";
export { peerRelayParent, relayLayout, relayReplicaLabel } from "./names.ts";
export { type DesiredRelays, peerRelayPlanner } from "./plan.ts";
export { relayConfig, relayConfigSecret } from "./secrets.ts";
export { relayBlocked, relayFailed, relayReadiness } from "./status.ts";
