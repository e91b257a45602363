import type { ParentLabelRule } from "../common/kind.ts";
import { Label, ParentType } from "../common/names.ts";
import { fitLabel } from "../kubernetes/label-value.ts";
import { labelOf } from "../kubernetes/objects.ts";
import type { KubeObject, StringMap } from "../kubernetes/types.ts";

/** The object that a proxy runs for, as the labels of its children name it. */
export interface Parent {
  /** The type comes from the `parentLabels` of the parent's kind. */
  type: string;
  namespace?: string;
  /** The name is shortened if it is too long for a label. */
  name: string;
}

export function parentFor({ type, namespace }: ParentLabelRule, { metadata }: KubeObject): Parent {
  return { type, namespace: metadata.namespace ?? namespace, name: fitLabel(metadata.name) };
}

export const serviceParent = (service: KubeObject): Parent =>
  parentFor({ type: ParentType.service }, service);
export const ingressParent = (ingress: KubeObject): Parent =>
  parentFor({ type: ParentType.ingress }, ingress);
export const groupParent = (name: string): Parent =>
  parentFor({ type: ParentType.group }, { metadata: { name } });

/** A Recorder's children have these and an instance label, in place of the usual ones. */
const recorderLabels = { [Label.appName]: "recorder", [Label.appManagedBy]: "tailscale-operator" };
export const recorderSelector = Object.entries(recorderLabels)
  .map(([key, value]) => `${key}=${value}`)
  .join();

export function parentLabels({ type, namespace, name }: Parent): StringMap {
  if (type === ParentType.recorder) return { ...recorderLabels, [Label.appInstance]: name };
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
    return { type: ParentType.recorder, name: instance };
  const [type, name] = [labelOf(child, Label.parentType), labelOf(child, Label.parentName)];
  if (labelOf(child, Label.managed) !== "true" || !type || !name) return undefined;
  return { type, namespace: labelOf(child, Label.parentNamespace) || undefined, name };
}

export function parentKey({ type, namespace = "", name }: Parent): string {
  return `${type}/${namespace}/${name}`;
}

/** This indexes children by `parentKey`. */
export function parentKeysOf(child: KubeObject): string[] {
  const parent = parentOf(child);
  return parent ? [parentKey(parent)] : [];
}
