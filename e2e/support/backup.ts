import { proxyGroups } from "@taildeck/reconcile/crds";
import { type KubeObject, resources } from "@taildeck/reconcile/kubernetes";
import { omit, pick } from "es-toolkit";
import type { Cluster } from "./cluster.ts";

const {
  configMaps,
  deployments,
  pods,
  roleBindings,
  roles,
  secrets,
  serviceAccounts,
  services,
  statefulSets,
} = resources;
const managed = "tailscale.com/managed";

/** Drops the fields that the cluster assigned, as Velero does when it restores an object. */
export function restorable({
  metadata,
  status: _,
  ...object
}: KubeObject & { status?: object; spec?: { clusterIP?: string } }) {
  const { spec } = object;
  return {
    ...object,
    ...(spec?.clusterIP &&
      spec.clusterIP !== "None" && { spec: omit(spec as object, ["clusterIP", "clusterIPs"] as never[]) }),
    metadata: pick(metadata, ["name", "namespace", "labels", "annotations", "finalizers"]),
  };
}

/** What a backup tool would bring to a new cluster: the groups, one namespace of workloads, and all that the operator made. */
export async function backUp(cluster: Cluster, namespace: string): Promise<KubeObject[]> {
  const children: resources.Resource<KubeObject>[] = [
    secrets,
    serviceAccounts,
    roles,
    roleBindings,
    services,
    statefulSets,
    pods,
  ];
  const lists = await Promise.all([
    cluster.list(proxyGroups),
    cluster.list(deployments, namespace),
    cluster.list(services, namespace),
    cluster.list(configMaps, "tailscale"),
    ...children.map((kind) => cluster.list(kind, "tailscale", managed)),
  ]);
  return lists.flat().map(restorable);
}
