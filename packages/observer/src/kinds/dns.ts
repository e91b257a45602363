import { diagnoseDnsConfig } from "@taildeck/reconcile/kinds/dns-config/health";
import {
  activeDnsConfig,
  nameserverImage,
  nameserverName,
  nameserverReplicas,
  recordsName,
} from "@taildeck/reconcile/kinds/dns-config/nameserver";
import { type DnsRecord, recordsOf } from "@taildeck/reconcile/kinds/dns-config/records";
import { isPodReady, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import { isEqual, union } from "es-toolkit";
import { type Progress, progress, type Snapshot } from "../sources/snapshot.ts";
import type { DnsConfigRow } from "../views/dns.ts";
import { shownHealth } from "./verdict.ts";

/** The DNSConfigs and their records. There is hardly ever more than one, so every round looks at them. */
export class Dns {
  rows: DnsConfigRow[] = [];
  records: DnsRecord[] = [];
  #progress: Progress | undefined;

  /** Returns the names of the DNSConfigs whose rows or records have changed. */
  update(snapshot: Snapshot): string[] {
    const { caches, namespace, clock } = snapshot;
    const configs = caches.dnsConfigs.list();
    const service = caches.services.get(keyOf({ namespace, name: nameserverName }));
    const configMap = caches.configMaps.get(keyOf({ namespace, name: recordsName }));
    const pods = caches.nameserverPods.list();
    const ready = pods.filter(isPodReady).length;
    const active = activeDnsConfig(configs, service)?.metadata;
    this.#progress = progress(
      this.#progress,
      [active?.uid, active?.generation, service?.metadata.uid, ready],
      snapshot,
    );
    const { changedAt } = this.#progress;

    const before = { rows: this.rows, records: this.records };
    this.records = (configMap && recordsOf(configMap)) ?? [];
    this.rows = configs.map((config) => {
      const { name } = config.metadata;
      const finding = diagnoseDnsConfig(
        { config, active: active?.name, namespace, service, pods, changedAt },
        clock,
      );
      const previous = before.rows.find((row) => row.name === name)?.health;
      const nameserver = {
        ip: service?.spec.clusterIP ?? null,
        image: nameserverImage(config),
        replicas: { ready, desired: nameserverReplicas(config) },
      };
      return {
        name,
        health: shownHealth("DNSConfig", config, finding, previous, snapshot),
        nameserver: name === active?.name ? nameserver : null,
      };
    });
    const namesOf = (rows: DnsConfigRow[]) => rows.map(({ name }) => name);
    const isSame = isEqual(before, { rows: this.rows, records: this.records });
    return isSame ? [] : union(namesOf(before.rows), namesOf(this.rows));
  }
}
