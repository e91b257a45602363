// Checks whether NetworkPolicies let a proxy connect to a backend. The proxy masquerades, so the source is its own Pod.

import { compact } from "es-toolkit";
import ipaddr from "ipaddr.js";
import { listed, type Problem } from "../../health/finding.ts";
import { type ProxyDiagnosis, podsOf } from "../../health/proxy.ts";
import { keyOf, type ObjectName } from "../../kubernetes/objects.ts";
import { matchesSelector } from "../../kubernetes/selector.ts";
import type {
  KubeObject,
  NetworkPolicy,
  NetworkPolicyPeer,
  NetworkPolicyPort,
} from "../../kubernetes/types.ts";
import { type Endpoint, familyOf, type Network, podBehind } from "./network.ts";
import { type NetworkPod, networkPodOf } from "./network-pod.ts";

type PolicyType = "Ingress" | "Egress";

/** One end of a connection. An address outside the cluster has no Pod. */
interface ConnectionEnd {
  ip?: string;
  pod?: NetworkPod;
}

interface Connection {
  from: ConnectionEnd;
  to: ConnectionEnd;
  port: number;
  protocol: string;
}

function isInCidr(ip: string, cidr: string): boolean {
  return familyOf(ip) === familyOf(cidr) && ipaddr.parse(ip).match(ipaddr.parseCIDR(cidr));
}

function matchesPeer(
  { ipBlock, namespaceSelector, podSelector = {} }: NetworkPolicyPeer,
  { ip, pod }: ConnectionEnd,
  policy: NetworkPolicy,
  network: Network,
): boolean {
  if (ipBlock)
    return (
      ip !== undefined && isInCidr(ip, ipBlock.cidr) && !ipBlock.except?.some((cidr) => isInCidr(ip, cidr))
    );
  if (!pod) return false;
  const { namespace = "", labels } = pod.metadata;
  const isInScope = namespaceSelector
    ? matchesSelector(namespaceSelector, network.labelsOfNamespace(namespace))
    : namespace === policy.metadata.namespace;
  return isInScope && matchesSelector(podSelector, labels);
}

function matchesPort(
  { protocol = "TCP", port, endPort }: NetworkPolicyPort,
  connection: Omit<Connection, "from">,
): boolean {
  if (protocol !== connection.protocol) return false;
  if (port === undefined) return true;
  if (typeof port === "number") return connection.port >= port && connection.port <= (endPort ?? port);
  const declared = connection.to.pod?.ports.find((each) => each.name === port && each.protocol === protocol);
  return declared?.port === connection.port;
}

function policiesIsolating({ metadata }: KubeObject, type: PolicyType, network: Network): NetworkPolicy[] {
  return network
    .policiesIn(metadata.namespace ?? "")
    .filter(
      ({ spec }) =>
        spec.policyTypes?.includes(type) && matchesSelector(spec.podSelector ?? {}, metadata.labels),
    );
}

const ifEnforced = "Requests time out if the cluster's network plugin enforces policies.";

const namesOf = (policies: NetworkPolicy[]): string =>
  listed(policies.map(({ metadata }) => keyOf(metadata)).sort());

const theyKeep = (policies: NetworkPolicy[]): string =>
  policies.length === 1
    ? `The NetworkPolicy ${namesOf(policies)} keeps`
    : `The NetworkPolicies ${namesOf(policies)} keep`;

/** The policies that isolate one end of the connection, unless a rule of any of them admits it. */
function policiesAgainst(connection: Connection, type: PolicyType, network: Network): NetworkPolicy[] {
  const { from, to } = connection;
  const [{ pod }, peer] = type === "Ingress" ? [to, from] : [from, to];
  const isolating = pod ? policiesIsolating(pod, type, network) : [];
  const isAdmitted = isolating.some((policy) => {
    const { ingress = [], egress = [] } = policy.spec;
    const rules =
      type === "Ingress"
        ? ingress.map(({ from: peers, ports }) => ({ peers, ports }))
        : egress.map(({ to: peers, ports }) => ({ peers, ports }));
    return rules.some(
      ({ peers, ports }) =>
        (!peers?.length || peers.some((each) => matchesPeer(each, peer, policy, network))) &&
        (!ports?.length || ports.some((each) => matchesPort(each, connection))),
    );
  });
  return isAdmitted ? [] : isolating;
}

function warningAbout(
  type: PolicyType,
  policies: NetworkPolicy[],
  { from, port, protocol }: Connection,
  service: ObjectName,
): Problem {
  const proxyNamespace = from.pod?.metadata.namespace;
  const namespace = policies[0]?.metadata.namespace;
  // A hand-written endpoint may lead into a namespace that the Service's readers may not see.
  const isHidden = namespace !== service.namespace && namespace !== proxyNamespace;
  const subject = isHidden ? "A NetworkPolicy in another namespace keeps" : theyKeep(policies);
  return {
    reason: "BlockedByNetworkPolicy",
    message: `${subject} the proxy from port ${port}/${protocol} behind the Service ${service.name}. ${ifEnforced}`,
    fix:
      type === "Ingress"
        ? `Add an ingress rule for that port, from the namespace labelled \`kubernetes.io/metadata.name: ${proxyNamespace}\`.`
        : `Add an egress rule that lets the proxies in the namespace ${proxyNamespace} reach that port.`,
  };
}

