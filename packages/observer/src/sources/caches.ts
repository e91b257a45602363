import type { KubeClient } from "@taildeck/kube/client";
import { Informer, type InformerOptions } from "@taildeck/kube/informer";
import type { Log } from "@taildeck/kube/log";
import { Annotation, Label } from "@taildeck/reconcile/common/names";
import { connectors } from "@taildeck/reconcile/crds/connector";
import { dnsConfigs } from "@taildeck/reconcile/crds/dns-config";
import { proxyClasses } from "@taildeck/reconcile/crds/proxy-class";
import { proxyGroups } from "@taildeck/reconcile/crds/proxy-group";
import { proxyGroupPolicies } from "@taildeck/reconcile/crds/proxy-group-policy";
import { recorders } from "@taildeck/reconcile/crds/recorder";
import { tailnets } from "@taildeck/reconcile/crds/tailnet";
import { egressGroupOf, userKeyOf } from "@taildeck/reconcile/exposure/egress/backing-service";
import { serviceKeyOfSlice } from "@taildeck/reconcile/exposure/endpoints";
import { backendKeysOf } from "@taildeck/reconcile/exposure/handlers";
import { networkPodOf } from "@taildeck/reconcile/exposure/health/network-pod";
import { hostnameOfIngress } from "@taildeck/reconcile/exposure/ingress-intent";
import { tailscaleServiceNameOf } from "@taildeck/reconcile/exposure/service-intent";
import { connectorParent } from "@taildeck/reconcile/kinds/connector/proxy";
import { nameserverName } from "@taildeck/reconcile/kinds/dns-config/nameserver";
import { peerRelays } from "@taildeck/reconcile/kinds/peer-relay/crd";
import { endpointFactsOf } from "@taildeck/reconcile/kinds/proxy-group/static-endpoints";
import { serviceKeyOfDnsName } from "@taildeck/reconcile/kinds/service/health-external-name";
import { annotationOf } from "@taildeck/reconcile/kubernetes/objects";
import * as kinds from "@taildeck/reconcile/kubernetes/resources";
import type { EndpointSlice, Ingress, KubeObject, Service } from "@taildeck/reconcile/kubernetes/types";
import { ingressParent, parentKey, parentKeysOf } from "@taildeck/reconcile/proxy/parent";
import { identity, pick } from "es-toolkit";
import type { ObserverConfig } from "./config.ts";
import { secretFactsOf } from "./secrets.ts";

