import type { Store } from "@taildeck/kube";
import {
  type ConfigMap,
  type Container,
  keyOf,
  type Pod,
  type Secret,
  type StringMap,
} from "@taildeck/reconcile/kubernetes";
import { mapValues, sumBy } from "es-toolkit";

/** Thrown where a real container would exit. */
export class ContainerExit extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** The text of a container's files, by absolute path. */
export type Files = Map<string, string>;

export interface VolumeSources {
  secrets: Store<Secret>;
  configMaps: Store<ConfigMap>;
}

type Volume = NonNullable<Pod["spec"]["volumes"]>[number];

export const decode = (data: StringMap = {}): StringMap =>
  mapValues(data, (value) => Buffer.from(value, "base64").toString());

/** The environment as a kubelet builds it: `$(NAME)` reads earlier entries, and the last of a name wins. */
export function environmentOf(pod: Pod, container: Container): Map<string, string> {
  const fields: Record<string, string | undefined> = {
    "metadata.name": pod.metadata.name,
    "metadata.namespace": pod.metadata.namespace,
    "metadata.uid": pod.metadata.uid,
    "status.podIP": pod.status?.podIP,
    "status.podIPs": pod.status?.podIPs?.map(({ ip }) => ip).join(","),
  };
  const env = new Map<string, string>();
  for (const { name, value = "", valueFrom } of container.env ?? []) {
    const expanded = value.replace(/\$\((\w+)\)/g, (text, reference) => env.get(reference) ?? text);
    env.set(name, valueFrom?.fieldRef ? (fields[valueFrom.fieldRef.fieldPath] ?? "") : expanded);
  }
  return env;
}

/** The keys of the Secrets and ConfigMaps that a Pod mounts. */
export function mountedKeys({ metadata: { namespace }, spec }: Pod): string[] {
  return (spec.volumes ?? []).flatMap(({ secret, configMap }) => {
    const name = secret?.secretName ?? configMap?.name;
    return name ? [keyOf({ namespace, name })] : [];
  });
}

/** Large files are slow to reload, so they are refreshed less often and each reload takes in more changes. */
export function refreshSpacingMs({ data, binaryData }: Pick<ConfigMap, "data" | "binaryData">): number {
  const characters = sumBy(Object.values({ ...data, ...binaryData }), (value) => value.length);
  return Math.min(characters / 1_000, 500);
}

/** Returns undefined while a volume's Secret or ConfigMap is missing. */
export function mountedFiles(pod: Pod, container: Container, sources: VolumeSources): Files | undefined {
  const files: Files = new Map();
  for (const volume of pod.spec.volumes ?? []) {
    const source = volume.secret ?? volume.configMap;
    const content = contentOf(volume, pod.metadata.namespace, sources);
    if (source && !source.optional && !content) return undefined;
    const items = source?.items ?? Object.keys(content ?? {}).map((key) => ({ key, path: key }));
    for (const { mountPath } of container.volumeMounts?.filter(({ name }) => name === volume.name) ?? []) {
      for (const { key, path } of items) files.set(`${mountPath}/${path}`, content?.[key] ?? "");
    }
  }
  return files;
}

function contentOf(
  volume: Volume,
  namespace: string | undefined,
  sources: VolumeSources,
): StringMap | undefined {
  if (volume.secret) {
    const secret = sources.secrets.get(keyOf({ namespace, name: volume.secret.secretName ?? "" }));
    return secret && decode(secret.data);
  }
  const configMap = sources.configMaps.get(keyOf({ namespace, name: volume.configMap?.name ?? "" }));
  return configMap && { ...configMap.data, ...decode(configMap.binaryData) };
}
