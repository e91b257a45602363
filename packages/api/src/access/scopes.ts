import { connectors } from "@taildeck/reconcile/crds/connector";
import { dnsConfigs } from "@taildeck/reconcile/crds/dns-config";
import { proxyClasses } from "@taildeck/reconcile/crds/proxy-class";
import { proxyGroups } from "@taildeck/reconcile/crds/proxy-group";
import { proxyGroupPolicies } from "@taildeck/reconcile/crds/proxy-group-policy";
import { recorders } from "@taildeck/reconcile/crds/recorder";
import { tailnets } from "@taildeck/reconcile/crds/tailnet";
import { peerRelays } from "@taildeck/reconcile/kinds/peer-relay/crd";
import { ingresses, services, statefulSets } from "@taildeck/reconcile/kubernetes/resources";
import type { Scope } from "./access.ts";

const resources = [
  services,
  ingresses,
  connectors,
  recorders,
  peerRelays,
  proxyGroups,
  proxyGroupPolicies,
  proxyClasses,
  tailnets,
  dnsConfigs,
];

/** Where an object is listed; nowhere, for a kind that the console does not know. */
export function scopesOf({ kind, namespace }: { kind: string; namespace?: string }): Scope[] {
  return resources.filter((resource) => resource.kind === kind).map((resource) => ({ resource, namespace }));
}

/** A proxy shows to those who may list its parent, or the StatefulSets in the operator's namespace. */
export function scopesOfProxy(
  parent: { kind: string; namespace?: string },
  operatorNamespace: string,
): Scope[] {
  return [...scopesOf(parent), { resource: statefulSets, namespace: operatorNamespace }];
}
