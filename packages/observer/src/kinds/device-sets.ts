// What the diagnoses of all device sets have in common.

import type { ProxyKind } from "@taildeck/reconcile/common/kind";
import type { DeviceSetDiagnosis, DeviceSetEvidence } from "@taildeck/reconcile/health/device-set";
import type { KindName } from "@taildeck/reconcile/kinds/table";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { parentFor } from "@taildeck/reconcile/proxy/parent";
import { progress } from "../sources/snapshot.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import type { DeviceSetRow } from "../views/device-set.ts";
import { classEvidenceOf } from "./groups.ts";
import type { Entry, SnapshotWithProxies } from "./kind-rows.ts";
import { shownHealth } from "./verdict.ts";

/**
 * Gathers the evidence that every device set has. `entryWith` then makes the entry from the kind's diagnosis and
 * its own fields. A change in `facts` restarts the grace period, which gives the operator time to act on it.
 */
export function examineDeviceSet<T extends KubeObject>(
  kind: ProxyKind<T, KindName>,
  object: T,
  before: Entry<DeviceSetRow> | undefined,
  snapshot: SnapshotWithProxies,
  facts?: unknown,
) {
  const { view, tailnets, proxies, operator, unreadable } = snapshot;
  const { name, uid = "", generation, creationTimestamp = "" } = object.metadata;
  const [statefulSet] = view.childrenOf(parentFor(kind.parentLabels, object)).statefulSets;
  const proxy = statefulSet && proxies.get(statefulSet.metadata.name)?.diagnosis;
  const tailnet = tailnets.evidence(shownTailnet(kind.tailnetOf(object)));
  const wanted = classEvidenceOf(kind.classNameOf?.(object, view.settings), snapshot);
  const configuredRoutes = proxy?.replicas.map(({ config }) => config?.advertiseRoutes);
  const stage = progress(
    before?.progress,
    [generation, configuredRoutes, tailnet.unusable, wanted.proxyClass?.metadata.resourceVersion, facts],
    snapshot,
  );
  const evidence: DeviceSetEvidence = { tailnet, proxy, class: wanted, changedAt: stage.changedAt };

  const entryWith = <Own extends object>(
    { verdict, serving, applied, replicas }: DeviceSetDiagnosis,
    own: Own,
  ) => ({
    progress: stage,
    row: {
      name,
      uid,
      tailnet: tailnet.name,
      health: shownHealth(kind.name, object, verdict, before?.row.health, snapshot),
      serving: unreadable ? null : serving,
      applied: unreadable ? null : applied,
      replicas,
      proxy: statefulSet?.metadata.name ?? null,
      tags: kind.tagsOf(object, operator.settings ?? { proxyTags: [] }),
      createdAt: creationTimestamp,
      ...own,
    },
  });
  return { evidence, entryWith };
}
