// The cluster's network as a proxy meets it: where kube-proxy sends what arrives at a cluster IP.

import { pick } from "es-toolkit";
import { labelOf, podIpsOf } from "../kubernetes/objects.ts";
import type {
  EndpointSlice,
  KubeObject,
  NetworkPolicy,
  Pod,
  Service,
  ServicePort,
  StringMap,
} from "../kubernetes/types.ts";
import { isIpv6 } from "../service/intent.ts";

/** All that a diagnosis needs of a Pod at either end of a connection. */
export interface NetworkPod extends KubeObject {
  /** Empty on the host's network, where an address does not identify a Pod. */
  ips: string[];
  /** The ports that its containers declare. */
  ports: { name?: string; port: number; protocol: string }[];
}

export interface Network {
  service(key: string): Service | undefined;
  servicesWithClusterIp(ip: string): Service[];
  slicesOf(serviceKey: string): EndpointSlice[];
  podAt(ip: string): NetworkPod | undefined;
  policiesIn(namespace: string): NetworkPolicy[];
  labelsOfNamespace(namespace: string): StringMap;
}

export function networkPodOf(pod: Pod): NetworkPod {
  const { containers, initContainers = [], hostNetwork } = pod.spec;
  return {
    metadata: pick(pod.metadata, ["name", "namespace", "uid", "resourceVersion", "labels"]),
    ips: hostNetwork ? [] : podIpsOf(pod),
    ports: [...containers, ...initContainers].flatMap(({ ports = [] }) =>
      ports.map(({ name, containerPort, protocol = "TCP" }) => ({ name, port: containerPort, protocol })),
    ),
  };
}

/** An address and port that stand behind one port of a Service. */
export interface Endpoint {
  ip: string;
  port: number;
  protocol: string;
  nodeName?: string;
  ready: boolean;
  serving: boolean;
  terminating: boolean;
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
    return (endpoints ?? []).map(({ addresses: [ip = ""], nodeName, conditions }) => ({
      ip,
      port,
      protocol,
      nodeName,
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