/** A policy that blocks the proxy is only a warning, because Kubernetes does not say whether policies are enforced. */
export function networkPolicyWarning(
  service: ObjectName,
  proxy: NetworkPod,
  endpoint: Endpoint,
  network: Network,
): Problem | undefined {
  const { ip, port, protocol } = endpoint;
  const backend = podBehind(endpoint, network);
  const connection = {
    from: { pod: proxy, ip: proxy.ips.find((each) => familyOf(each) === familyOf(ip)) },
    to: { pod: backend?.hostNetwork ? undefined : backend, ip },
    port,
    protocol,
  };
  for (const type of ["Ingress", "Egress"] as const) {
    const policies = policiesAgainst(connection, type, network);
    if (policies.length > 0) return warningAbout(type, policies, connection, service);
  }
  return undefined;
}

/** A port of a proxy's Pod. */
export type ProxyPort = Pick<Connection, "port" | "protocol">;

/** Where clients connect to. The port is absent for a Service that lists none. */
type ProxyEnd = { pod: NetworkPod; port?: ProxyPort };

/** A Service without ports may be used at any, but hardly at that of DNS, which most policies leave open. */
function admitsPort(ports: NetworkPolicyPort[] | undefined, { pod, port }: ProxyEnd): boolean {
  if (!ports?.length) return true;
  return ports.some((each) => (port ? matchesPort(each, { ...port, to: { pod } }) : each.port !== 53));
}

/** The policies on the proxy, if they admit no Pod of the namespace to this port. */
function policiesAtProxy(namespace: string, { pod, port }: ProxyEnd, network: Network): NetworkPolicy[] {
  const isolating = policiesIsolating(pod, "Ingress", network);
  const mayAdmit = ({ metadata, spec }: NetworkPolicy) =>
    spec.ingress?.some(
      ({ from, ports }) =>
        admitsPort(ports, { pod, port }) &&
        (!from?.length ||
          from.some(({ ipBlock, namespaceSelector }) =>
            namespaceSelector
              ? matchesSelector(namespaceSelector, network.labelsOfNamespace(namespace))
              : ipBlock !== undefined || metadata.namespace === namespace,
          )),
    );
  return isolating.some(mayAdmit) ? [] : isolating;
}

/** The policies that isolate every Pod of the namespace, if none of its policies lets any Pod out to this port of the proxy. */
function policiesAtClients(namespace: string, { pod, port }: ProxyEnd, network: Network): NetworkPolicy[] {
  const policies = network.policiesIn(namespace).filter(({ spec }) => spec.policyTypes?.includes("Egress"));
  const mayAdmit = (policy: NetworkPolicy) =>
    policy.spec.egress?.some(
      ({ to, ports }) =>
        admitsPort(ports, { pod, port }) &&
        (!to?.length ||
          to.some((peer) => pod.ips.some((ip) => matchesPeer(peer, { ip, pod }, policy, network)))),
    );
  const selectsAll = ({ spec: { podSelector } }: NetworkPolicy) =>
    Object.keys(podSelector?.matchLabels ?? {}).length === 0 && !podSelector?.matchExpressions?.length;
  return policies.some(mayAdmit) ? [] : policies.filter(selectsAll);
}

/** The clients of an egress Service are unknown, so this warns only if no Pod of its namespace could reach some port. */
export function closedProxyWarning(
  { metadata: { namespace = "" } }: KubeObject,
  diagnosis: ProxyDiagnosis | undefined,
  ports: ProxyPort[],
  network: Network,
): Problem | undefined {
  const warningAt = (end: ProxyEnd): Problem | undefined => {
    const { pod: proxy, port } = end;
    const atProxy = policiesAtProxy(namespace, end, network);
    const policies = atProxy.length > 0 ? atProxy : policiesAtClients(namespace, end, network);
    if (policies.length === 0) return undefined;
    return {
      reason: "BlockedByNetworkPolicy",
      message: `${theyKeep(policies)} the Pods of the namespace ${namespace} from ${port ? `port ${port.port}/${port.protocol} of ` : ""}the proxy. ${ifEnforced}`,
      fix:
        atProxy.length > 0
          ? `Add an ingress rule for the proxies, from the namespace labelled \`kubernetes.io/metadata.name: ${namespace}\`.`
          : `Add an egress rule for the clients, to the namespace labelled \`kubernetes.io/metadata.name: ${proxy.metadata.namespace}\`.`,
    };
  };
  const proxies = podsOf(diagnosis).map(networkPodOf);
  const tried = ports.length > 0 ? ports : [undefined];
  return compact(proxies.flatMap((proxy) => tried.map((port) => warningAt({ pod: proxy, port }))))[0];
}
