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
  type Pod,
  resources,
  type Secret,
  type Service,
} from "@taildeck/reconcile/kubernetes";
import { recorderSelector, serviceMonitors } from "@taildeck/reconcile/proxy";
import { pick } from "es-toolkit";
import { trimSecret, trimService, trimSlice } from "./trimming.ts";

/** The operator's caches of the cluster. Related objects are found through a `ClusterView` over them. */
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

  readonly services;
  readonly ingresses;
  readonly ingressClasses;
  readonly endpointSlices;
  readonly serviceMonitors;
  readonly nodes;
  readonly statefulSets;

  readonly deployments;
  readonly pods;
  /** A Recorder's Pods lack the label that selects all others. */
  readonly recorderPods;
  readonly secrets;
  readonly configMaps;
  readonly serviceAccounts;
  readonly roles;
  readonly roleBindings;

  readonly admissionPolicies;
  readonly admissionBindings;

  readonly #byKind = new Map<Kind, unknown>();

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
    const trim = (service: KubeObject) => trimService(service as Service, namespace);
    for (const kind of kinds as readonly Kind[])
      this.#byKind.set(kind, watch(kind.resource, kind === serviceKind ? { transform: trim } : {}));
    this.proxyClasses = this.of(proxyClassKind);
    this.proxyGroups = this.of(proxyGroupKind);
    this.tailnets = this.of(tailnetKind);
    this.services = this.of(serviceKind);
    this.ingresses = this.of(ingressKind);
    this.ingressClasses = watch(resources.ingressClasses, {
      fieldSelector: `metadata.name=${settings.ingressClassName}`,
    });
    this.endpointSlices = watch(resources.endpointSlices, {
      transform: (slice) => trimSlice(slice, namespace),
    });
    this.serviceMonitors = watch(serviceMonitors, { namespace });
    this.nodes = watch(resources.nodes, { transform: endpointFactsOf });
    this.statefulSets = watch(resources.statefulSets, { namespace });

    this.deployments = watch(resources.deployments, { namespace });
    this.pods = watch(resources.pods, { namespace, labelSelector: `${Label.managed}=true` });
    this.recorderPods = watch(resources.pods, { namespace, labelSelector: recorderSelector });
    this.secrets = watch(resources.secrets, { namespace, transform: trimSecret });
    this.configMaps = watch(resources.configMaps, { namespace });
    this.serviceAccounts = watch(resources.serviceAccounts, { namespace });
    this.roles = watch(resources.roles, { namespace });
    this.roleBindings = watch(resources.roleBindings, { namespace });

    this.admissionPolicies = watch(resources.admissionPolicies);
    this.admissionBindings = watch(resources.admissionBindings);
  }

  of<T extends KubeObject>(kind: Kind<T>): Informer<T> {
    return this.#byKind.get(kind) as Informer<T>;
  }

  /** The caches as a view reads them. */
  get sources(): Sources<Secret> {
    const { pods, recorderPods } = this;
    return {
      ...pick(this, ["endpointSlices", "nodes", "statefulSets", "secrets", "configMaps", "serviceAccounts"]),
      ...Object.fromEntries([...this.#byKind].map(([{ listName }, cache]) => [listName, cache])),
      pods: { get: (key) => pods.get(key) ?? recorderPods.get(key) },
    };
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

  podsFor(parentType: string | undefined): Informer<Pod> {
    return parentType === ParentType.recorder ? this.recorderPods : this.pods;
  }
}
