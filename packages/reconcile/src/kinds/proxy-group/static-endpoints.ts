import { hash } from "node:crypto";
import { intersection, maxBy, sortBy, union } from "es-toolkit";
import { portsOf } from "../../class/port-ranges.ts";
import { Stamp } from "../../common/names.ts";
import type { ProxyClass } from "../../crds/proxy-class.ts";
import { type ProxyGroup, replicaCountOf } from "../../crds/proxy-group.ts";
import { ipAddress } from "../../exposure/service-validation.ts";
import { isIpv6 } from "../../kubernetes/addresses.ts";
import { annotationOf } from "../../kubernetes/objects.ts";
import type { Node, Service, StatefulSet } from "../../kubernetes/types.ts";
import { childMetadata, groupLayout, replicaName } from "../../proxy/group/names.ts";
import { ordinalsIn } from "../../proxy/layout.ts";
import type { Replica } from "../../proxy/replica.ts";
import { type GroupInput, runningPort } from "./stateful-set.ts";

const maxAddresses = 2;

export interface EndpointsInput extends GroupInput {
  replicas: Replica[];
  /** The Services that have the group's labels. */
  services: Service[];
  /** This is undefined if they are unknown, and then they are supposed to have addresses. */
  nodes: Node[] | undefined;
  /** Whether any Service in the cluster has this node port. */
  isInUse(nodePort: number): boolean;
}

export type EndpointsProblem =
  | { reason: "TooFewPorts"; allocated: number }
  | { reason: "NoMatchingNode" | "NoExternalIp" }
  | { reason: "NodePortRefused"; cause: string };

export interface EndpointsPlan {
  services: Service[];
  surplus: Service[];
  /** Each replica's endpoints, by its ordinal. */
  endpoints: Map<number, string[]>;
  /** The port that the StatefulSet gets, unless it has one. */
  newPort?: string;
  /** Why a replica lacks its endpoints, or keeps old ones. */
  problem?: EndpointsProblem;
}

/** The port lies in 1024-65535 as if at random, but is derived from the UID, so that every pass and the preview agree. */
export function newTailscaledPort({ metadata }: ProxyGroup): string {
  return String(1024 + (hash("sha256", metadata.uid ?? "", "buffer").readUInt32BE() % (65536 - 1024)));
}

/** The official operator stops updating a group that lacks endpoints. Catching up on takeover would restart it. */
export function isFrozen(current: StatefulSet | undefined, problem: EndpointsProblem | undefined): boolean {
  return Boolean(problem && current && annotationOf(current, Stamp.operatorVersion) === undefined);
}

export function nodePortsOf({ spec }: Service): string[] {
  return [...(spec.ports ?? []).map(({ nodePort }) => nodePort), spec.healthCheckNodePort]
    .filter(Boolean)
    .map(String);
}

/** Nodes are large and their status changes all the time, so caches keep only what decides endpoints. */
export function endpointFactsOf({ metadata, status }: Node): Node {
  const { name, uid, resourceVersion, labels } = metadata;
  return {
    metadata: { name, uid, resourceVersion, labels },
    status: {
      addresses: status?.addresses?.filter(({ type }) => type === "ExternalIP"),
      conditions: isNodeReady({ status }) ? [{ type: "Ready", status: "True" }] : [],
    },
  };
}

function isNodeReady({ status }: Pick<Node, "status">): boolean {
  return status?.conditions?.some(({ type, status }) => type === "Ready" && status === "True") ?? false;
}

function externalIpsOf({ status }: Node): string[] {
  return (status?.addresses ?? [])
    .filter(({ type, address }) => type === "ExternalIP" && ipAddress.safeParse(address).success)
    .map(({ address }) => address);
}

/** The addresses to choose from, or why there is none. */
function candidates(
  proxyClass: ProxyClass,
  nodes: Node[],
): { addresses: string[]; problem?: EndpointsProblem } {
  const selector = Object.entries(proxyClass.spec.staticEndpoints?.nodePort.selector ?? {});
  const matching = sortBy(
    nodes.filter(({ metadata }) => selector.every(([key, value]) => metadata.labels?.[key] === value)),
    [({ metadata }) => metadata.name],
  );
  const ofReady = matching.filter(isNodeReady).flatMap(externalIpsOf);
  // Nodes that are all unready may only have lost the control plane.
  const addresses = ofReady.length ? ofReady : matching.flatMap(externalIpsOf);
  if (addresses.length) return { addresses };
  return { addresses, problem: { reason: matching.length ? "NoExternalIp" : "NoMatchingNode" } };
}

