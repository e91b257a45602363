// What the proxies of every kind have alike: a StatefulSet whose every replica is a device.

import { range } from "es-toolkit";
import type { ProxyKind } from "../common/kind.ts";
import type { KubeObject, ObjectMeta, PodSpec, Secret, StatefulSet, StringMap } from "../kubernetes/types.ts";
import { controlledBy, isSameChild } from "./children.ts";
import { type Parent, parentFor, parentLabels, parentOf } from "./parent.ts";
import type { Replica } from "./replica.ts";
import { maxReplicas, replicaCountViolation } from "./spec.ts";
import { deviceIdOf } from "./state.ts";
import { updatedStatefulSet } from "./stateful-set.ts";
import { isObserved } from "./workload.ts";

/** Where one owner's replicas are. */
export interface Layout {
  parent: Parent;
  /** The name of the StatefulSet. */
  name: string;
  wanted: number;
  /** The Secret that hands a replica its auth key. It may be the state Secret. */
  configName(ordinal: number): string;
  /** The metadata of a child of this name, which tells it from anyone else's object of that name. */
  metadataOf(name: string, moreLabels?: StringMap): ObjectMeta;
}

/** The layout of an object's proxies. Only the names of its children are the kind's own to choose. */
export function layoutOf<T extends KubeObject>(
  kind: ProxyKind<T>,
  owner: T,
  namespace: string,
  names: Pick<Layout, "name" | "configName">,
): Layout {
  const parent = parentFor(kind.parentLabels, owner);
  const owned = kind.isGarbageCollected && { ownerReferences: controlledBy(kind.resource, owner) };
  return {
    ...names,
    parent,
    wanted: kind.replicasOf(owner),
    metadataOf: (name, more) => ({ name, namespace, labels: { ...parentLabels(parent), ...more }, ...owned }),
  };
}

/** A replica with its Secrets, which hold keys unless the cache has redacted them. */
export interface StoredReplica<S = Secret> extends Replica {
  podKey: string;
  secrets: { state?: S; config?: S };
}

/** A replica's Pod and its state Secret share this name. */
export const podNameIn = ({ name }: Layout, ordinal: number): string => `${name}-${ordinal}`;

/** The count is capped, so that an absurd one costs nothing before it is refused. */
export const ordinalsIn = ({ wanted }: Layout): number[] => range(Math.min(wanted, maxReplicas));

/** This ignores the namespace label, which a class may add to a kind that has none. */
export function belongsIn({ parent, metadataOf }: Layout, child: KubeObject): boolean {
  const found = parentOf(child);
  const isLabelled = found?.type === parent.type && found.name === parent.name;
  return isLabelled || isSameChild(child, { metadata: metadataOf(child.metadata.name) });
}

/** The ordinal of the replica whose state or config Secret has this name. */
export function ordinalIn(layout: Layout, secretName: string): number | undefined {
  const ordinal = Number(secretName.match(/-(\d+)(-config)?$/)?.[1]);
  return [podNameIn(layout, ordinal), layout.configName(ordinal)].includes(secretName) ? ordinal : undefined;
}

/**
 * Only its Pod writes its data. It has no owner while it is the only record of its device,
 * or a foreground deletion could take that record away while no operator runs.
 */
export function stateSecretIn(
  layout: Layout,
  { ordinal, state }: Replica,
  recordedDevices: string[],
  labels: StringMap = {},
): Secret {
  const { ownerReferences, ...metadata } = layout.metadataOf(podNameIn(layout, ordinal), labels);
  const isRecorded = recordedDevices.includes(deviceIdOf(state) ?? "");
  return { metadata: isRecorded ? { ...metadata, ownerReferences } : metadata };
}

/** The replicas whose config a Pod mounts. It cannot start while one of those is missing. */
export function ordinalsMountedBy(layout: Layout, pod: PodSpec | undefined): number[] {
  return (pod?.volumes ?? []).flatMap(({ secret }) => ordinalIn(layout, secret?.secretName ?? "") ?? []);
}

/** The surplus replicas that can neither use their devices nor register new ones. */
export function stoppedReplicas<T extends Replica>(
  { wanted }: Layout,
  replicas: T[],
  statefulSet: StatefulSet | undefined,
): T[] {
  // Until its controller has seen the new count, a missing Pod may be about to come back.
  if (!statefulSet || !isObserved(statefulSet)) return [];
  // A pause or the limit on restarts may have kept the new count from the StatefulSet.
  const kept = Math.max(wanted, statefulSet.spec.replicas ?? 1);
  return replicas.filter(({ ordinal, pod }) => ordinal >= kept && !pod);
}

/**
 * The template has a volume for each replica, so dropping one would restart the others.
 * Volumes that are no longer needed therefore stay until something else restarts the Pods.
 */
export function keepingSpareVolumes(
  layout: Layout,
  current: StatefulSet | undefined,
  withVolumesFor: (replicas: number) => StatefulSet,
): StatefulSet {
  const mounted = ordinalsMountedBy(layout, current?.spec.template.spec).length;
  const roomy = mounted > layout.wanted && layout.wanted > 0 && withVolumesFor(mounted);
  return current && roomy && !updatedStatefulSet(current, roomy).restarts
    ? roomy
    : withVolumesFor(layout.wanted);
}

/** Kubernetes adds up to 11 characters to a StatefulSet's name, for a label of its Pods. */
const maxNameLength = 52;

/** Why the StatefulSet could never have its Pods. */
export function layoutViolation(owner: KubeObject, { name, wanted }: Layout): string | undefined {
  if (name.includes(".") || name.length > maxNameLength) {
    const room = maxNameLength - (name.length - owner.metadata.name.length);
    return `its name is part of its Pods' hostnames and labels, so it must have no dot and at most ${room} characters`;
  }
  return replicaCountViolation(wanted);
}
