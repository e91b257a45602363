import type { Network } from "@taildeck/reconcile/exposure/health/network";
import type { Snapshot } from "../sources/snapshot.ts";

export function networkOf({ caches, indexes }: Snapshot): Network {
  return {
    service: (key) => caches.services.get(key),
    servicesWithClusterIp: indexes.servicesWithClusterIp,
    slicesOf: indexes.slicesOfService,
    seesPods: caches.backendPods.lastContact > 0 && !caches.backendPods.failure,
    podsAt: indexes.podsWithIp,
    policiesIn: indexes.networkPoliciesIn,
    // Every namespace has this label, so most selectors can be judged even where namespaces cannot be read.
    labelsOfNamespace: (name) =>
      caches.namespaces.get(name)?.metadata.labels ?? { "kubernetes.io/metadata.name": name },
  };
}
