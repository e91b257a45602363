import { range } from "es-toolkit";
import { isDeleting, keyOf, labelOf } from "../kubernetes/objects.ts";
import type { Pod, StatefulSet } from "../kubernetes/types.ts";
import type { Replica } from "./replica.ts";
import { maxReplicas } from "./spec.ts";

/** A proxy's StatefulSet, with each replica that it asks for. */
export interface Workload {
  statefulSet: StatefulSet;
  replicas: Pick<Replica, "ordinal" | "pod" | "state">[];
}

/** A replica's Pod and its state Secret have the same key. */
export function workloadOf(
  statefulSet: StatefulSet,
  lookUp: (key: string) => Pick<Replica, "pod" | "state">,
): Workload {
  const ordinals = range(Math.min(statefulSet.spec.replicas ?? 1, maxReplicas));
  const replicas = ordinals.map((ordinal) => ({
    ordinal,
    ...lookUp(`${keyOf(statefulSet.metadata)}-${ordinal}`),
  }));
  return { statefulSet, replicas };
}

/** How long a replica that has served may be down before it counts as broken. */
export const recoveryMs = 60_000;

/** When the Pod became unready, in epoch milliseconds. It is undefined unless Kubernetes calls the Pod unready. */
export function unreadySince(pod: Pod | undefined): number | undefined {
  const ready = pod?.status?.conditions?.find(({ type }) => type === "Ready");
  return ready?.status === "False" && ready.lastTransitionTime
    ? Date.parse(ready.lastTransitionTime)
    : undefined;
}

/** Whether Kubernetes has seen the StatefulSet's latest spec. Until then its status describes an earlier template. */
export function isObserved({ metadata, status }: StatefulSet): boolean {
  return status?.observedGeneration === metadata.generation;
}

/** Whether the Pod was made from the StatefulSet's present template, and is to stay. */
export function isUpToDate(pod: Pod | undefined, { status }: StatefulSet): boolean {
  return (
    pod !== undefined &&
    !isDeleting(pod) &&
    labelOf(pod, "controller-revision-hash") === status?.updateRevision
  );
}
