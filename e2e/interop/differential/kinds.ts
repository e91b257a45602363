import {
  dnsConfigs,
  proxyClasses,
  proxyGroupPolicies,
  proxyGroups,
  tailnets,
} from "@taildeck/reconcile/crds";
import { connectors } from "@taildeck/reconcile/internal/crds/connector";
import { recorders } from "@taildeck/reconcile/internal/crds/recorder";
import { peerRelays } from "@taildeck/reconcile/internal/kinds/peer-relay/crd";
import { type KubeObject, resources as kube, parseKey } from "@taildeck/reconcile/kubernetes";

export type Kind = kube.Resource<KubeObject> & { labelSelector?: string };

/**
 * What scenarios may name, and what is compared. To add a kind, add its line.
 * A scenario's objects are deleted in this order, so users come before what they use.
 */
export const kinds: Kind[] = [
  // First, since the official operator's rules can keep a Service from losing its finalizer.
  proxyGroupPolicies,
  kube.ingresses,
  kube.services,
  connectors,
  recorders,
  peerRelays,
  dnsConfigs,
  proxyGroups,
  proxyClasses,
  tailnets,
  kube.resource("monitoring.coreos.com/v1", "ServiceMonitor", "servicemonitors"),
  kube.deployments,
  kube.statefulSets,
  kube.secrets,
  kube.configMaps,
  kube.serviceAccounts,
  kube.roles,
  kube.roleBindings,
  kube.admissionBindings,
  kube.admissionPolicies,
  kube.priorityClasses,
  kube.customResourceDefinitions,
  // Kubernetes makes the others, under random names.
  { ...kube.pods, labelSelector: "tailscale.com/managed=true" },
  { ...kube.pods, labelSelector: "app.kubernetes.io/name=recorder" },
  { ...kube.endpointSlices, labelSelector: "endpointslice.kubernetes.io/managed-by=tailscale.com" },
];

/** Reads a reference such as `Service shop/web` or `ProxyGroup edge`. */
export function resolve(reference: string) {
  const [name, key = ""] = reference.split(" ");
  const kind = kinds.find((each) => each.kind === name);
  if (!kind) throw new Error(`"${reference}" does not start with a kind from kinds.ts`);
  return { kind, key, name: parseKey(key) };
}
