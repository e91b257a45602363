// Models where kube-proxy sends what a proxy forwards to a cluster IP.

import type { Clock } from "../../health/evidence.ts";
import { isIpv6 } from "../../kubernetes/addresses.ts";
import { labelOf } from "../../kubernetes/objects.ts";
import type {
  EndpointSlice,
  NetworkPolicy,
  Pod,
  Service,
  ServicePort,
  StringMap,
} from "../../kubernetes/types.ts";
import type { NetworkPod } from "./network-pod.ts";

export interface Network {
  service(key: string): Service | undefined;
  servicesWithClusterIp(ip: string): Service[];
  slicesOf(serviceKey: string): EndpointSlice[];
  /** This is false while the running Pods cannot be read, so that no Pod is then reported as missing. */
  seesPods: boolean;
  podsAt(ip: string): NetworkPod[];
  policiesIn(namespace: string): NetworkPolicy[];
  labelsOfNamespace(namespace: string): StringMap;
}

/** A Service, and the proxies that send traffic to it. */
export interface Backend {
  service: Service;
  proxies: Pod[];
  network: Network;
  clock: Clock;
}

export function describePort({ name, port, protocol = "TCP" }: ServicePort): string {
  return `${port}${protocol === "TCP" ? "" : `/${protocol}`}${name ? ` (${name})` : ""}`;
}

/** An address and port that stand behind one port of a Service. */
export interface Endpoint {
  ip: string;
  port: number;
  protocol: string;
  nodeName?: string;
  /** This is set if the slice says which Pod the endpoint is. */
  podUid?: string;
  ready: boolean;
  serving: boolean;
  terminating: boolean;
}

/** Pods on the host's network share an address, so only its UID finds one of those. */
export function podBehind(
  { ip, podUid }: Pick<Endpoint, "ip" | "podUid">,
  network: Network,
): NetworkPod | undefined {
  const pods = network.podsAt(ip);
  const named = podUid ? pods.find(({ metadata }) => metadata.uid === podUid) : undefined;
  return named ?? pods.findLast(({ hostNetwork }) => !hostNetwork);
}

export const familyOf = (ip: string): string => (isIpv6(ip) ? "IPv6" : "IPv4");

/** kube-proxy reads only the slices of a cluster IP's own family, and none that is labelled headless. */
export function slicesBehind(clusterIp: string, slices: EndpointSlice[]): EndpointSlice[] {
  return slices.filter(
    (slice) =>
      slice.addressType === familyOf(clusterIp) &&
      labelOf(slice, "service.kubernetes.io/headless") === undefined,
  );
}

/** A slice's port belongs to the Service's port that has the same name and protocol. The numbers play no part. */
export function endpointsOf(
  { name = "", protocol = "TCP" }: ServicePort,
  slices: EndpointSlice[],
): Endpoint[] {
  return slices.flatMap(({ ports, endpoints }) => {
    const port = ports?.find(
      (each) => (each.name ?? "") === name && (each.protocol ?? "TCP") === protocol,
    )?.port;
    if (!port) return [];
    return (endpoints ?? []).map(({ addresses: [ip = ""], nodeName, conditions, targetRef }) => ({
      ip,
      port,
      protocol,
      nodeName,
      podUid: targetRef?.kind === "Pod" ? targetRef.uid : undefined,
      ready: conditions?.ready !== false,
      serving: conditions?.serving !== false,
      terminating: conditions?.terminating === true,
    }));
  });
}

/** The endpoints that get traffic: the ready ones or, failing those, the ones that still serve as they shut down. */
export function receiversAmong(endpoints: Endpoint[]): Endpoint[] {
  const ready = endpoints.filter((each) => each.ready);
  return ready.length > 0 ? ready : endpoints.filter(({ serving, terminating }) => serving && terminating);
}
