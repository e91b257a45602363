// What really runs, read from the StatefulSets and from the config that their Pods mount. This is what the
// predictions are judged by, so it uses neither a planner nor the operator's parsers.

import {
  configMaps,
  type StatefulSet,
  secrets,
  services,
  statefulSets,
} from "@taildeck/reconcile/kubernetes";
import { isEqual, uniq } from "es-toolkit";
import type { Cluster } from "../../support/cluster.ts";
import { namespace, targetKey } from "./forms.ts";

export interface RunningProxy {
  statefulSet: StatefulSet;
  /** The name of the object that it was made for. */
  owner: string;
  /** The names of the objects whose traffic passes through it. */
  carries: string[];
}

/** By the name of the StatefulSet. */
export type Running = Map<string, RunningProxy>;

const routingFiles = ["ingress-config.json", "serve-config.json", "egress-services", "serve-config"];

export async function readRunning(cluster: Cluster): Promise<Running> {
  const [sets, maps, allSecrets, allServices] = await Promise.all([
    cluster.list(statefulSets, "tailscale"),
    cluster.list(configMaps, "tailscale"),
    cluster.list(secrets, "tailscale"),
    cluster.list(services, namespace),
  ]);
  // Each object has an address of its own. An Ingress's is that of its backend, which has the same name.
  const nameAt = new Map(
    allServices.map(({ metadata, spec }) => [
      metadata.annotations?.[targetKey] ?? spec.clusterIP,
      metadata.name,
    ]),
  );

  function proxyOf(statefulSet: StatefulSet): RunningProxy {
    const { metadata, spec } = statefulSet;
    const { volumes = [], containers } = spec.template.spec;
    const owner = metadata.labels["tailscale.com/parent-resource"] ?? metadata.name;
    const mounted = volumes.flatMap(({ configMap, secret }) => [
      maps.find((each) => each.metadata.name === configMap?.name)?.binaryData,
      allSecrets.find((each) => each.metadata.name === secret?.secretName)?.data,
    ]);
    const files = mounted.flatMap((data) => routingFiles.map((file) => atob(data?.[file] ?? "")));
    const variables = containers[0].env.filter(({ name }) => /^TS_(DEST|TAILNET_TARGET)_IP$/.test(name));
    const addresses =
      [...files, ...variables.map(({ value }) => value)].join(" ").match(/\d+(\.\d+){3}/g) ?? [];
    const forwardsForOthers =
      metadata.labels["tailscale.com/parent-resource-ns"] === namespace ||
      volumes.some(({ configMap }) => /-(ingress|egress)-config$/.test(configMap?.name ?? ""));
    const carries = forwardsForOthers ? addresses.flatMap((address) => nameAt.get(address) ?? []) : [owner];
    return { statefulSet, owner, carries: uniq(carries).sort() };
  }

  const staying = sets.filter(({ metadata }) => !metadata.deletionTimestamp);
  return new Map(staying.map((statefulSet) => [statefulSet.metadata.name, proxyOf(statefulSet)]));
}

/** What has become of a proxy's Pods. */
export function fateOf(
  { statefulSet: before }: RunningProxy,
  now: Running,
): "kept" | "restarted" | "removed" {
  const after = now.get(before.metadata.name)?.statefulSet;
  if (!after) return "removed";
  const isSame =
    after.metadata.uid === before.metadata.uid && isEqual(after.spec.template, before.spec.template);
  return isSame ? "kept" : "restarted";
}
