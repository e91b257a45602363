import { podFault } from "../health/pod.ts";
import { isDeleting, isPodReady } from "../kubernetes/objects.ts";
import { samePodTemplate, withFullImageNames } from "../kubernetes/pod-template.ts";
import type { Pod, StatefulSet } from "../kubernetes/types.ts";
import type { ProxyState } from "../proxy/state.ts";
import { isObserved, isUpToDate, recoveryMs, unreadySince, type Workload } from "../proxy/workload.ts";

/** A Pod that is unready only for its readiness gate, or because its node has gone silent, may be carrying traffic. */
function mayServe(pod: Pod): boolean {
  return (
    isPodReady(pod) ||
    Boolean(
      pod.status?.conditions?.some(({ type, status }) => type === "ContainersReady" && status === "True"),
    )
  );
}

/** Whether the Pod has been on the tailnet and then exited. If so its template works, and it may be back in a moment. */
function hasRunAndExited({ metadata, status }: Pod, state: ProxyState | undefined): boolean {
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
    return { pod, dueAt: hasRunAndExited(pod, state) ? (unreadySince(pod) ?? 0) + recoveryMs : 0 };
  });
}

/**
 * A StatefulSet keeps an image's short name so that no proxy restarts for the full one, but CRI-O refuses a short name.
 * This is the StatefulSet with the full names that `desired` has, if a Pod cannot get its image and no other runs.
 */
export function withPullableImages(
  { statefulSet, replicas }: Workload,
  desired: StatefulSet,
): StatefulSet | undefined {
  const pods = replicas.flatMap(({ pod }) => pod ?? []);
  if (pods.some(mayServe) || !pods.some((pod) => podFault(pod)?.reason === "ImagePullFailed"))
    return undefined;
  const template = withFullImageNames(statefulSet.spec.template, desired.spec.template);
  if (samePodTemplate(template, statefulSet.spec.template)) return undefined;
  return { ...statefulSet, spec: { ...statefulSet.spec, template } };
}
