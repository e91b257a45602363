import { perObject } from "@taildeck/reconcile/common/memoize";
import type { OperatorSettings } from "@taildeck/reconcile/common/settings";
import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import type { EgressView } from "@taildeck/reconcile/exposure/egress/plan";
import type { PortHolders } from "@taildeck/reconcile/exposure/egress/ports";
import { egressGroupOf, rulesOf, userKeyOf } from "@taildeck/reconcile/exposure/egress/relay";
import { intentOf } from "@taildeck/reconcile/exposure/service-intent";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { EndpointSlice, KubeObject, Service } from "@taildeck/reconcile/kubernetes/types";
import { type Entries, entriesOf } from "@taildeck/reconcile/proxy/formats/egress-entries";
import type { Replica } from "@taildeck/reconcile/proxy/replica";
import type { Cluster } from "./cluster.ts";

const portKeysOf = (relay: Service): string[] =>
  rulesOf(relay).map(({ matchPort }) => `${egressGroupOf(relay)}/${matchPort}`);

const ownersByPort = perObject(
  (entries: Entries) =>
    new Map([...entries].flatMap(([name, { ports }]) => ports.map(({ matchPort }) => [matchPort, name]))),
);

/** The relays of egress Services on ProxyGroups, and what belongs to them, by index. */
export class EgressRelays implements EgressView {
  readonly clusterDomain: string;
  readonly relaysOn;
  /** By the key of the user's Service. */
  readonly relaysFor;
  /** The users' Services that name a group. */
  readonly servicesAskingFor;

  readonly #cluster: Cluster;
  readonly #byPort;
  /** Ports of relays whose write is under way, which no cache shows yet. */
  readonly #reserved = new Set<string>();

  constructor(cluster: Cluster, settings: OperatorSettings) {
    this.#cluster = cluster;
    this.clusterDomain = settings.clusterDomain;
    const index = (valuesOf: (relay: Service) => (string | undefined)[]) =>
      cluster.services.index((service) => (this.owns(service) ? valuesOf(service) : []));
    this.relaysOn = index((relay) => [egressGroupOf(relay)]);
    this.relaysFor = index((relay) => [userKeyOf(relay)]);
    this.#byPort = index(portKeysOf);
    this.servicesAskingFor = cluster.services.index((service) => {
      const intent = intentOf(service, settings);
      return intent.mode === "haEgress" ? [intent.group] : [];
    });
  }

  /** Whether it is a relay or a slice of one. Anyone can put the labels on an object of their own namespace. */
  owns(object: KubeObject | undefined): object is KubeObject {
    return object?.metadata.namespace === this.#cluster.namespace && egressGroupOf(object) !== undefined;
  }

  service(key: string): Service | undefined {
    return this.#cluster.services.get(key);
  }

  relay(name: string): Service | undefined {
    const service = this.service(this.#cluster.keyOf(name));
    return this.owns(service) ? service : undefined;
  }

  slicesOf(relayKey: string): EndpointSlice[] {
    return this.#cluster.slicesByService(relayKey).filter((slice) => this.owns(slice));
  }

  leadsTo(relay: Service, group: string): boolean {
    return this.slicesOf(keyOf(relay.metadata)).some((slice) => egressGroupOf(slice) === group);
  }

  group(name: string | undefined): ProxyGroup | undefined {
    const group = this.#cluster.proxyGroups.get(name ?? "");
    return group?.spec.type === "egress" ? group : undefined;
  }

  entriesOn(name: string | undefined): Entries {
    const group = this.group(name);
    return entriesOf(group && this.#cluster.configMapOf(group));
  }

  replicasOf(name: string | undefined): Replica[] {
    const group = this.group(name);
    return group ? this.#cluster.replicasOf(group) : [];
  }

  /** Who, other than the relay called `own`, has each of a group's ports. */
  holdersOn(group: string, own: string): PortHolders {
    const inEntries = ownersByPort(this.entriesOn(group));
    return (podPort) => {
      const key = `${group}/${podPort}`;
      const others = this.#byPort(key).filter(({ metadata }) => metadata.name !== own);
      if (others.length > 0) return others;
      return this.#reserved.has(key) || (inEntries.get(podPort) ?? own) !== own ? "reserved" : [];
    };
  }

  /** The relays that claim a port which this one does too, itself included. */
  sharingPortsWith(relay: Service): Service[] {
    return portKeysOf(relay).flatMap(this.#byPort);
  }

  /** Keeps the relay's ports from others until it is written. Call it in the same tick that planned them. */
  async reserving<T>(relay: Service, write: () => Promise<T>): Promise<T> {
    const keys = portKeysOf(relay);
    for (const key of keys) this.#reserved.add(key);
    try {
      return await write();
    } finally {
      for (const key of keys) this.#reserved.delete(key);
    }
  }
}
