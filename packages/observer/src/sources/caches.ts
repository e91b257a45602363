import { Informer, type InformerOptions, type KubeClient, type Log } from "@taildeck/kube";
import { type Kind, Label } from "@taildeck/reconcile/common";
import { networkPodOf } from "@taildeck/reconcile/exposure";
import { type KindObjects, kinds } from "@taildeck/reconcile/kinds";
import { nameserverName } from "@taildeck/reconcile/kinds/dns-config";
import { endpointFactsOf } from "@taildeck/reconcile/kinds/proxy-group";
import { type EndpointSlice, type KubeObject, resources } from "@taildeck/reconcile/kubernetes";
import { identity, pick } from "es-toolkit";
import type { ObserverConfig } from "./config.ts";
import { secretFactsOf } from "./secrets.ts";

/** A cluster has far more endpoints than anything else here, so the cache keeps only the fields that are read. */
function trimSlice({ metadata, addressType, ports, endpoints }: EndpointSlice): EndpointSlice {
  return {
    metadata: pick(metadata, ["name", "namespace", "uid", "resourceVersion", "labels"]),
    addressType,
    ports,
    endpoints: endpoints?.map(({ addresses, conditions, nodeName, targetRef }) => ({
      addresses,
      conditions,
      nodeName,
      targetRef: { kind: targetRef?.kind, uid: targetRef?.uid },
    })),
  };
}

type KindCaches = { [ListName in keyof KindObjects]: Informer<KindObjects[ListName]> };

/** Creates the observer's caches of the cluster, without starting them. */
export function createCaches(kube: KubeClient, { namespace, silenceMs }: ObserverConfig, log: Log) {
  const watchSeconds = Math.floor(silenceMs / 2_000);
  const watch = <Raw extends KubeObject, T extends KubeObject = Raw>(
    resource: resources.Resource<Raw>,
    options: Omit<InformerOptions<Raw, T>, "log"> = {},
  ) => new Informer<Raw, T>(kube, resource, { log, watchSeconds, ...options });
  const eventsOn = (kind: string, scope?: string) =>
    watch(resources.events, { namespace: scope, fieldSelector: `involvedObject.kind=${kind}` });
  // ProxyClasses keep their managedFields, which tell who made each revision.
  const watchKind = ({ name, resource }: Kind) =>
    watch(resource, name === "ProxyClass" ? { transform: identity } : {});

  return {
    ...(Object.fromEntries(kinds.map((kind) => [kind.listName, watchKind(kind)])) as unknown as KindCaches),
    ingressClasses: watch(resources.ingressClasses),
    endpointSlices: watch(resources.endpointSlices, { transform: trimSlice }),
    // These three tell whether a proxy may connect to a backend, and whether the backend has the port.
    backendPods: watch(resources.pods, { fieldSelector: "status.phase=Running", transform: networkPodOf }),
    networkPolicies: watch(resources.networkPolicies),
    namespaces: watch(resources.namespaces),
    priorityClasses: watch(resources.priorityClasses),
    nodes: watch(resources.nodes, { transform: endpointFactsOf }),
    serviceAccounts: watch(resources.serviceAccounts, { namespace }),
    admissionPolicies: watch(resources.admissionPolicies),
    admissionBindings: watch(resources.admissionBindings),
    nameserverPods: watch(resources.pods, { namespace, labelSelector: `${Label.app}=${nameserverName}` }),
    // These have no label selector, because no single one matches both Recorders and the other proxies.
    statefulSets: watch(resources.statefulSets, { namespace }),
    pods: watch(resources.pods, { namespace }),
    secrets: watch(resources.secrets, { namespace, transform: secretFactsOf }),
    configMaps: watch(resources.configMaps, { namespace }),
    deployments: watch(resources.deployments, { namespace }),
    leases: watch(resources.leases, { namespace }),
    serviceEvents: eventsOn("Service"),
    ingressEvents: eventsOn("Ingress"),
    proxyEvents: eventsOn("StatefulSet", namespace),
  };
}

export type Caches = ReturnType<typeof createCaches>;
export type Cache = Caches[keyof Caches];

export const cacheOf = <T extends KubeObject>(caches: Caches, { listName }: Kind<T>): Informer<T> =>
  (caches as Record<string, unknown>)[listName] as Informer<T>;

/** Returns the cache if it has been filled and is being kept current. */
export const ifReadable = <C extends Cache>(cache: C): C | undefined =>
  cache.lastContact > 0 && !cache.failure ? cache : undefined;
