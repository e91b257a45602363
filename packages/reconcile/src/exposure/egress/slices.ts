import { isEqual, pick, uniq, xorWith } from "es-toolkit";
import { Label } from "../../common/names.ts";
import { clusterIpsOf, isIpv6 } from "../../kubernetes/addresses.ts";
import type { EndpointSlice, Service, ServicePort } from "../../kubernetes/types.ts";
import type { Entry } from "../../proxy/formats/egress-entries.ts";
import type { Replica } from "../../proxy/replica.ts";
import { egressGroupOf, healthPort, rulesOf } from "./backing-service.ts";
import { forwardingIpsOf, progressOf, tailnetPortOf } from "./replicas.ts";

export interface SliceInput {
  backing: Service;
  /** The backing Service's entry in its group's ConfigMap. */
  entry: Entry | undefined;
  current: EndpointSlice[];
  replicasOf(group: string): Replica[];
}

type SlicePort = NonNullable<EndpointSlice["ports"]>[number];

/** Where one slice sends traffic. */
interface Destination {
  group: string;
  replicas: Replica[];
  ports: SlicePort[];
}

const backingLabelKeys = [
  Label.managed,
  Label.parentName,
  Label.parentNamespace,
  Label.parentType,
  Label.serviceType,
];

const familyOf = (ip: string): string => (isIpv6(ip) ? "IPv6" : "IPv4");

export function familiesOf(backing: Service): string[] {
  return uniq(clusterIpsOf(backing).map(familyOf));
}

const addressOf = (replica: Replica, family: string): string | undefined =>
  forwardingIpsOf(replica).find((ip) => familyOf(ip) === family);

function isListed(replica: Replica, slice: EndpointSlice): boolean {
  const address = addressOf(replica, slice.addressType);
  return slice.endpoints?.some(({ addresses }) => address !== undefined && addresses[0] === address) ?? false;
}

/** Whether a cluster client can reach the replica by every address of the backing Service. */
export function isInEverySlice(replica: Replica, backing: Service, slices: EndpointSlice[]): boolean {
  return familiesOf(backing).every((family) =>
    slices.some((slice) => slice.addressType === family && isListed(replica, slice)),
  );
}

/** The group whose Pods serve an earlier spec, if the slices lead to any but the replicas that are up to date. */
export function previousGroupOf(slices: EndpointSlice[], upToDate: Replica[]): string | undefined {
  const stale = slices.find(
    (slice) => slice.endpoints?.length && !upToDate.some((replica) => isListed(replica, slice)),
  );
  return stale && egressGroupOf(stale);
}

/** The entry as it will be once the group has caught up with the backing Service's ports. */
export function entryFor(backing: Service, entry: Entry): Entry {
  return { ...entry, ports: rulesOf(backing) };
}

const slicePort = ({ name, protocol, targetPort }: ServicePort): SlicePort => ({
  name,
  protocol,
  port: Number(targetPort),
});

/**
 * Proxies see an edit or a move only when the kubelet refreshes their ConfigMap, about a minute later.
 * Until the first one has, the Pods that served before go on serving the ports that they have rules for.
 */
function previousDestination(
  { backing, replicasOf }: SliceInput,
  slice: EndpointSlice,
): Destination | undefined {
  const group = egressGroupOf(slice) ?? "";
  const before = slice.ports ?? [];
  const replicas = replicasOf(group).filter(
    (replica) =>
      isListed(replica, slice) && before.some(({ protocol, port }) => tailnetPortOf(replica, protocol, port)),
  );
  const ports = (backing.spec.ports ?? []).flatMap((wanted) => {
    if (wanted.name === healthPort.name) return slicePort(wanted);
    const served = before.find(
      ({ protocol, port }) =>
        protocol === wanted.protocol &&
        replicas.every((replica) => tailnetPortOf(replica, protocol, port) === wanted.port),
    );
    return served ? { ...served, name: wanted.name } : [];
  });
  const servesAny = replicas.length > 0 && ports.some(({ name }) => name !== healthPort.name);
  return servesAny ? { group, replicas, ports } : undefined;
}

function destinationOf(input: SliceInput, family: string): Destination {
  const { backing, current, replicasOf } = input;
  const group = egressGroupOf(backing) ?? "";
  const entry = input.entry && entryFor(backing, input.entry);
  const replicas = replicasOf(group).filter(
    (replica) => entry && progressOf(replica, entry) === "forwarding" && addressOf(replica, family),
  );
  const slice = current.find(({ addressType }) => addressType === family);
  const previous = replicas.length === 0 && slice ? previousDestination(input, slice) : undefined;
  return previous ?? { group, replicas, ports: (backing.spec.ports ?? []).map(slicePort) };
}

/** One slice for each of the backing Service's address families. */
export function planSlices(input: SliceInput): EndpointSlice[] {
  const { name, namespace, labels = {} } = input.backing.metadata;
  return familiesOf(input.backing).map((family) => {
    const { group, replicas, ports } = destinationOf(input, family);
    const endpoints = replicas.map((replica) => ({
      addresses: [addressOf(replica, family) ?? ""],
      hostname: replica.pod?.metadata.uid,
      conditions: { ready: true, serving: true, terminating: false },
    }));
    // The official operator lists them in any order, which is no reason to write.
    const listed = input.current.find(({ addressType }) => addressType === family)?.endpoints ?? [];
    return {
      metadata: {
        name: `${name}-${family.toLowerCase()}`,
        namespace,
        labels: {
          ...pick(labels, backingLabelKeys),
          [Label.proxyGroup]: group,
          [Label.serviceName]: name,
          "endpointslice.kubernetes.io/managed-by": "tailscale.com",
        },
      },
      addressType: family,
      ports,
      endpoints: xorWith(listed, endpoints, isEqual).length === 0 ? listed : endpoints,
    };
  });
}
