import type { KubeObject, ObjectMeta, StringMap } from "../../kubernetes/types.ts";
import type { Layout } from "../../proxy/layout.ts";
import { type Parent, parentFor, parentLabels } from "../../proxy/parent.ts";
import type { PeerRelay } from "./crd.ts";
import { peerRelayKind } from "./kind.ts";

/** Why `PeerRelayReady` is what it is. All but `ready` go with False. */
export const PeerRelayReason = {
  ready: "PeerRelayReady",
  awsInvalid: "AWSConfigInvalid",
  endpointsPending: "EndpointsPending",
  podsPending: "PodsPending",
  tailnetUnavailable: "TailnetUnavailable",
  // The rest are ours.
  invalid: "PeerRelayInvalid",
  classNotReady: "ProxyClassNotReady",
  failed: "PeerRelayCreationFailed",
} as const;

export const relayContainer = "tailscaled";
export const relayPort = 41641;
export const relayHealthPort = 9002;

export const relayReplicaLabel = "tailscale.com/peer-relay-replica";

export const peerRelayParent = (relay: KubeObject): Parent => parentFor(peerRelayKind.parentLabels, relay);

const relayStatefulSetName = ({ metadata }: KubeObject): string => `peerrelay-${metadata.name}`;
/** A replica's Pod, its state Secret and its Service share this name. */
export const relayPodName = (relay: KubeObject, ordinal: number): string =>
  `${relayStatefulSetName(relay)}-${ordinal}`;
export const relayConfigName = (relay: KubeObject, ordinal: number): string =>
  `${relayPodName(relay, ordinal)}-config`;
export const relayHostname = ({ metadata, spec }: PeerRelay, ordinal: number): string =>
  `${spec.hostnamePrefix || metadata.name}-${ordinal}`;

/** Of one replica's Service or Secret. No child has an owner reference. */
export function relayChild(
  relay: PeerRelay,
  namespace: string,
  name: string,
  ordinal: number,
  more: StringMap = {},
): ObjectMeta {
  const labels = {
    ...parentLabels(peerRelayParent(relay)),
    [relayReplicaLabel]: String(ordinal),
    ...more,
  };
  return { name, namespace, labels };
}

export function relayLayout(relay: PeerRelay, namespace: string): Layout {
  const parent = peerRelayParent(relay);
  return {
    parent,
    name: relayStatefulSetName(relay),
    wanted: peerRelayKind.replicasOf(relay),
    configName: (ordinal) => relayConfigName(relay, ordinal),
    metadataOf: (name) => ({ name, namespace, labels: parentLabels(parent) }),
  };
}
