import { setTimeout as delay } from "node:timers/promises";
import type { KubeClient } from "@taildeck/kube/client";
import { isKubeError, messageOf } from "@taildeck/kube/errors";
import { Informer, type InformerOptions } from "@taildeck/kube/informer";
import type { Log } from "@taildeck/kube/log";
import { Label } from "@taildeck/reconcile/common/names";
import type { OperatorSettings } from "@taildeck/reconcile/common/settings";
import { connectors } from "@taildeck/reconcile/crds/connector";
import { dnsConfigs } from "@taildeck/reconcile/crds/dns-config";
import { peerRelays } from "@taildeck/reconcile/crds/peer-relay";
import { proxyClasses } from "@taildeck/reconcile/crds/proxy-class";
import { type ProxyGroup, proxyGroups } from "@taildeck/reconcile/crds/proxy-group";
import { proxyGroupPolicies } from "@taildeck/reconcile/crds/proxy-group-policy";
import { recorders } from "@taildeck/reconcile/crds/recorder";
import { tailnets } from "@taildeck/reconcile/crds/tailnet";
import { hasReadyEndpoint, serviceKeyOfSlice } from "@taildeck/reconcile/exposure/endpoints";
import { backendKeysOf } from "@taildeck/reconcile/exposure/handlers";
import { intentOfIngress } from "@taildeck/reconcile/exposure/ingress-intent";
import { endpointFactsOf, nodePortsOf } from "@taildeck/reconcile/kinds/proxy-group/static-endpoints";
import { clusterIpsOf } from "@taildeck/reconcile/kubernetes/addresses";
import { keyOf, type ObjectName } from "@taildeck/reconcile/kubernetes/objects";
import * as resources from "@taildeck/reconcile/kubernetes/resources";
import type {
  ConfigMap,
  Ingress,
  KubeObject,
  Pod,
  Service,
  StatefulSet,
} from "@taildeck/reconcile/kubernetes/types";
import { type ClassChoice, chooseClass, classNameOfGroup } from "@taildeck/reconcile/proxy/class-selection";
import { proxyConfigOf } from "@taildeck/reconcile/proxy/config";
import { configMapName, groupLayout } from "@taildeck/reconcile/proxy/group/names";
import {
  belongsIn,
  type Layout,
  ordinalIn,
  ordinalsIn,
  podNameIn,
  type StoredReplica,
} from "@taildeck/reconcile/proxy/layout";
import { metricsKeysOf, serviceMonitors } from "@taildeck/reconcile/proxy/metrics";
import {
  type Parent,
  parentKey,
  parentKeysOf,
  parentOf,
  recorderSelector,
} from "@taildeck/reconcile/proxy/parent";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { deviceIdOf, proxyStateOf } from "@taildeck/reconcile/proxy/state";
import { union } from "es-toolkit";
import { trimSecret, trimService, trimSlice } from "./trimming.ts";

/** The operator's caches of the cluster, and the indexes through which related objects are found. */
export class Cluster {
  readonly namespace: string;
  readonly informers: Pick<
    Informer<KubeObject>,
    "run" | "synced" | "catchUp" | "get" | "failure" | "lastContact" | "resource"
  >[] = [];
  readonly leases;
  readonly proxyClasses;
  readonly proxyGroups;
  readonly tailnets;
  readonly connectors;
  readonly recorders;
  readonly peerRelays;
  readonly services;
  readonly ingresses;
  readonly ingressClasses;
  readonly endpointSlices;
  readonly serviceMonitors;
  readonly nodes;
  readonly statefulSets;
  readonly dnsConfigs;
  readonly deployments;
  readonly pods;
  /** They lack the label that selects all others. */
  readonly recorderPods;
  readonly secrets;
  readonly configMaps;
  readonly serviceAccounts;
  readonly roles;
  readonly roleBindings;
  readonly proxyGroupPolicies;
  readonly admissionPolicies;
  readonly admissionBindings;

  readonly classesWithStaticEndpoints;
  readonly metricsServicesByParent;
  readonly monitorsByParent;
  readonly servicesByNodePort;
  readonly groupsByClass;
  readonly groupsByTailnet;
  readonly tailnetsBySecret;
  readonly connectorsByTailnet;
  readonly servicesByClusterIp;
  readonly slicesByService;
  readonly secretsByDevice;

