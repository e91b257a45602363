import type { DnsConfig } from "@taildeck/reconcile/crds";
import {
  activeDnsConfig,
  diagnoseDnsConfig,
  nameserverImage,
  nameserverName,
  nameserverReplicas,
} from "@taildeck/reconcile/kinds/dns-config";
import { isPodReady } from "@taildeck/reconcile/kubernetes";
import { progress, type Snapshot } from "../sources/snapshot.ts";
import type { DnsConfigRow } from "../views/dns.ts";
import type { Entry } from "./kind-rows.ts";
import { shownHealth } from "./verdict.ts";

export function dnsConfigEntryOf(
  config: DnsConfig,
  before: Entry<DnsConfigRow> | undefined,
  snapshot: Snapshot,
): Entry<DnsConfigRow> {
  const { caches, view, namespace, clock } = snapshot;
  const { name } = config.metadata;
  const service = view.service(view.keyOf(nameserverName));
  const pods = caches.nameserverPods.list();
  const ready = pods.filter(isPodReady).length;
  const active = activeDnsConfig(caches.dnsConfigs.list(), service)?.metadata;
  const stage = progress(
    before?.progress,
    [active?.uid, active?.generation, service?.metadata.uid, ready],
    snapshot,
  );
  const evidence = { config, active: active?.name, namespace, service, pods, changedAt: stage.changedAt };
  const nameserver = {
    ip: service?.spec.clusterIP ?? null,
    image: nameserverImage(config),
    replicas: { ready, desired: nameserverReplicas(config) },
  };
  return {
    progress: stage,
    row: {
      name,
      health: shownHealth(
        "DNSConfig",
        config,
        diagnoseDnsConfig(evidence, clock),
        before?.row.health,
        snapshot,
      ),
      nameserver: name === active?.name ? nameserver : null,
    },
  };
}
