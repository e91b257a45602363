import type { DnsConfig } from "@taildeck/reconcile/crds";
import {
  activeDnsConfig,
  diagnoseDnsConfig,
  nameserverImage,
  nameserverName,
  nameserverReplicas,
} from "@taildeck/reconcile/kinds/dns-config";
import { isPodReady } from "@taildeck/reconcile/kubernetes";
import { type Progress, progress } from "../sources/snapshot.ts";
import type { DnsConfigRow } from "../views/dns.ts";
import type { Entry } from "./kind-rows.ts";
import type { Round } from "./round.ts";

export function dnsConfigEntryOf(
  config: DnsConfig,
  before: Progress | undefined,
  round: Round,
): Entry<DnsConfigRow> {
  const { caches, view, namespace, clock } = round;
  const { name } = config.metadata;
  const service = view.service(view.keyOf(nameserverName));
  const pods = caches.nameserverPods.list();
  const ready = pods.filter(isPodReady).length;
  const active = activeDnsConfig(caches.dnsConfigs.list(), service)?.metadata;
  const stage = progress(before, [active?.uid, active?.generation, service?.metadata.uid, ready], round);
  const evidence = { config, active: active?.name, namespace, service, pods, changedAt: stage.changedAt };
  const nameserver = {
    ip: service?.spec.clusterIP ?? null,
    image: nameserverImage(config),
    replicas: { ready, desired: nameserverReplicas(config) },
  };
  return {
    progress: stage,
    verdict: diagnoseDnsConfig(evidence, clock),
    row: {
      name,
      nameserver: name === active?.name ? nameserver : null,
    },
  };
}
