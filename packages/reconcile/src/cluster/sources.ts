import { uniq } from "es-toolkit";
import { perObject } from "../common/memoize.ts";
import type { ProxyClass } from "../crds/proxy-class.ts";
import type { ProxyGroup } from "../crds/proxy-group.ts";
import type { Tailnet } from "../crds/tailnet.ts";
import { hasCertificate } from "../exposure/certificate.ts";
import { keyOf, textOf } from "../kubernetes/objects.ts";
import type {
  ConfigMap,
  EndpointSlice,
  Ingress,
  KubeObject,
  Node,
  Pod,
  Secret,
  Service,
  ServiceAccount,
  StatefulSet,
} from "../kubernetes/types.ts";
import { type ProxyConfig, proxyConfigOf } from "../proxy/config.ts";
import { parseStandaloneSite, type SiteContent } from "../proxy/formats/serve-config.ts";
import { serveConfigKey } from "../proxy/standalone/stateful-set.ts";
import { type ProxyState, proxyStateOf } from "../proxy/state.ts";

/** The objects of one resource, by `namespace/name`. An informer is such a source. */
export interface Source<T> {
  get(key: string): T | undefined;
  list(): T[];
  index(valuesOf: Indexer<T>): (value: string) => T[];
}

export type Indexer<T> = (object: T) => (string | undefined)[];

/** The type of each resource that a view reads by name. */
export interface ClusterObjects<S = Secret> {
  services: Service;
  ingresses: Ingress;
  proxyGroups: ProxyGroup;
  proxyClasses: ProxyClass;
  tailnets: Tailnet;
  endpointSlices: EndpointSlice;
  nodes: Node;
  // The rest are read only in the operator's namespace.
  statefulSets: StatefulSet;
  pods: Pod;
  secrets: S;
  configMaps: ConfigMap;
  serviceAccounts: ServiceAccount;
}

/** A source that is absent is unknown. The other kinds' sources go beside these, each under its `listName`. */
export type Sources<S> = {
  [Name in Exclude<keyof ClusterObjects, "pods">]?: Source<ClusterObjects<S>[Name]>;
} & {
  pods?: Pick<Source<Pod>, "get">;
};

export type Lists<Objects> = { [Name in keyof Objects]?: Objects[Name][] };

/** All that a view reads of a Secret. It includes no key, so a cache may keep these facts in place of the data. */
export interface SecretReader<S> {
  stateOf(secret: S): ProxyState;
  configOf(secret: S): ProxyConfig | undefined;
  /** What a standalone Ingress's proxy is told to serve. */
  siteOf(secret: S): SiteContent | undefined;
  hasCertificate(secret: S): boolean;
}

export const rawSecretReader: SecretReader<Secret> = {
  stateOf: proxyStateOf,
  configOf: proxyConfigOf,
  siteOf: ({ data }) => parseStandaloneSite(textOf(data, serveConfigKey)),
  hasCertificate,
};

const indexesOf = perObject((source: Source<unknown>) =>
  perObject((indexer: Indexer<never>) => source.index(indexer as Indexer<unknown>)),
);

/**
 * Finds objects through an index, which is built at its first use and then shared by every view of the source.
 * So an indexer must be a constant that depends on no setting, and a process pays only for the indexes that it uses.
 */
export function lookUp<T>(source: Source<T> | undefined, indexer: Indexer<T>, value: string): T[] {
  return source ? (indexesOf(source)(indexer)(value) as T[]) : [];
}

/** A source over a list that never changes. */
export const sourceOfList = perObject((objects: KubeObject[]): Source<KubeObject> => {
  const byKey = new Map(objects.map((object) => [keyOf(object.metadata), object]));
  return {
    get: (key) => byKey.get(key),
    list: () => objects,
    index(valuesOf) {
      const entries = objects.flatMap((object) => uniq(valuesOf(object)).map((value) => ({ value, object })));
      const buckets = Map.groupBy(entries, ({ value }) => value);
      return (value) => buckets.get(value)?.map(({ object }) => object) ?? [];
    },
  };
});
