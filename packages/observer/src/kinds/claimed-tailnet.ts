import { perObject } from "@taildeck/reconcile/common/memoize";
import { claimOwnerKey, claimsOf } from "@taildeck/reconcile/exposure/tailscale-service/claims";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { ConfigMap, KubeObject } from "@taildeck/reconcile/kubernetes/types";
import type { Snapshot } from "../sources/snapshot.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import type { ServiceKind } from "../views/rows.ts";

const claimsByHolder = perObject((configMap: ConfigMap) => Map.groupBy(claimsOf(configMap), claimOwnerKey));

/** The tailnet in which the ledger says that an object holds a name. That record outlasts the object's ProxyGroup. */
export function claimedTailnetOf(
  kind: ServiceKind,
  object: KubeObject,
  { caches }: Snapshot,
): string | undefined {
  const holder = claimOwnerKey({ kind, holder: keyOf(object.metadata) });
  const [claim] = caches.configMaps
    .list()
    .flatMap((configMap) => claimsByHolder(configMap).get(holder) ?? []);
  return claim && shownTailnet(claim.tailnet);
}