/** Addresses in use come first, because peers and firewalls know them. With no candidate they all stay. */
function endpointsOf(nodePort: number, addresses: string[], current: string[] = []): string[] {
  const inUse = current.map((endpoint) => endpoint.replace(/^\[|\]?:\d+$/g, ""));
  const chosen = addresses.length ? union(intersection(inUse, addresses), addresses) : inUse;
  return chosen.slice(0, maxAddresses).map((ip) => `${isIpv6(ip) ? `[${ip}]` : ip}:${nodePort}`);
}

function nodePortService(
  { group, settings }: GroupInput,
  ordinal: number,
  port: number,
  nodePort: number,
): Service {
  const pod = replicaName(group, ordinal);
  return {
    metadata: childMetadata(group, settings.namespace, `${pod}-nodeport`),
    spec: {
      type: "NodePort",
      selector: { "statefulset.kubernetes.io/pod-name": pod },
      ports: [{ name: "static-endpoint-port", protocol: "UDP", port, targetPort: port, nodePort }],
    },
  };
}

export function planStaticEndpoints(input: EndpointsInput): EndpointsPlan {
  const { group, proxyClass, current } = input;
  const existing = new Map(
    input.services.flatMap((service) => {
      const digits = service.metadata.name.match(/-(\d+)-nodeport$/)?.[1];
      return digits ? [[Number(digits), service] as const] : [];
    }),
  );
  if (!proxyClass?.spec.staticEndpoints)
    return { services: [], surplus: [...existing.values()], endpoints: new Map() };

  const ordinals = ordinalsIn(groupLayout(group, input.settings.namespace));
  const replicas = new Map(input.replicas.map((replica) => [replica.ordinal, replica]));
  const [, highest] = maxBy([...existing], ([ordinal]) => ordinal) ?? [];
  const port = Number(runningPort(current) ?? highest?.spec.ports?.[0]?.port ?? newTailscaledPort(group));
  const allowed = new Set(portsOf(proxyClass));
  const free = allowed.values().filter((nodePort) => !input.isInUse(nodePort));
  const { addresses, problem: noAddress } = candidates(proxyClass, input.nodes ?? []);

  const services: Service[] = [];
  const endpoints = new Map<number, string[]>();
  let allocated = 0;
  for (const ordinal of ordinals) {
    const inUse = existing.get(ordinal)?.spec.ports?.[0]?.nodePort;
    // A port outside the ranges still serves, so it stays until there is a better one.
    const nodePort = inUse && allowed.has(inUse) ? inUse : (free.next().value ?? inUse);
    if (!nodePort) continue;
    if (allowed.has(nodePort)) allocated++;
    services.push(nodePortService(input, ordinal, port, nodePort));
    endpoints.set(ordinal, endpointsOf(nodePort, addresses, replicas.get(ordinal)?.config?.staticEndpoints));
  }

  let problem: EndpointsProblem | undefined;
  if (allocated < ordinals.length) problem = { reason: "TooFewPorts", allocated };
  else if (input.nodes && ordinals.length) problem = noAddress;
  return {
    services,
    surplus: [...existing]
      .filter(([ordinal]) => ordinal >= ordinals.length && !replicas.get(ordinal)?.pod)
      .map(([, service]) => service),
    endpoints,
    newPort: String(port),
    problem,
  };
}

export function describeEndpointsProblem(
  problem: EndpointsProblem,
  group: ProxyGroup,
  className: string,
): string {
  const noPorts = "error provisioning NodePort Services for static endpoints";
  const noAddress = `error provisioning config Secrets: could not find static endpoints for replica "${replicaName(group, 0)}"`;
  const field = "Selectors on `spec.staticEndpoints.nodePort.selectors`";
  switch (problem.reason) {
    case "NodePortRefused":
      return `${noPorts}: ${problem.cause}`;
    case "TooFewPorts":
      return `${noPorts}: failed to allocate NodePorts to ProxyGroup Services: not enough available ports to allocate all replicas (needed ${replicaCountOf(group)}, got ${problem.allocated}). Field 'spec.staticEndpoints.nodePort.ports' on ProxyClass "${className}" must have bigger range allocated`;
    case "NoMatchingNode":
      return `${noAddress}: failed to match nodes to configured ${field} field for ProxyClass "${className}"`;
    case "NoExternalIp":
      return `${noAddress}: failed to find any \`status.addresses\` of type "ExternalIP" on nodes using configured ${field} for ProxyClass "${className}"`;
  }
}