  readonly #ingressesByBackend;
  readonly #childServices;
  readonly #childSecrets;
  readonly #childStatefulSets;

  constructor(kube: KubeClient, settings: OperatorSettings, log: Log) {
    const { namespace } = settings;
    const watch = <T extends KubeObject>(
      resource: resources.Resource<T>,
      options: Partial<InformerOptions<T, T>> = {},
    ) => {
      const informer = new Informer(kube, resource, { log, ...options });
      this.informers.push(informer);
      return informer;
    };
    this.namespace = namespace;
    this.leases = watch(resources.leases, { namespace });
    this.proxyClasses = watch(proxyClasses);
    this.proxyGroups = watch(proxyGroups);
    this.tailnets = watch(tailnets);
    this.connectors = watch(connectors);
    this.recorders = watch(recorders);
    this.peerRelays = watch(peerRelays);
    this.services = watch(resources.services, { transform: (service) => trimService(service, namespace) });
    this.ingresses = watch(resources.ingresses);
    this.ingressClasses = watch(resources.ingressClasses, {
      fieldSelector: `metadata.name=${settings.ingressClassName}`,
    });
    this.endpointSlices = watch(resources.endpointSlices, {
      transform: (slice) => trimSlice(slice, namespace),
    });
    this.serviceMonitors = watch(serviceMonitors, { namespace });
    this.nodes = watch(resources.nodes, { transform: endpointFactsOf });
    this.statefulSets = watch(resources.statefulSets, { namespace });
    this.dnsConfigs = watch(dnsConfigs);
    this.deployments = watch(resources.deployments, { namespace });
    this.pods = watch(resources.pods, { namespace, labelSelector: `${Label.managed}=true` });
    this.recorderPods = watch(resources.pods, { namespace, labelSelector: recorderSelector });
    this.secrets = watch(resources.secrets, { namespace, transform: trimSecret });
    this.configMaps = watch(resources.configMaps, { namespace });
    this.serviceAccounts = watch(resources.serviceAccounts, { namespace });
    this.roles = watch(resources.roles, { namespace });
    this.roleBindings = watch(resources.roleBindings, { namespace });
    this.proxyGroupPolicies = watch(proxyGroupPolicies);
    this.admissionPolicies = watch(resources.admissionPolicies);
    this.admissionBindings = watch(resources.admissionBindings);

    const classesBy = this.proxyClasses.index(({ spec }) => [spec.staticEndpoints && "staticEndpoints"]);
    this.classesWithStaticEndpoints = () => classesBy("staticEndpoints");
    this.metricsServicesByParent = this.services.index((service) =>
      service.metadata.namespace === namespace ? metricsKeysOf(service) : [],
    );
    this.monitorsByParent = this.serviceMonitors.index(metricsKeysOf);
    this.servicesByNodePort = this.services.index(nodePortsOf);
    this.groupsByClass = this.proxyGroups.index((group) => [classNameOfGroup(group, settings)]);
    this.groupsByTailnet = this.proxyGroups.index((group) => [tailnetOf(group)]);
    this.tailnetsBySecret = this.tailnets.index(({ spec }) => [spec.credentials.secretName]);
    this.connectorsByTailnet = this.connectors.index((connector) => [tailnetOf(connector)]);
    this.#ingressesByBackend = this.ingresses.index((ingress) =>
      intentOfIngress(ingress, settings).mode === "unmanaged"
        ? []
        : [ingress.metadata.namespace, ...backendKeysOf(ingress)],
    );
    this.servicesByClusterIp = this.services.index(clusterIpsOf);
    this.slicesByService = this.endpointSlices.index((slice) => [serviceKeyOfSlice(slice)]);
    this.secretsByDevice = this.secrets.index((secret) => [deviceIdOf(proxyStateOf(secret))]);
    // Anyone can put these labels on a Service of their own namespace.
    this.#childServices = this.services.index((service) =>
      service.metadata.namespace === namespace ? parentKeysOf(service) : [],
    );
    this.#childSecrets = this.secrets.index(parentKeysOf);
    this.#childStatefulSets = this.statefulSets.index(parentKeysOf);
  }

  /** Resolves when every cache is filled. It waits out an outage, but rejects for what only a person can mend. */
  async start(signal: AbortSignal): Promise<void> {
    for (const informer of this.informers) void informer.run(signal);
    const synced = Promise.all(this.informers.map((informer) => informer.synced)).then(() => true);
    while (!(await Promise.race([synced, delay(3_000, false, { signal })]))) {
      for (const { failure, resource } of this.informers) {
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

  /** Resolves once the caches hold all that was written before this call. */
  async catchUp(): Promise<void> {
    await Promise.all(this.informers.map((informer) => informer.catchUp()));
  }

  cached({ kind }: resources.Resource<unknown>, name: ObjectName): KubeObject | undefined {
    return this.informers
      .filter(({ resource }) => resource.kind === kind)
      .map((informer) => informer.get(keyOf(name)))
      .find(Boolean);
  }

  /** The cache key of an object in the operator's namespace. */
  keyOf(name: string): string {
    return keyOf({ namespace: this.namespace, name });
  }

  chooseClass(name: string | undefined): ClassChoice {
    return chooseClass(name, (wanted) => this.proxyClasses.get(wanted));
  }

  /** Only a child in the operator's namespace has one, since anyone can put the labels on an object of their own. */
  parentOf(child: KubeObject | undefined): Parent | undefined {
    return child?.metadata.namespace === this.namespace ? parentOf(child) : undefined;
  }

  childrenOf(parent: Parent) {
    const key = parentKey(parent);
    return {
      services: this.#childServices(key),
      secrets: this.#childSecrets(key),
      statefulSets: this.#childStatefulSets(key),
    };
  }

  /** After a bad edit an Ingress goes on serving Services that it no longer names, so a deletion concerns its whole namespace. */
  ingressesUsing({ metadata }: Service, { isGone }: { isGone: boolean }): Ingress[] {
    return this.#ingressesByBackend(isGone ? (metadata.namespace ?? "") : keyOf(metadata));
  }

  hasReadyBackend(serviceKey: string): boolean {
    return hasReadyEndpoint(this.slicesByService(serviceKey));
  }

  configMapOf(group: ProxyGroup): ConfigMap | undefined {
    return this.configMaps.get(this.keyOf(configMapName(group)));
  }

  podsFor(parentType: string | undefined): Informer<Pod> {
    return parentType === "recorder" ? this.recorderPods : this.pods;
  }

  statefulSetIn(layout: Layout): StatefulSet | undefined {
    return this.#childIn(layout, this.statefulSets, layout.name);
  }

  replicaIn(layout: Layout, ordinal: number): StoredReplica {
    const name = podNameIn(layout, ordinal);
    const podKey = this.keyOf(name);
    const state = this.#childIn(layout, this.secrets, name);
    const config = this.#childIn(layout, this.secrets, layout.configName(ordinal));
    return {
      ordinal,
      podKey,
      pod: this.#childIn(layout, this.podsFor(layout.parent.type), name),
      state: state && proxyStateOf(state),
      config: proxyConfigOf(config),
      secrets: { state, config },
    };
  }

  /** The replicas that the spec asks for, then the surplus ones that still have a Secret or are among `others`. */
  replicasIn(layout: Layout, others: number[] = []): StoredReplica[] {
    const existing = this.#childSecrets(parentKey(layout.parent)).flatMap(
      ({ metadata }) => ordinalIn(layout, metadata.name) ?? [],
    );
    return union(ordinalsIn(layout), [...existing, ...others])
      .sort((a, b) => a - b)
      .map((ordinal) => this.replicaIn(layout, ordinal));
  }

  replicasOf(group: ProxyGroup): StoredReplica[] {
    return this.replicasIn(groupLayout(group, this.namespace));
  }

  #childIn<T extends KubeObject>(layout: Layout, cache: Informer<T>, name: string): T | undefined {
    const child = cache.get(this.keyOf(name));
    return child && belongsIn(layout, child) ? child : undefined;
  }
}
