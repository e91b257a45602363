import { type Indexer, lookUp } from "@taildeck/reconcile/cluster";
import type { Network, NetworkPod } from "@taildeck/reconcile/exposure";
import type { NetworkPolicy } from "@taildeck/reconcile/kubernetes";
import { ifReadable } from "../sources/caches.ts";
import { byNamespace } from "../sources/lookups.ts";
import type { Snapshot } from "../sources/snapshot.ts";

const byIp: Indexer<NetworkPod> = ({ ips }) => ips;

export function networkOf({ caches, view }: Snapshot): Network {
  return {
    service: (key) => caches.services.get(key),
    servicesWithClusterIp: (ip) => view.servicesWithClusterIp(ip),
    slicesOf: (key) => view.slicesOf(key),
    seesPods: ifReadable(caches.backendPods) !== undefined,
    podsAt: (ip) => lookUp(caches.backendPods, byIp, ip),
    policiesIn: (namespace) => lookUp<NetworkPolicy>(caches.networkPolicies, byNamespace, namespace),
    // Every namespace has this label, so most selectors can be judged even where namespaces cannot be read.
    labelsOfNamespace: (name) =>
      caches.namespaces.get(name)?.metadata.labels ?? { "kubernetes.io/metadata.name": name },
  };
}
