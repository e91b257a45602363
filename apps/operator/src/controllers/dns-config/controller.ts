import { Annotation, Finalizer, ParentType } from "@taildeck/reconcile/common";
import type { DnsConfig } from "@taildeck/reconcile/crds";
import { egressGroupOf } from "@taildeck/reconcile/exposure";
import {
  dnsConfigKind,
  isRecordSource,
  nameserver,
  type RecordSource,
  recordsFile,
  status,
} from "@taildeck/reconcile/kinds/dns-config";
import { annotationOf, hasFinalizer, isDeleting, keyOf, type Service } from "@taildeck/reconcile/kubernetes";
import { parentOf, proxyStateOf } from "@taildeck/reconcile/proxy";
import { compact } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import {
  type Controller,
  type Enqueue,
  enqueueAll,
  finalized,
  onChildChange,
  stall,
} from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { done } from "../../runtime/result.ts";
import type { Cluster } from "../../state/cluster.ts";

/** Every pass computes all records, so changes are gathered first. */
const batchMs = 250;

function sourceOf(service: Service, { cluster, view }: Context): RecordSource {
  const key = keyOf(service.metadata);
  const parent = parentOf(service);
  const secret = cluster.secrets.get(`${key}-0`);
  const slices = view.slicesOf(key);
  return {
    service,
    slices,
    // While it moves to another group, its slices still lead to the old one.
    entry: [service, ...slices]
      .map((object) => view.egress.entriesOn(egressGroupOf(object)).get(service.metadata.name))
      .find(Boolean),
    parent: parent?.type === ParentType.service ? cluster.services.get(keyOf(parent)) : undefined,
    statefulSet: cluster.statefulSets.get(key),
    state: secret && proxyStateOf(secret),
  };
}

function watch(enqueue: Enqueue, cluster: Cluster): void {
  const configs = cluster.of(dnsConfigKind);
  const enqueueInBatch = () => {
    for (const { metadata } of configs.list()) enqueue(metadata.name, batchMs);
  };
  const { services, endpointSlices, statefulSets, secrets, configMaps, serviceAccounts, deployments } =
    cluster;
  onChildChange(
    [services, endpointSlices, statefulSets, secrets, configMaps, serviceAccounts, deployments],
    (object) => object?.metadata.namespace === cluster.namespace && enqueueInBatch(),
  );
  services.onChange(({ object }) => annotationOf(object, Annotation.tailnetFqdn) && enqueueInBatch());
  // A second DNSConfig takes over when the first is deleted.
  configs.onChange(({ after }) => after || enqueueAll(enqueue, configs.list()));
}

/** Runs the nameserver, and is the one writer of its records. */
export function dnsConfigController(context: Context): Controller<DnsConfig> {
  const { cluster } = context;
  const { namespace } = cluster;
  const sourcesIn = cluster.services.index((service) =>
    isRecordSource(service) ? [service.metadata.namespace] : [],
  );
  const currentService = () => cluster.services.get(cluster.keyOf(nameserver.nameserverName));

  async function provision(pass: Pass<DnsConfig>): Promise<void> {
    const config = pass.object;
    // The records come first, so that a spec that Kubernetes refuses does not let them go stale.
    const { text, leftOut } = recordsFile(
      sourcesIn(namespace).map((service) => sourceOf(service, context)),
      cluster.configMaps.get(cluster.keyOf(nameserver.recordsName)),
    );
    await pass.ensure(cluster.configMaps, nameserver.recordsConfigMap(config, namespace, text));
    pass.report(status.recordsReport(leftOut));
    await pass.ensure(cluster.serviceAccounts, nameserver.nameserverAccount(config, namespace));

    pass.report({ status: { nameserver: { ip: currentService()?.spec.clusterIP ?? "" } } });
    const service = await pass.ensure(
      cluster.services,
      nameserver.nameserverService(config, namespace, currentService()),
    );
    pass.report({
      status: { nameserver: { ip: service.spec.clusterIP } },
      warnings: compact([status.addressWarning(config, service)]),
    });
    await pass.ensure(
      cluster.deployments,
      nameserver.nameserverDeployment(config, namespace),
      nameserver.updatedDeployment,
    );
    pass.report({ conditions: [status.nameserverCreated] });
  }

  return {
    for: dnsConfigKind,
    concurrency: 1,
    watches: (enqueue) => watch(enqueue, cluster),
    readyType: status.nameserverReady,
    failure: (_, cause) => ({ conditions: [status.nameserverFailed(cause)] }),

    async reconcile(pass) {
      // Garbage collection removes the children.
      if (isDeleting(pass.object)) return finalized(pass);
      await pass.addFinalizer(Finalizer.default);
      const active = nameserver.activeDnsConfig(cluster.of(dnsConfigKind).list(), currentService());
      if (active?.metadata.uid !== pass.object.metadata.uid) return stall(pass, [status.surplusDnsConfig]);
      await provision(pass);
      return done;
    },
  };
}

/** The official operator's finalizer keeps a proxy's Service until its record is removed. Records that are computed whole need no such wait. */
export function recordsFinalizerController({ cluster }: Context): Controller<Service> {
  const concerns = (service: Service) =>
    service.metadata.namespace === cluster.namespace &&
    isDeleting(service) &&
    hasFinalizer(service, Finalizer.dnsRecords);
  return {
    for: cluster.services,
    concerns,
    async reconcile(pass) {
      if (concerns(pass.object)) pass.removeFinalizer(Finalizer.dnsRecords);
      return done;
    },
  };
}
