import { isDeleting, isPodReady } from "../kubernetes/objects.ts";
import type { Pod } from "../kubernetes/types.ts";
import type { ProxyState } from "../proxy/state.ts";
import { isObserved, isUpToDate, recoveryMs, unreadySince, type Workload } from "./workload.ts";

/** A Pod that is unready only for its readiness gate, or because its node has gone silent, may be carrying traffic. */
function mayServe(pod: Pod): boolean {
  return (
    isPodReady(pod) ||
    Boolean(
      pod.status?.conditions?.some(({ type, status }) => type === "ContainersReady" && status === "True"),
    )
  );
}

/** It has been on the tailnet and then exited, so its template works and it may be back in a moment. */
function hasStumbled({ metadata, status }: Pod, state: ProxyState | undefined): boolean {
  const hasExited = status?.containerStatuses?.some(
    (each) => each.restartCount > 0 || each.state?.terminated,
  );
  return Boolean(hasExited && state?.fqdn && state.podUid === metadata.uid);
}

/**
 * The Pods to delete, each with the time from which to do so. A StatefulSet waits for every Pod to be ready
 * before it replaces any, even one that only a newer template can mend.
 */
export function stuckPods({ statefulSet, replicas }: Workload): { pod: Pod; dueAt: number }[] {
  // Below a partition, or with another strategy, a Pod is outdated on purpose.
  const partition = statefulSet.spec.updateStrategy?.rollingUpdate?.partition;
  if (partition === undefined || !isObserved(statefulSet)) return [];
  // While the newest template is in doubt, the other replicas keep the one that worked.
  if (replicas.some(({ pod }) => pod && isUpToDate(pod, statefulSet) && !isPodReady(pod))) return [];

  return replicas.flatMap(({ ordinal, pod, state }) => {
    if (!pod || ordinal < partition || isDeleting(pod) || mayServe(pod) || isUpToDate(pod, statefulSet))
      return [];
    return { pod, dueAt: hasStumbled(pod, state) ? (unreadySince(pod) ?? 0) + recoveryMs : 0 };
  });
}
