// The fields that mean the same in the spec of every kind that has them.
import { Annotation, defaultTailnet } from "../common/names.ts";
import { annotationOf } from "../kubernetes/objects.ts";
import type { KubeObject } from "../kubernetes/types.ts";

/** Every replica's Pod mounts every replica's config, so the template grows with the count. */
export const maxReplicas = 100;

export function replicaCountViolation(replicas: number): string | undefined {
  return replicas > maxReplicas ? `spec.replicas is ${replicas}, and the limit is ${maxReplicas}` : undefined;
}

export function tailnetOf(owner: { spec: { tailnet?: string } } | undefined): string {
  return owner?.spec.tailnet ?? defaultTailnet;
}

export function tagsInSpec(
  { spec }: { spec: { tags?: string[] } },
  settings: { proxyTags: string[] },
): string[] {
  return spec.tags?.length ? spec.tags : settings.proxyTags;
}

/** The tags of a kind that has no field for them, and so uses an annotation. */
export function tagsOf(object: KubeObject, settings: { proxyTags: string[] }): string[] {
  const annotated = annotationOf(object, Annotation.tags)?.split(",");
  return annotated?.map((tag) => tag.trim()) ?? settings.proxyTags;
}
