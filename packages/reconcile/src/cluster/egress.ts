import { perObject } from "../common/memoize.ts";
import type { ProxyGroup } from "../crds/proxy-group.ts";
import { egressGroupOf, rulesOf, userKeyOf } from "../exposure/egress/backing-service.ts";
import type { EgressView } from "../exposure/egress/plan.ts";
import type { PortUsers } from "../exposure/egress/ports.ts";
import { keyOf } from "../kubernetes/objects.ts";
import type { EndpointSlice, KubeObject, Service } from "../kubernetes/types.ts";
import { type Entries, entriesOf } from "../proxy/formats/egress-entries.ts";
import type { Replica } from "../proxy/replica.ts";
import { type Indexer, lookUp } from "./sources.ts";
import type { ClusterView } from "./view.ts";

const byGroup: Indexer<Service> = (service) => [egressGroupOf(service)];
const byUser: Indexer<Service> = (service) => [egressGroupOf(service) && userKeyOf(service)];

/** One key for each Pod port that a backing Service takes on its group. */
export function portKeysOf(service: Service): string[] {
  const group = egressGroupOf(service);
  return group ? rulesOf(service).map(({ matchPort }) => `${group}/${matchPort}`) : [];
}

const namesByPort = perObject(
  (entries: Entries) =>
    new Map([...entries].flatMap(([name, { ports }]) => ports.map(({ matchPort }) => [matchPort, name]))),
);

/** The part of a `ClusterView` that finds the backing Services of egress on ProxyGroups, and what belongs to them. */
export class EgressServices implements EgressView {
  readonly clusterDomain: string;
  readonly #view: ClusterView;

  constructor(view: ClusterView) {
    this.clusterDomain = view.settings.clusterDomain;
    this.#view = view;
  }

  /** Whether it is a backing Service or a slice of one. Anyone can put the labels on an object of their own namespace. */
  owns(object: KubeObject | undefined): object is KubeObject {
    return (
      object?.metadata.namespace === this.#view.settings.namespace && egressGroupOf(object) !== undefined
    );
  }

  service(key: string): Service | undefined {
    return this.#view.service(key);
  }

  backingService(name: string): Service | undefined {
    const service = this.service(keyOf({ namespace: this.#view.settings.namespace, name }));
    return this.owns(service) ? service : undefined;
  }

  backingServicesOn(group: string): Service[] {
    return this.#find(byGroup, group);
  }

  /** The backing Services of the user's Service with this key. */
  backingServicesFor(key: string): Service[] {
    return this.#find(byUser, key);
  }

  /** The backing Services that take a port which this one takes too, itself included. */
  sharingPortsWith(backing: Service): Service[] {
    return portKeysOf(backing).flatMap((key) => this.#find(portKeysOf, key));
  }

  slicesOf(backingKey: string): EndpointSlice[] {
    return this.#view.slicesOf(backingKey).filter((slice) => this.owns(slice));
  }

  leadsTo(backing: Service, group: string): boolean {
    return this.slicesOf(keyOf(backing.metadata)).some((slice) => egressGroupOf(slice) === group);
  }

  group(name: string | undefined): ProxyGroup | undefined {
    const group = this.#view.group(name);
    return group?.spec.type === "egress" ? group : undefined;
  }

  entriesOn(name: string | undefined): Entries {
    const group = this.group(name);
    return entriesOf(group && this.#view.configMapOf(group));
  }

  replicasOf(name: string | undefined): Replica[] {
    const group = this.group(name);
    return group ? this.#view.replicas(group) : [];
  }

  /** Who has each of a group's ports, other than the backing Service called `own`. `reserved` has keys from `portKeysOf`. */
  portUsersOn(group: string, own: string, reserved: ReadonlySet<string>): PortUsers {
    const inEntries = namesByPort(this.entriesOn(group));
    return (podPort) => {
      const key = `${group}/${podPort}`;
      const others = this.#find(portKeysOf, key).filter(({ metadata }) => metadata.name !== own);
      if (others.length > 0) return others;
      return reserved.has(key) || (inEntries.get(podPort) ?? own) !== own ? "reserved" : [];
    };
  }

  #find(indexer: Indexer<Service>, value: string): Service[] {
    return lookUp(this.#view.sources.services, indexer, value).filter((service) => this.owns(service));
  }
}
