// These warnings are signs that nothing answers at an endpoint which gets traffic. None of them is proof.

import ipaddr from "ipaddr.js";
import { listed, type Problem } from "../../health/finding.ts";
import { podIpsOf } from "../../kubernetes/objects.ts";
import type { Pod, Service, ServicePort } from "../../kubernetes/types.ts";
import { type Backend, describePort, type Endpoint, podBehind } from "./network.ts";

/** A container may listen on a port that it does not declare, so this warns only if its ports or probes point elsewhere. */
export function undeclaredPortWarning(
  { service, network }: Backend,
  servicePort: ServicePort,
  endpoint: Endpoint,
): Problem | undefined {
  const { port, protocol } = endpoint;
  const { ports = [], probes = [], metadata } = podBehind(endpoint, network) ?? {};
  const probed = protocol === "TCP" ? probes.map((each) => each.port) : [];
  if (probed.includes(port) || ports.some((each) => each.port === port && each.protocol === protocol))
    return undefined;
  const declared = ports.filter(({ isAuxiliary }) => !isAuxiliary);
  // A probe of a metrics port says no more than that port does.
  const hinted = probed.filter((each) => !ports.some((other) => other.port === each));
  if (declared.length === 0 && hinted.length === 0) return undefined;
  const [verb, others] =
    declared.length > 0
      ? ["declares only", declared.map((each) => `${each.port}/${each.protocol}`)]
      : ["does not declare it, and has probes only for", hinted.map(String)];
  const isVisible = metadata?.namespace === service.metadata.namespace;
  return {
    reason: "TargetPortNotDeclared",
    message: `Port ${describePort(servicePort)} of the Service ${service.metadata.name} leads to port ${port}/${protocol} of a Pod that ${verb} ${isVisible ? listed(others) : "others"}. Most likely nothing listens there.`,
    fix: "Correct the port that the Service leads to. If the container does listen there, add it to the container's ports.",
  };
}

const isSameRange = (a: string, b: string): boolean =>
  ipaddr.IPv4.isValid(a) && ipaddr.IPv4.isValid(b) && ipaddr.IPv4.parse(a).match(ipaddr.IPv4.parse(b), 16);

/**
 * No API that every network plugin fills gives the Pods' range, so the /16 around a proxy stands for it.
 * Where that holds the proxy's node too, as on EKS, Pods share their network with other machines.
 */
function isInPodRange(ip: string, proxies: Pod[]): boolean {
  return proxies.some((proxy) => {
    const node = proxy.status?.hostIP;
    return node && !isSameRange(node, ip) && podIpsOf(proxy).some((each) => isSameRange(each, ip));
  });
}

const addSelector = ({ metadata }: Service): string =>
  `Give the Service ${metadata.name} a selector, so that Kubernetes keeps its endpoints current, or correct the EndpointSlice.`;

/** Kubernetes does not keep the endpoints of a Service without a selector in step with its Pods. */
export function handWrittenEndpointWarning(
  { service, network, proxies }: Backend,
  endpoint: Endpoint,
): Problem | undefined {
  const { ip, podUid } = endpoint;
  const subject = `The endpoint ${ip} of the Service ${service.metadata.name}`;
  if (network.servicesWithClusterIp(ip).length > 0) {
    return {
      reason: "EndpointIsClusterIP",
      message: `${subject} is itself a cluster IP, and kube-proxy does not forward twice.`,
      fix: "List the Pods' own addresses in the EndpointSlice, or expose the other Service.",
    };
  }
  if (Object.keys(service.spec.selector ?? {}).length > 0 || !network.seesPods) return undefined;
  const pod = podBehind(endpoint, network);
  const stale = (what: string): Problem => ({
    reason: "EndpointStale",
    message: `${subject} ${what}.`,
    fix: addSelector(service),
  });
  if (podUid && pod?.metadata.uid !== podUid) return stale("stands for a Pod that no longer runs there");
  if (pod) return pod.ready ? undefined : stale("is listed as ready, but its Pod is not");
  return isInPodRange(ip, proxies)
    ? stale("seems to be in the Pods' address range, but no running Pod has it")
    : undefined;
}
