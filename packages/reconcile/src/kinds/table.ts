// Every list of kinds derives from this table. A kind that is added here is a compile error wherever it needs handling.

import type { ProxyKind } from "../common/kind.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import { connectorKind } from "./connector/kind.ts";
import { dnsConfigKind } from "./dns-config/kind.ts";
import { ingressKind } from "./ingress/kind.ts";
import { peerRelayKind } from "./peer-relay/kind.ts";
import { proxyClassKind } from "./proxy-class/kind.ts";
import { proxyGroupKind } from "./proxy-group/kind.ts";
import { proxyGroupPolicyKind } from "./proxy-group-policy/kind.ts";
import { recorderKind } from "./recorder/kind.ts";
import { serviceKind } from "./service/kind.ts";
import { tailnetKind } from "./tailnet/kind.ts";

export const proxyKinds = [
  proxyGroupKind,
  serviceKind,
  ingressKind,
  connectorKind,
  recorderKind,
  peerRelayKind,
] as const;

export const kinds = [
  ...proxyKinds,
  dnsConfigKind,
  proxyClassKind,
  tailnetKind,
  proxyGroupPolicyKind,
] as const;

type KnownKind = (typeof kinds)[number];

export type KindName = KnownKind["name"];
export type ProxyKindName = (typeof proxyKinds)[number]["name"];

/** The type of each kind's objects, by the name of its list. */
export type KindObjects = { [K in KnownKind as K["listName"]]: NonNullable<K["resource"]["object"]> };

/** The kind that a child's labels name as its parent. */
export function kindOfParent(
  parent: { type: string } | undefined,
): ProxyKind<KubeObject, ProxyKindName> | undefined {
  return proxyKinds.find(({ parentLabels }) => parentLabels.type === parent?.type);
}
