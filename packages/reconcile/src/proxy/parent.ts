import { Label } from "../common/names.ts";
import { fitLabel } from "../kubernetes/label-value.ts";
import { labelOf } from "../kubernetes/objects.ts";
import type { KubeObject, StringMap } from "../kubernetes/types.ts";

/** The object that a proxy runs for, as the labels of its children name it. */
export interface Parent {
  /** `svc`, `ingress`, `connector`, `proxygroup`, `peerrelay`, `recorder` or `nameserver`. */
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

/** A Recorder's children have these and an instance label, in place of the usual ones. */
const recorderLabels = { [Label.appName]: "recorder", [Label.appManagedBy]: "tailscale-operator" };
export const recorderSelector = Object.entries(recorderLabels)
  .map(([key, value]) => `${key}=${value}`)
  .join();

export function parentLabels({ type, namespace, name }: Parent): StringMap {
  if (type === "recorder") return { ...recorderLabels, [Label.appInstance]: name };
  return {
    [Label.managed]: "true",
    [Label.parentName]: name,
    ...(namespace !== undefined && { [Label.parentNamespace]: namespace }),
    [Label.parentType]: type,
  };
}

export function parentOf(child: KubeObject): Parent | undefined {
  const instance = labelOf(child, Label.appInstance);
  if (instance && Object.entries(recorderLabels).every(([key, value]) => labelOf(child, key) === value))
    return { type: "recorder", name: instance };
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
