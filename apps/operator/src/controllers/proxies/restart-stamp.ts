import { Stamp } from "@taildeck/reconcile/common";
import { keyOf, type StatefulSet } from "@taildeck/reconcile/kubernetes";
import { isRestarting, restartedAt } from "@taildeck/reconcile/rollout";
import { omit } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { type Controller, onChildChange } from "../../runtime/controller.ts";
import { done } from "../../runtime/result.ts";

function withoutStamp(statefulSet: StatefulSet): StatefulSet {
  const { metadata } = statefulSet;
  return {
    ...statefulSet,
    metadata: { ...metadata, annotations: omit(metadata.annotations ?? {}, [Stamp.restartedAt]) },
  };
}

/** Removes the restart annotation once a proxy is back, even if its owner is paused or invalid. Left on, it would let a later eviction halt the rollout. */
export function restartStampController({ cluster, rollouts }: Context): Controller<StatefulSet> {
  const cache = cluster.statefulSets;
  const concerns = (statefulSet: StatefulSet) => restartedAt(statefulSet) !== undefined;
  return {
    for: cache,
    concerns,

    watches(enqueue) {
      onChildChange([cluster.pods, cluster.recorderPods, cluster.secrets], (child) => {
        const statefulSet = child && cache.get(keyOf(child.metadata).replace(/-\d+$/, ""));
        if (statefulSet && concerns(statefulSet)) enqueue(keyOf(statefulSet.metadata));
      });
    },

    async reconcile(pass) {
      if (concerns(pass.object) && !isRestarting(rollouts.workloadOf(pass.object)))
        await pass.ensure(cache, pass.object, withoutStamp);
      return done;
    },
  };
}
