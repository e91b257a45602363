// Whether NetworkPolicies let a proxy connect to a backend. The proxy masquerades, so the source is its own Pod.

import ipaddr from "ipaddr.js";
import { keyOf } from "../kubernetes/objects.ts";
import { matchesSelector } from "../kubernetes/selector.ts";
import type { KubeObject, NetworkPolicy, NetworkPolicyPeer, NetworkPolicyPort } from "../kubernetes/types.ts";
import { listed, type Problem } from "./finding.ts";
import { type Endpoint, familyOf, type Network, type NetworkPod } from "./network.ts";

/** One end of a connection. An address outside the cluster has no Pod. */
interface Party {
  ip?: string;
  pod?: NetworkPod;
}

interface Connection {
  from: Party;
  to: Party;
  port: number;
  protocol: string;
}

function isInCidr(ip: string, cidr: string): boolean {
  return familyOf(ip) === familyOf(cidr) && ipaddr.parse(ip).match(ipaddr.parseCIDR(cidr));
}

function matchesPeer(
  { ipBlock, namespaceSelector, podSelector = {} }: NetworkPolicyPeer,
  { ip, pod }: Party,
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
  connection: Connection,
): boolean {
  if (protocol !== connection.protocol) return false;
  if (port === undefined) return true;
  if (typeof port === "number") return connection.port >= port && connection.port <= (endPort ?? port);
  const declared = connection.to.pod?.ports.find((each) => each.name === port && each.protocol === protocol);
  return declared?.port === connection.port;
}

function policiesIsolating(
  { metadata }: KubeObject,
  type: "Ingress" | "Egress",
  network: Network,
): NetworkPolicy[] {
  return network
    .policiesIn(metadata.namespace ?? "")
    .filter(
      ({ spec }) =>
        spec.policyTypes?.includes(type) && matchesSelector(spec.podSelector ?? {}, metadata.labels),
    );
}

const namesOf = (policies: NetworkPolicy[]): string =>
  listed(policies.map(({ metadata }) => keyOf(metadata)).sort());

const theyKeep = (policies: NetworkPolicy[]): string =>
  policies.length === 1
    ? `The NetworkPolicy ${namesOf(policies)} keeps`
    : `The NetworkPolicies ${namesOf(policies)} keep`;

/** The policies that isolate one end of the connection, unless a rule of any of them admits it. */
function policiesAgainst(
  connection: Connection,
  type: "Ingress" | "Egress",
  network: Network,
): NetworkPolicy[] {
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
  type: "Ingress" | "Egress",
  policies: NetworkPolicy[],
  { from, port, protocol }: Connection,
  service: { name: string; namespace?: string },
): Problem {
  const proxyNamespace = from.pod?.metadata.namespace;
  const namespace = policies[0]?.metadata.namespace;
  // A hand-written endpoint may lead into a namespace that the Service's readers may not see.
  const isHidden = namespace !== service.namespace && namespace !== proxyNamespace;
  const subject = isHidden ? "A NetworkPolicy in another namespace keeps" : theyKeep(policies);
  return {
    reason: "BlockedByNetworkPolicy",
    message: `${subject} the proxy from port ${port}/${protocol} behind the Service ${service.name}. Requests time out if the cluster's network plugin enforces policies.`,
    fix:
      type === "Ingress"
        ? `Add an ingress rule for that port, from the namespace labelled \`kubernetes.io/metadata.name: ${proxyNamespace}\`.`
        : `Add an egress rule that lets the proxies in the namespace ${proxyNamespace} reach that port.`,
  };
}

/** A warning and not a fault, because nothing in the API says whether the network plugin enforces policies. */
export function networkPolicyWarning(
  service: { name: string; namespace?: string },
  proxy: NetworkPod,
  { ip, port, protocol }: Endpoint,
  network: Network,
): Problem | undefined {
  const connection = {
    from: { pod: proxy, ip: proxy.ips.find((each) => familyOf(each) === familyOf(ip)) },
    to: { pod: network.podAt(ip), ip },
    port,
    protocol,
  };
  for (const type of ["Ingress", "Egress"] as const) {
    const policies = policiesAgainst(connection, type, network);
    if (policies.length > 0) return warningAbout(type, policies, connection, service);
  }
  return undefined;
}

/** For an egress Service. Its clients are unknown, so this warns only if no Pod of its namespace could be admitted. */
export function closedProxyWarning(
  service: KubeObject,
  proxies: KubeObject[],
  network: Network,
): Problem | undefined {
  const { namespace = "" } = service.metadata;
  const mayAdmit = ({ metadata, spec }: NetworkPolicy) =>
    spec.ingress?.some(
      ({ from }) =>
        !from?.length ||
        from.some(({ ipBlock, namespaceSelector }) =>
          namespaceSelector
            ? matchesSelector(namespaceSelector, network.labelsOfNamespace(namespace))
            : ipBlock !== undefined || metadata.namespace === namespace,
        ),
    );
  const closed = proxies
    .map((proxy) => policiesIsolating(proxy, "Ingress", network))
    .find((policies) => policies.length > 0 && !policies.some(mayAdmit));
  return (
    closed && {
      reason: "BlockedByNetworkPolicy",
      message: `${theyKeep(closed)} the Pods of the namespace ${namespace} from the proxy. Requests time out if the cluster's network plugin enforces policies.`,
      fix: `Add an ingress rule for the proxies, from the namespace labelled \`kubernetes.io/metadata.name: ${namespace}\`.`,
    }
  );
}
