import type { KubeObject, Pod, StringMap } from "./types.ts";

export interface ObjectName {
  namespace?: string;
  name: string;
}

/** `namespace/name`, or the bare name of a cluster-scoped object. */
export function keyOf({ namespace, name }: ObjectName): string {
  return namespace ? `${namespace}/${name}` : name;
}

export function parseKey(key: string): ObjectName {
  const slash = key.indexOf("/");
  return slash < 0 ? { name: key } : { namespace: key.slice(0, slash), name: key.slice(slash + 1) };
}

export function annotationOf(object: KubeObject | undefined, key: string): string | undefined {
  return object?.metadata.annotations?.[key];
}

export function labelOf(object: KubeObject | undefined, key: string): string | undefined {
  return object?.metadata.labels?.[key];
}

export function isDeleting(object: KubeObject): boolean {
  return object.metadata.deletionTimestamp !== undefined;
}

export function hasFinalizer(object: KubeObject, finalizer: string): boolean {
  return object.metadata.finalizers?.includes(finalizer) ?? false;
}

export function isPodReady(pod: Pod): boolean {
  const ready = pod.status?.conditions?.find(({ type }) => type === "Ready");
  return ready?.status === "True" && !isDeleting(pod);
}

export function podIpsOf(pod: Pod | undefined): string[] {
  return pod?.status?.podIPs?.map(({ ip }) => ip) ?? [];
}

export function toBase64(text: string): string {
  return Buffer.from(text).toString("base64");
}

/** One value of a Secret's `data` or a ConfigMap's `binaryData`, as text. */
export function textOf(data: StringMap | undefined, key: string): string | undefined {
  const value = data?.[key];
  return value === undefined ? undefined : Buffer.from(value, "base64").toString();
}

export interface ObjectReference {
  kind: string;
  namespace?: string;
  name: string;
}

export function referenceTo(kind: string, { metadata: { namespace, name } }: KubeObject): ObjectReference {
  return namespace ? { kind, namespace, name } : { kind, name };
}
