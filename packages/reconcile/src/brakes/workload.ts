import { range } from "es-toolkit";
import { isDeleting, keyOf, labelOf } from "../kubernetes/objects.ts";
import type { Pod, StatefulSet } from "../kubernetes/types.ts";
import { deviceIdsOf } from "../proxy/state.ts";
import { maxReplicas } from "../proxy-group/names.ts";
import type { Replica } from "../proxy-group/replicas.ts";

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

export function hasEverLoggedIn({ state }: Pick<Replica, "state">): boolean {
  return state !== undefined && deviceIdsOf(state).length > 0;
}

/** Until then its status speaks of an earlier template. */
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
