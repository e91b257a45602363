// What the diagnoses of all device sets have in common.

import type { Planner } from "@taildeck/reconcile/cluster";
import type { DeviceSetDiagnosis } from "@taildeck/reconcile/health";
import type { KindName } from "@taildeck/reconcile/kinds";
import type { KubeObject } from "@taildeck/reconcile/kubernetes";
import { type ProxyPlan, parentFor } from "@taildeck/reconcile/proxy";
import { progress } from "../sources/snapshot.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import type { DeviceSetRow } from "../views/device-set.ts";
import type { Entry, SnapshotWithProxies } from "./kind-rows.ts";
import { classVersionOf, planOf } from "./plans.ts";
import { shownHealth } from "./verdict.ts";

/**
 * Gathers the evidence that every device set has. `entryWith` then makes the entry from the kind's diagnosis and
 * its own fields. A change in `facts` restarts the grace period, which gives the operator time to act on it.
 */
export function examineDeviceSet<T extends KubeObject, Plan extends ProxyPlan>(
  planner: Planner<T, Plan>,
  object: T,
  before: Entry<DeviceSetRow> | undefined,
  snapshot: SnapshotWithProxies,
  facts?: unknown,
) {
  const { kind } = planner;
  const { view, tailnets, proxies, operator, unreadable } = snapshot;
  const { name, uid = "", generation, creationTimestamp = "" } = object.metadata;
  const [statefulSet] = view.childrenOf(parentFor(kind.parentLabels, object)).statefulSets;
  const proxy = statefulSet && proxies.get(statefulSet.metadata.name)?.diagnosis;
  const tailnet = tailnets.evidence(shownTailnet(kind.tailnetOf(object)));
  const configuredRoutes = proxy?.replicas.map(({ config }) => config?.advertiseRoutes);
  const stage = progress(
    before?.progress,
    [generation, configuredRoutes, tailnet.unusable, classVersionOf(kind, object, snapshot), facts],
    snapshot,
  );
  const evidence = { ...planOf(planner, object, snapshot), tailnet, proxy, changedAt: stage.changedAt };

  const entryWith = <Own extends object>(
    { verdict, serving, applied, replicas }: DeviceSetDiagnosis,
    own: Own,
  ) => ({
    progress: stage,
    row: {
      name,
      uid,
      tailnet: tailnet.name,
      health: shownHealth(kind.name as KindName, object, verdict, before?.row.health, snapshot),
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
