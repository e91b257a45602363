import { isEqual, partition, sortBy, sumBy, uniq, uniqBy } from "es-toolkit";
import { z } from "zod";
import { parseJson } from "../../common/json.ts";
import { perObject } from "../../common/memoize.ts";
import { Annotation, Stamp } from "../../common/names.ts";
import { egressGroupOf, isReleasing } from "../../exposure/egress/backing-service.ts";
import { clusterIpsOf, isIpv6 } from "../../kubernetes/addresses.ts";
import { annotationOf } from "../../kubernetes/objects.ts";
import type { ConfigMap, EndpointSlice, Service, StatefulSet } from "../../kubernetes/types.ts";
import type { Entry } from "../../proxy/formats/egress-entries.ts";
import { parentOf } from "../../proxy/parent.ts";
import type { ProxyState } from "../../proxy/state.ts";
import { kindOfParent, type ProxyKindName } from "../table.ts";

export const recordsKey = "records.json";

/** A ConfigMap holds 1 MiB. */
const maxRecordsBytes = 1_000 * 1024;

export interface DnsRecord {
  name: string;
  addresses: string[];
}

/** One of the operator's Services, and what tells which name it stands for. */
export interface RecordSource {
  service: Service;
  slices: EndpointSlice[];
  /** The proxy's parent, if that is a Service. */
  parent?: Service;
  /** The StatefulSet and the state are present only for a standalone proxy. */
  statefulSet?: StatefulSet;
  state?: Pick<ProxyState, "fqdn">;
  /** The Service's entry in the ConfigMap of its egress group. */
  entry?: Entry;
}

const family = z.record(z.string(), z.array(z.string())).nullish();
const recordsJson = z.object({ version: z.literal("v1alpha1"), ip4: family, ip6: family });

const withoutDot = (name: string): string => name.replace(/\.$/, "");
const canonical = (name: string): string => withoutDot(name).toLowerCase();
const isHaEgress = (service: Service): boolean => egressGroupOf(service) !== undefined;

/** By the parent's kind, the name that a standalone proxy serves. While an edit cannot be applied, that is the old one. */
const standaloneNames: Record<ProxyKindName, ((source: RecordSource) => string | undefined) | undefined> = {
  Ingress: ({ state }) => state?.fqdn && withoutDot(state.fqdn),
  Service: appliedTargetOf,
  ProxyGroup: undefined,
  Connector: undefined,
  Recorder: undefined,
  PeerRelay: undefined,
};

function nameFinderOf(service: Service) {
  const kind = kindOfParent(parentOf(service));
  return kind && standaloneNames[kind.name];
}

/** The stamp always ends in a dot, which the record keeps only if the Service's annotation has it too. */
function appliedTargetOf({ parent, statefulSet }: RecordSource): string | undefined {
  const asked = annotationOf(parent, Annotation.tailnetFqdn);
  const applied = statefulSet?.spec.template.metadata?.annotations?.[Stamp.tailnetFqdn];
  return applied && (applied === asked ? asked : withoutDot(applied));
}

/** Whether one of the operator's Services leads to a standalone proxy of a Service or Ingress, or to an egress group. */
export function isRecordSource(service: Service): boolean {
  return nameFinderOf(service) !== undefined && !isReleasing(service);
}

/** The records sorted by name, or undefined for a file on which the nameserver would exit. */
export const recordsOf = perObject(({ data }: ConfigMap): DnsRecord[] | undefined => {
  if (!data?.[recordsKey]) return [];
  const file = parseJson(data[recordsKey], recordsJson);
  if (!file) return undefined;
  const entries = [...Object.entries(file.ip4 ?? {}), ...Object.entries(file.ip6 ?? {})];
  const records = [...Map.groupBy(entries, ([name]) => name)].map(([name, families]) => ({
    name,
    addresses: families.flatMap(([, addresses]) => addresses).sort(),
  }));
  return sortBy(records, ["name"]);
});

function nameOf(source: RecordSource): string | undefined {
  const { service, entry } = source;
  return isHaEgress(service) ? entry?.tailnetTarget.fqdn : nameFinderOf(service)?.(source);
}

function addressesOf({ service, slices }: RecordSource): string[] {
  if (isHaEgress(service)) return clusterIpsOf(service);
  return slices
    .flatMap(({ endpoints }) => endpoints ?? [])
    .filter(({ conditions }) => conditions?.ready !== false)
    .flatMap(({ addresses }) => addresses);
}

/**
 * One source answers for a name. The one that answers now keeps it, so that no newcomer can divert a record in use.
 * Otherwise standalone proxies come first, since they carry every port; then the oldest.
 */
export function planRecords(sources: RecordSource[], current: DnsRecord[] = []): DnsRecord[] {
  const answered = new Set(
    current.flatMap(({ name, addresses }) => addresses.map((address) => `${canonical(name)} ${address}`)),
  );
  const candidates = sortBy(sources, [
    ({ service }) => isHaEgress(service),
    ({ service }) => service.metadata.creationTimestamp,
    ({ service }) => service.metadata.name,
  ]).flatMap((source) => {
    const name = nameOf(source);
    const addresses = uniq(addressesOf(source)).sort();
    return name && addresses.length ? [{ name, addresses }] : [];
  });
  const incumbents = candidates.filter(({ name, addresses }) =>
    addresses.some((address) => answered.has(`${canonical(name)} ${address}`)),
  );
  return sortBy(
    uniqBy([...incumbents, ...candidates], ({ name }) => canonical(name)),
    ["name"],
  );
}

function encodeRecords(records: DnsRecord[]): string {
  const ip4: Record<string, string[]> = {};
  const ip6: Record<string, string[]> = {};
  for (const { name, addresses } of records) {
    const [v6, v4] = partition(addresses, isIpv6);
    if (v4.length) ip4[name] = v4;
    if (v6.length) ip6[name] = v6;
  }
  return JSON.stringify({ version: "v1alpha1", ip4, ip6: Object.keys(ip6).length ? ip6 : undefined });
}

/** The most bytes that a record takes in the file: its name under both families, and each address. */
const bytesOf = ({ name, addresses }: DnsRecord): number =>
  2 * (name.length + 6) + sumBy(addresses, ({ length }) => length + 3);

/** The names that the ConfigMap has no room for. Those that it answers now come first. */
function namesLeftOut(records: DnsRecord[], current: DnsRecord[]): Set<string> {
  const answered = new Set(current.map(({ name }) => name));
  const leftOut = new Set<string>();
  let room = maxRecordsBytes;
  for (const record of partition(records, ({ name }) => answered.has(name)).flat()) {
    if (bytesOf(record) > room) leftOut.add(record.name);
    else room -= bytesOf(record);
  }
  return leftOut;
}

/** `text` is the whole file, or undefined if the ConfigMap says the same already. */
export function recordsFile(
  sources: RecordSource[],
  configMap: ConfigMap | undefined,
): { text: string | undefined; leftOut: string[] } {
  const current = configMap ? recordsOf(configMap) : [];
  const planned = planRecords(sources, current);
  const leftOut = namesLeftOut(planned, current ?? []);
  const records = planned.filter(({ name }) => !leftOut.has(name));
  return { text: isEqual(records, current) ? undefined : encodeRecords(records), leftOut: [...leftOut] };
}
