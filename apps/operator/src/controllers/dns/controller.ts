import { Annotation, Finalizer } from "@taildeck/reconcile/common/names";
import type { DnsConfig } from "@taildeck/reconcile/crds/dns-config";
import { egressGroupOf } from "@taildeck/reconcile/exposure/egress/relay";
import * as nameserver from "@taildeck/reconcile/kinds/dns-config/nameserver";
import { isRecordSource, type RecordSource, recordsFile } from "@taildeck/reconcile/kinds/dns-config/records";
import * as status from "@taildeck/reconcile/kinds/dns-config/status";
import { annotationOf, isDeleting, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { proxyStateOf } from "@taildeck/reconcile/proxy/state";
import { compact } from "es-toolkit";
import type { Context } from "../../context.ts";
import { type Controller, onChildChange, type Wake, wakeAll } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import type { Cluster } from "../../state/cluster.ts";

/** Every pass computes all records, so changes are gathered first. */
const batchMs = 250;

function sourceOf(service: Service, { cluster, relays }: Context): RecordSource {
  const key = keyOf(service.metadata);
  const parent = parentOf(service);
  const secret = cluster.secrets.get(`${key}-0`);
  const slices = cluster.slicesByService(key);
  return {
    service,
    slices,
    // While it moves to another group, its slices still lead to the old one.
    entry: [service, ...slices]
      .map((object) => relays.entriesOn(egressGroupOf(object)).get(service.metadata.name))
      .find(Boolean),
    parent: parent?.type === "svc" ? cluster.services.get(keyOf(parent)) : undefined,
    statefulSet: cluster.statefulSets.get(key),
    state: secret && proxyStateOf(secret),
  };
}

function watch(wake: Wake, cluster: Cluster): void {
  const wakeInBatch = () => {
    for (const { metadata } of cluster.dnsConfigs.list()) wake(metadata.name, batchMs);
  };
  const { services, endpointSlices, statefulSets, secrets, configMaps, serviceAccounts, deployments } =
    cluster;
  onChildChange(
    [services, endpointSlices, statefulSets, secrets, configMaps, serviceAccounts, deployments],
    (object) => object?.metadata.namespace === cluster.namespace && wakeInBatch(),
  );
  services.onChange(({ object }) => annotationOf(object, Annotation.tailnetFqdn) && wakeInBatch());
  // A second one takes over when the first goes.
  cluster.dnsConfigs.onChange(({ after }) => after || wakeAll(wake, cluster.dnsConfigs.list()));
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
    pass.report(status.nameserverCreated(config));
  }

  return {
    cache: cluster.dnsConfigs,
    concurrency: 1,
    watch: (wake) => watch(wake, cluster),
    failure: status.nameserverFailed,

    async reconcile(pass) {
      // Garbage collection removes the children.
      if (isDeleting(pass.object)) return pass.release(Finalizer.default);
      await pass.holdWith(Finalizer.default);
      const active = nameserver.activeDnsConfig(cluster.dnsConfigs.list(), currentService());
      if (active?.metadata.uid === pass.object.metadata.uid) await provision(pass);
      else pass.report(status.surplusDnsConfig(pass.object));
    },
  };
}
