import { podFault } from "../health/pod.ts";
import { isDeleting, isPodReady } from "../kubernetes/objects.ts";
import type { Pod } from "../kubernetes/types.ts";
import { hasEverLoggedIn, isObserved, isUpToDate, type Workload } from "./workload.ts";

/** A Pod that is unready only for its readiness gate, or because its node has gone silent, may be carrying traffic. */
function mayServe(pod: Pod): boolean {
  return (
    isPodReady(pod) ||
    Boolean(
      pod.status?.conditions?.some(({ type, status }) => type === "ContainersReady" && status === "True"),
    )
  );
}

/** The Pods to delete. A StatefulSet waits for each Pod to be ready before it replaces any, even one that only a newer template can mend. */
export function stuckPods({ statefulSet, replicas }: Workload): Pod[] {
  // Below a partition, or with another strategy, a Pod is outdated on purpose.
  const partition = statefulSet.spec.updateStrategy?.rollingUpdate?.partition;
  if (partition === undefined || !isObserved(statefulSet)) return [];
  // While the newest template is in doubt, a replica that merely stumbled must keep the one that worked.
  if (replicas.some(({ pod }) => pod && isUpToDate(pod, statefulSet) && !isPodReady(pod))) return [];
  const hasLostPod = replicas.some(
    ({ pod, state }) => hasEverLoggedIn({ state }) && (!pod || isDeleting(pod)),
  );

  return replicas.flatMap(({ ordinal, pod }) => {
    if (!pod || ordinal < partition || isDeleting(pod) || mayServe(pod)) return [];
    return isUpToDate(pod, statefulSet) || (hasLostPod && !podFault(pod)) ? [] : pod;
  });
}
