import type { KubeObject } from "../../kubernetes/types.ts";
import { type Layout, layoutOf } from "../../proxy/layout.ts";
import { type Parent, parentFor } from "../../proxy/parent.ts";
import type { PeerRelay } from "./crd.ts";
import { peerRelayKind } from "./kind.ts";

export const relayContainer = "tailscaled";
export const relayPort = 41641;
export const relayHealthPort = 9002;

export const relayReplicaLabel = "tailscale.com/peer-relay-replica";

export const peerRelayParent = (relay: KubeObject): Parent => parentFor(peerRelayKind.parentLabels, relay);

export const relayHostname = ({ metadata, spec }: PeerRelay, ordinal: number): string =>
  `${spec.hostnamePrefix || metadata.name}-${ordinal}`;

/** A replica's Pod, its state Secret and its Service share one name. No child has an owner reference. */
export function relayLayout(relay: PeerRelay, namespace: string): Layout {
  const name = `peerrelay-${relay.metadata.name}`;
  const configName = (ordinal: number) => `${name}-${ordinal}-config`;
  return layoutOf(peerRelayKind, relay, namespace, { name, configName });
}
