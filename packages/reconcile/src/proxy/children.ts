import { isEqual, omit } from "es-toolkit";
import { Label, ParentType, Stamp } from "../common/names.ts";
import { annotationOf, labelOf } from "../kubernetes/objects.ts";
import type { Resource } from "../kubernetes/resources.ts";
import type { KubeObject, ObjectMeta, StringMap } from "../kubernetes/types.ts";
import { parentKeysOf, parentOf } from "./parent.ts";

/** Fields that others write to as well: of these we own only the keys that we set. */
const sharedFields: ReadonlySet<string> = new Set(["data", "binaryData", "spec"]);

/** The owner references with which garbage collection removes a child along with `owner`. */
export function controlledBy(
  { apiVersion, kind }: Resource<unknown>,
  { metadata: { name, uid = "" } }: KubeObject,
): ObjectMeta["ownerReferences"] {
  return [{ apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true }];
}

const identityLabels = [Label.managed, Label.parentType, Label.parentNamespace, Label.parentName];

/** A child whose labels were removed is still known by its owner reference, or by a name that nobody would choose. */
function hasLostLabels(existing: KubeObject, desired: KubeObject): boolean {
  const [owner] = desired.metadata.ownerReferences ?? [];
  if (owner) return existing.metadata.ownerReferences?.some(({ uid }) => uid === owner.uid) ?? false;
  return (
    (parentOf(desired)?.type ?? ParentType.group) !== ParentType.group &&
    /^ts-[^.]+$/.test(desired.metadata.name) &&
    identityLabels.every((key) => [undefined, labelOf(desired, key)].includes(labelOf(existing, key)))
  );
}

/** Whether `existing` was made for the same parent, rather than merely having the name that we need. */
export function isSameChild(existing: KubeObject, desired: KubeObject): boolean {
  const madeFor = (child: KubeObject) => [parentKeysOf(child), labelOf(child, Label.metricsTarget)];
  return isEqual(madeFor(existing), madeFor(desired)) || hasLostLabels(existing, desired);
}

/** Notes the keys, so that one which the user takes out of a spec can be told from those of other tools, and removed. */
export function withOwnAnnotations(metadata: ObjectMeta, annotations: StringMap = {}): ObjectMeta {
  const keys = Object.keys(annotations).sort().join();
  return keys ? { ...metadata, annotations: { ...annotations, [Stamp.ownAnnotations]: keys } } : metadata;
}

/** `current` with what `desired` sets, or undefined if it has all of that already. */
export function updatedChild<T extends KubeObject>(current: T, { metadata, ...fields }: T): T | undefined {
  const { labels, annotations, ownerReferences } = metadata;
  const formerKeys = annotationOf(current, Stamp.ownAnnotations)?.split(",").concat(Stamp.ownAnnotations);
  const next: Record<string, unknown> = {
    ...(current as object),
    metadata: {
      ...current.metadata,
      ...(labels && { labels: { ...current.metadata.labels, ...labels } }),
      ...((annotations || formerKeys) && {
        annotations: { ...omit(current.metadata.annotations ?? {}, formerKeys ?? []), ...annotations },
      }),
      ...(ownerReferences && { ownerReferences }),
    },
  };
  for (const [field, value] of Object.entries(fields)) {
    next[field] = sharedFields.has(field) ? { ...(next[field] as object), ...(value as object) } : value;
  }
  return isEqual(next, current) ? undefined : (next as T);
}
