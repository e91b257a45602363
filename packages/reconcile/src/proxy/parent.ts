import { fitLabel } from "../kubernetes/label-value.ts";
import { labelOf } from "../kubernetes/objects.ts";
import type { KubeObject, StringMap } from "../kubernetes/types.ts";
import { Label } from "../names.ts";

/** The object that a proxy runs for, as the labels of its children name it. */
export interface Parent {
  /** `svc`, `ingress`, `connector`, `proxygroup`, or the type of a kind that only the official operator serves. */
  type: string;
  namespace?: string;
  /** Shortened if a label cannot hold it. */
  name: string;
}

export function serviceParent({ metadata }: KubeObject): Parent {
  return { type: "svc", namespace: metadata.namespace, name: metadata.name };
}

export function ingressParent({ metadata }: KubeObject): Parent {
  return { type: "ingress", namespace: metadata.namespace, name: fitLabel(metadata.name) };
}

/** Its children have the namespace label, empty. */
export function connectorParent({ metadata }: KubeObject): Parent {
  return { type: "connector", namespace: "", name: fitLabel(metadata.name) };
}

export function groupParent(name: string): Parent {
  return { type: "proxygroup", name };
}

export function parentLabels({ type, namespace, name }: Parent): StringMap {
  return {
    [Label.managed]: "true",
    [Label.parentName]: name,
    ...(namespace !== undefined && { [Label.parentNamespace]: namespace }),
    [Label.parentType]: type,
  };
}

export function parentOf(child: KubeObject): Parent | undefined {
  const [type, name] = [labelOf(child, Label.parentType), labelOf(child, Label.parentName)];
  if (labelOf(child, Label.managed) !== "true" || !type || !name) return undefined;
  return { type, namespace: labelOf(child, Label.parentNamespace) || undefined, name };
}

export function parentKey({ type, namespace = "", name }: Parent): string {
  return `${type}/${namespace}/${name}`;
}

/** For a cache index from `parentKey` to children. */
export function parentKeysOf(child: KubeObject): string[] {
  const parent = parentOf(child);
  return parent ? [parentKey(parent)] : [];
}