// A cluster has far more endpoints than anything else here.
function slimSlice({ metadata, addressType, ports, endpoints }: EndpointSlice): EndpointSlice {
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

/** The Tailscale Service name, in lower case, of a Service that names a ProxyGroup. */
export function askedNameOf(service: Service): string | undefined {
  return annotationOf(service, Annotation.proxyGroup)
    ? tailscaleServiceNameOf(service).toLowerCase()
    : undefined;
}

export function askedNameOfIngress(ingress: Ingress): string | undefined {
  return annotationOf(ingress, Annotation.proxyGroup)
    ? `svc:${hostnameOfIngress(ingress)}`.toLowerCase()
    : undefined;
}

/** Creates the observer's caches of the cluster, without starting them. */
export function createCaches(kube: KubeClient, { namespace, silenceMs }: ObserverConfig, log: Log) {
  const watchSeconds = Math.floor(silenceMs / 2_000);
  const watch = <Raw extends KubeObject, T extends KubeObject = Raw>(
    resource: kinds.Resource<Raw>,
    options: Omit<InformerOptions<Raw, T>, "log"> = {},
  ) => new Informer<Raw, T>(kube, resource, { log, watchSeconds, ...options });
  const eventsOn = (kind: string, scope?: string) =>
    watch(kinds.events, { namespace: scope, fieldSelector: `involvedObject.kind=${kind}` });

  return {
    services: watch(kinds.services),
    ingresses: watch(kinds.ingresses),
    ingressClasses: watch(kinds.ingressClasses),
    endpointSlices: watch(kinds.endpointSlices, { transform: slimSlice }),
    // These three tell whether a proxy may connect to a backend, and whether the backend has the port.
    backendPods: watch(kinds.pods, { fieldSelector: "status.phase=Running", transform: networkPodOf }),
    networkPolicies: watch(kinds.networkPolicies),
    namespaces: watch(kinds.namespaces),
    priorityClasses: watch(kinds.priorityClasses),
    nodes: watch(kinds.nodes, { transform: endpointFactsOf }),
    serviceAccounts: watch(kinds.serviceAccounts, { namespace }),
    // ProxyClasses keep their managedFields, which tell who made each revision.
    proxyClasses: watch(proxyClasses, { transform: identity }),
    connectors: watch(connectors),
    recorders: watch(recorders),
    peerRelays: watch(peerRelays),
    proxyGroupPolicies: watch(proxyGroupPolicies),
    admissionPolicies: watch(kinds.admissionPolicies),
    admissionBindings: watch(kinds.admissionBindings),
    proxyGroups: watch(proxyGroups),
    tailnets: watch(tailnets),
    dnsConfigs: watch(dnsConfigs),
    nameserverPods: watch(kinds.pods, { namespace, labelSelector: `${Label.app}=${nameserverName}` }),
    // These have no label selector, because no single one matches both Recorders and the other proxies.
    statefulSets: watch(kinds.statefulSets, { namespace }),
    pods: watch(kinds.pods, { namespace }),
    secrets: watch(kinds.secrets, { namespace, transform: secretFactsOf }),
    configMaps: watch(kinds.configMaps, { namespace }),
    deployments: watch(kinds.deployments, { namespace }),
    leases: watch(kinds.leases, { namespace }),
    serviceEvents: eventsOn("Service"),
    ingressEvents: eventsOn("Ingress"),
    proxyEvents: eventsOn("StatefulSet", namespace),
  };
}

export type Caches = ReturnType<typeof createCaches>;

/** Returns the cache if it has been filled and is being kept current. */
export const ifReadable = <C extends Caches[keyof Caches]>(cache: C): C | undefined =>
  cache.lastContact > 0 && !cache.failure ? cache : undefined;

const namespaceIfOnGroup = (object: KubeObject) =>
  annotationOf(object, Annotation.proxyGroup) ? [object.metadata.namespace] : [];

export function createIndexes(caches: Caches) {
  const byObject = (events: Caches["serviceEvents"]) =>
    events.index(({ involvedObject }) => [involvedObject.uid]);
  return {
    slicesOfService: caches.endpointSlices.index((slice) => [serviceKeyOfSlice(slice)]),
    slicesWithAddress: caches.endpointSlices.index(({ endpoints }) =>
      (endpoints ?? []).map(({ addresses }) => addresses[0]),
    ),
    podsWithIp: caches.backendPods.index(({ ips }) => ips),
    networkPoliciesIn: caches.networkPolicies.index(({ metadata }) => [metadata.namespace]),
    /** The ExternalName Services that stand for a Service, by its key. */
    aliasesOf: caches.services.index(({ spec }) => [serviceKeyOfDnsName(spec.externalName)]),
    secretsOfDevice: caches.secrets.index(({ state }) => [state.deviceId]),
    statefulSetsOfParent: caches.statefulSets.index(parentKeysOf),
    servicesOfParent: caches.services.index(parentKeysOf),
    clusterIpServicesFor: caches.services.index((service) =>
      egressGroupOf(service) ? [userKeyOf(service)] : [],
    ),
    servicesAskingFor: caches.services.index((service) => [askedNameOf(service)]),
    servicesWithClusterIp: caches.services.index(({ spec }) => [spec.clusterIP]),
    ingressesAskingFor: caches.ingresses.index((ingress) => [askedNameOfIngress(ingress)]),
    ingressesWithBackend: caches.ingresses.index(backendKeysOf),
    /** By `parentKey`, which shortens a long name. */
    ingressesAsParent: caches.ingresses.index((ingress) => [parentKey(ingressParent(ingress))]),
    connectorsAsParent: caches.connectors.index((connector) => [parentKey(connectorParent(connector))]),
    policiesIn: caches.proxyGroupPolicies.index(({ metadata }) => [metadata.namespace]),
    servicesOnGroupsIn: caches.services.index(namespaceIfOnGroup),
    ingressesOnGroupsIn: caches.ingresses.index(namespaceIfOnGroup),
    /** By the UID of the object that they are about. */
    eventsOf: {
      Service: byObject(caches.serviceEvents),
      Ingress: byObject(caches.ingressEvents),
      StatefulSet: byObject(caches.proxyEvents),
    },
  };
}

export type Indexes = ReturnType<typeof createIndexes>;
