// What the diagnoses of all device sets have in common.

import type { Planner } from "@taildeck/reconcile/cluster";
import type { DeviceSetDiagnosis } from "@taildeck/reconcile/health";
import type { KubeObject } from "@taildeck/reconcile/kubernetes";
import { type ProxyPlan, parentFor } from "@taildeck/reconcile/proxy";
import { type Progress, progress } from "../sources/snapshot.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import { classVersionOf, planOf } from "./plans.ts";
import type { Round } from "./round.ts";
import { diagnosisFailed } from "./verdict.ts";

/**
 * Gathers the evidence that every device set has. `entryWith` then makes the entry from the kind's diagnosis and
 * its own fields. A change in `facts` restarts the grace period, which gives the operator time to act on it.
 */
export function examineDeviceSet<T extends KubeObject, Plan extends ProxyPlan>(
  planner: Planner<T, Plan>,
  object: T,
  before: Progress | undefined,
  round: Round,
  facts?: unknown,
) {
  const { kind } = planner;
  const { view, tailnets, proxies, undiagnosed, operator } = round;
  const { name, uid = "", generation, creationTimestamp = "" } = object.metadata;
  const [statefulSet] = view.childrenOf(parentFor(kind.parentLabels, object)).statefulSets;
  const proxy = statefulSet && proxies.get(statefulSet.metadata.name)?.diagnosis;
  const tailnet = tailnets.evidence(shownTailnet(kind.tailnetOf(object)));
  const configuredRoutes = proxy?.replicas.map(({ config }) => config?.advertiseRoutes);
  const classVersion = classVersionOf(kind, object, round);
  const stage = progress(
    before,
    [generation, configuredRoutes, tailnet.unusable, classVersion, facts],
    round,
  );
  const evidence = { ...planOf(planner, object, round), tailnet, proxy, changedAt: stage.changedAt };

  const entryWith = <Own extends object>(
    { verdict, serving, applied, replicas }: DeviceSetDiagnosis,
    own: Own,
  ) => ({
    progress: stage,
    verdict: statefulSet && undiagnosed.has(statefulSet.metadata.name) ? diagnosisFailed : verdict,
    row: {
      name,
      uid,
      tailnet: tailnet.name,
      serving,
      applied,
      replicas,
      proxy: statefulSet?.metadata.name ?? null,
      tags: kind.tagsOf(object, operator.settings ?? { proxyTags: [] }),
      createdAt: creationTimestamp,
      ...own,
    },
  });
  return { evidence, entryWith };
}
