import { setTimeout as delay } from "node:timers/promises";
import {
  Informer,
  type InformerOptions,
  isKubeError,
  type KubeClient,
  type Log,
  messageOf,
} from "@taildeck/kube";
import type { Sources } from "@taildeck/reconcile/cluster";
import { type Kind, Label, type OperatorSettings, ParentType } from "@taildeck/reconcile/common";
import { kinds } from "@taildeck/reconcile/kinds";
import { ingressKind } from "@taildeck/reconcile/kinds/ingress";
import { proxyClassKind } from "@taildeck/reconcile/kinds/proxy-class";
import { endpointFactsOf, proxyGroupKind } from "@taildeck/reconcile/kinds/proxy-group";
import { serviceKind } from "@taildeck/reconcile/kinds/service";
import { tailnetKind } from "@taildeck/reconcile/kinds/tailnet";
import {
  type KubeObject,
  keyOf,
  type ObjectName,
  type Resource,
  resources,
  type Secret,
  type Service,
} from "@taildeck/reconcile/kubernetes";
import { recorderSelector, serviceMonitors } from "@taildeck/reconcile/proxy";
import { pick } from "es-toolkit";
import { trimSecret, trimService, trimSlice } from "./trimming.ts";

/** The operator's caches of the cluster. Related objects are found through a `ClusterView` over them. */
export type Cluster = ReturnType<typeof clusterCaches>;

export function clusterCaches(kube: KubeClient, { namespace, ingressClassName }: OperatorSettings, log: Log) {
  const informers: Pick<
    Informer<KubeObject>,
    "run" | "synced" | "catchUp" | "get" | "failure" | "lastContact" | "resource"
  >[] = [];
  function watch<T extends KubeObject>(resource: Resource<T>, options?: Partial<InformerOptions<T, T>>) {
    const informer = new Informer(kube, resource, { log, ...options });
    informers.push(informer);
    return informer;
  }

  const leases = watch(resources.leases, { namespace });
  const trim = (service: KubeObject) => trimService(service as Service, namespace);
  const byKind = new Map<Kind, unknown>();
  for (const kind of kinds as readonly Kind[])
    byKind.set(kind, watch(kind.resource, kind === serviceKind ? { transform: trim } : {}));
  const of = <T extends KubeObject>(kind: Kind<T>) => byKind.get(kind) as Informer<T>;

  const caches = {
    leases,
    proxyClasses: of(proxyClassKind),
    proxyGroups: of(proxyGroupKind),
    tailnets: of(tailnetKind),
    services: of(serviceKind),
    ingresses: of(ingressKind),
    ingressClasses: watch(resources.ingressClasses, { fieldSelector: `metadata.name=${ingressClassName}` }),
    endpointSlices: watch(resources.endpointSlices, { transform: (slice) => trimSlice(slice, namespace) }),
    serviceMonitors: watch(serviceMonitors, { namespace }),
    nodes: watch(resources.nodes, { transform: endpointFactsOf }),
    statefulSets: watch(resources.statefulSets, { namespace }),
    deployments: watch(resources.deployments, { namespace }),
    pods: watch(resources.pods, { namespace, labelSelector: `${Label.managed}=true` }),
    /** A Recorder's Pods lack the label that selects all others. */
    recorderPods: watch(resources.pods, { namespace, labelSelector: recorderSelector }),
    secrets: watch(resources.secrets, { namespace, transform: trimSecret }),
    configMaps: watch(resources.configMaps, { namespace }),
    serviceAccounts: watch(resources.serviceAccounts, { namespace }),
    roles: watch(resources.roles, { namespace }),
    roleBindings: watch(resources.roleBindings, { namespace }),
    admissionPolicies: watch(resources.admissionPolicies),
    admissionBindings: watch(resources.admissionBindings),
  };
  const { pods, recorderPods } = caches;

  /** The caches as a view reads them. */
  const sources: Sources<Secret> = {
    ...pick(caches, ["endpointSlices", "nodes", "statefulSets", "secrets", "configMaps", "serviceAccounts"]),
    ...Object.fromEntries([...byKind].map(([{ listName }, cache]) => [listName, cache])),
    pods: { get: (key) => pods.get(key) ?? recorderPods.get(key) },
  };

  /** Resolves when every cache is filled. It waits out an outage, but rejects for what only a person can mend. */
  async function start(signal: AbortSignal): Promise<void> {
    for (const informer of informers) void informer.run(signal);
    const synced = Promise.all(informers.map((informer) => informer.synced)).then(() => true);
    while (!(await Promise.race([synced, delay(3_000, false, { signal })]))) {
      for (const { failure, resource } of informers) {
        if (isKubeError(failure, 404))
          throw new Error(
            `The ${resource.kind} CRD is not installed: install the Helm chart with installCRDs=true.`,
          );
        if (isKubeError(failure, 403))
          throw new Error(
            `${messageOf(failure)}: give it the Helm chart's roles, and check OPERATOR_NAMESPACE.`,
          );
        if (isKubeError(failure, 401))
          throw new Error("KUBECONFIG: the Kubernetes API does not accept the credentials.");
      }
    }
  }

  return {
    ...caches,
    namespace,
    informers,
    sources,
    of,
    start,
    /** Resolves once the caches hold all that was written before this call. */
    catchUp: () => Promise.all(informers.map((informer) => informer.catchUp())),
    cached: ({ kind }: Resource<unknown>, name: ObjectName) =>
      informers
        .filter(({ resource }) => resource.kind === kind)
        .map((informer) => informer.get(keyOf(name)))
        .find(Boolean),
    /** The cache key of an object in the operator's namespace. */
    keyOf: (name: string) => keyOf({ namespace, name }),
    podsFor: (parentType: string | undefined) => (parentType === ParentType.recorder ? recorderPods : pods),
  };
}
