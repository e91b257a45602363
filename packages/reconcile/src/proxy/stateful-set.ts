import { isEqual, omitBy, pickBy } from "es-toolkit";
import { z } from "zod";
import { applyProxyClass, type CustomMetadata, type ProxyTraits } from "../class/overlay.ts";
import { parseJson } from "../common/json.ts";
import { Stamp } from "../common/names.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import { annotationOf } from "../kubernetes/objects.ts";
import { needsNewPods } from "../kubernetes/pod-template.ts";
import type { StatefulSet, StringMap } from "../kubernetes/types.ts";
import { proxyContainerOf } from "./container.ts";

const keys = z.array(z.string()).optional();
const classKeys = z.object({ labels: keys, annotations: keys, podLabels: keys, podAnnotations: keys });
type ClassKeys = z.infer<typeof classKeys>;

const stamps: ReadonlySet<string> = new Set(Object.values(Stamp));
const restartedAt = "kubectl.kubernetes.io/restartedAt";

function metadataMaps({ metadata, spec }: StatefulSet): Record<keyof ClassKeys, StringMap | undefined> {
  const pod = spec.template.metadata;
  return {
    labels: metadata.labels,
    annotations: metadata.annotations,
    podLabels: pod?.labels,
    podAnnotations: pod?.annotations,
  };
}

/** Stamps the version, and notes which keys the user asked for, so that they can later be told from those of other tools. */
export function stampStatefulSet(
  statefulSet: StatefulSet,
  version: string,
  { labels, annotations, pod }: CustomMetadata = {},
): StatefulSet {
  const asked = Object.entries({
    labels,
    annotations,
    podLabels: pod?.labels,
    podAnnotations: pod?.annotations,
  })
    .map(([map, values]) => [map, Object.keys(values ?? {}).sort()] as const)
    .filter(([, names]) => names.length > 0);
  const { metadata } = statefulSet;
  return {
    apiVersion: "apps/v1",
    kind: "StatefulSet",
    ...statefulSet,
    metadata: {
      ...metadata,
      annotations: {
        ...metadata.annotations,
        [Stamp.operatorVersion]: version,
        ...(asked.length > 0 && { [Stamp.classKeys]: JSON.stringify(Object.fromEntries(asked)) }),
      },
    },
  };
}

/** Lays the class on top, and stamps the result. */
export function finishStatefulSet(
  base: StatefulSet,
  proxyClass: ProxyClass | undefined,
  version: string,
  traits: ProxyTraits,
): StatefulSet {
  return stampStatefulSet(applyProxyClass(base, proxyClass, traits), version, proxyClass?.spec.statefulSet);
}

/** The official operator erases other tools' labels and annotations, except from a StatefulSet of `tailscaled` containers. */
export function officialKeepsForeignKeys({ spec }: StatefulSet): boolean {
  return proxyContainerOf(spec.template.spec)?.name === "tailscaled";
}

/** The labels and annotations that other tools put on `current`. */
function foreignMetadata(current: StatefulSet, map: keyof ClassKeys): StringMap {
  const values = metadataMaps(current)[map] ?? {};
  // A StatefulSet that the official operator wrote last has next to none.
  if (
    !officialKeepsForeignKeys(current) &&
    annotationOf(current, Stamp.operatorVersion) === undefined &&
    annotationOf(current, Stamp.classKeys) === undefined
  ) {
    return pickBy(values, (_, key) => key === restartedAt) as StringMap;
  }
  const ours = new Set(parseJson(annotationOf(current, Stamp.classKeys), classKeys)?.[map]);
  return omitBy(values, (_, key) => ours.has(key) || stamps.has(key)) as StringMap;
}

export interface StatefulSetUpdate {
  /** What to PUT. It keeps the `resourceVersion`, and whatever we do not own. */
  next: StatefulSet;
  changed: boolean;
  restarts: boolean;
  /** An immutable field differs, so the StatefulSet has to be deleted and made again. */
  recreate: boolean;
}

export function updatedStatefulSet(current: StatefulSet, desired: StatefulSet): StatefulSetUpdate {
  const merged = (map: keyof ClassKeys) => {
    const values = { ...foreignMetadata(current, map), ...metadataMaps(desired)[map] };
    return Object.keys(values).length ? values : undefined;
  };
  const template = {
    ...desired.spec.template,
    metadata: {
      ...desired.spec.template.metadata,
      labels: merged("podLabels"),
      annotations: merged("podAnnotations"),
    },
  };
  const recreate = !isEqual(current.spec.selector, desired.spec.selector);
  const restarts = recreate || needsNewPods(current.spec.template, template);
  const next: StatefulSet = {
    ...current,
    metadata: {
      ...current.metadata,
      labels: merged("labels"),
      annotations: merged("annotations"),
      ownerReferences: desired.metadata.ownerReferences ?? current.metadata.ownerReferences,
    },
    spec: {
      ...current.spec,
      replicas: desired.spec.replicas,
      template: restarts ? template : current.spec.template,
    },
  };
  const owned = ({ metadata, spec }: StatefulSet) => [
    metadata.labels,
    metadata.annotations,
    metadata.ownerReferences,
    spec.replicas,
  ];
  return { next, changed: restarts || !isEqual(owned(current), owned(next)), restarts, recreate };
}
