import { mapKeys, uniq } from "es-toolkit";
import type { Warning } from "../../common/report.ts";
import { isIpv6 } from "../../kubernetes/addresses.ts";
import { isDeleting } from "../../kubernetes/objects.ts";
import type { Service, StringMap } from "../../kubernetes/types.ts";
import { updatedChild, withOwnAnnotations } from "../../proxy/children.ts";
import { podNameIn } from "../../proxy/layout.ts";
import type { PeerRelay, RelayEndpoint } from "./crd.ts";
import { relayHealthPort, relayLayout, relayPort, relayReplicaLabel } from "./names.ts";

const forClouds = (values: StringMap): StringMap =>
  mapKeys(values, (_, key) => `service.beta.kubernetes.io/${key}`);

const overridable = forClouds({ "aws-load-balancer-attributes": "load_balancing.cross_zone.enabled=true" });

/** These make the load balancer public, and let it check a port that speaks TCP. */
function fixedAnnotations({ spec }: PeerRelay, ordinal: number): StringMap {
  const elasticIp = spec.aws?.elasticIPs[ordinal];
  return forClouds({
    "aws-load-balancer-type": "external",
    "aws-load-balancer-nlb-target-type": "ip",
    "aws-load-balancer-scheme": "internet-facing",
    "aws-load-balancer-ip-address-type": "ipv4",
    "aws-load-balancer-healthcheck-protocol": "http",
    "aws-load-balancer-healthcheck-port": String(relayHealthPort),
    "aws-load-balancer-healthcheck-path": "/healthz",
    "azure-load-balancer-internal": "false",
    ...(elasticIp && {
      "aws-load-balancer-eip-allocations": elasticIp.allocationID,
      "aws-load-balancer-subnets": elasticIp.subnetID,
    }),
  });
}

/** Whoever asks for an internal load balancer must hear that they get a public one. */
export function overriddenAnnotationWarnings(relay: PeerRelay): Warning[] {
  const asked = relay.spec.service?.annotations ?? {};
  return Object.entries(fixedAnnotations(relay, 0))
    .filter(([key, value]) => key in asked && asked[key] !== value)
    .map(([key, value]) => ({
      reason: "AnnotationOverridden",
      message: `spec.service.annotations sets ${key}, but a relay's Service has "${value}" there; remove it`,
    }));
}

export function relayService(relay: PeerRelay, namespace: string, ordinal: number): Service {
  const layout = relayLayout(relay, namespace);
  const name = podNameIn(layout, ordinal);
  const fixed = fixedAnnotations(relay, ordinal);
  const annotations = { ...overridable, ...relay.spec.service?.annotations, ...fixed };
  return {
    metadata: withOwnAnnotations(
      layout.metadataOf(name, { [relayReplicaLabel]: String(ordinal) }),
      annotations,
    ),
    spec: {
      type: "LoadBalancer",
      selector: { "statefulset.kubernetes.io/pod-name": name },
      ports: [{ name: "peerrelay", protocol: "UDP", port: relayPort, targetPort: relayPort }],
    },
  };
}

/** Keeps the node port that Kubernetes drew, on which a cloud's load balancer may rely. */
export function updatedRelayService(current: Service, desired: Service): Service | undefined {
  const nodePort = current.spec.ports?.[0]?.nodePort;
  const ports = desired.spec.ports?.map((port) => (nodePort ? { ...port, nodePort } : port));
  return updatedChild(current, { ...desired, spec: { ...desired.spec, ports } });
}

/** A load balancer has addresses, or else names, as on AWS. One that is being deleted has neither. */
export function balancerAddressesOf(service: Service): { ips: string[]; hostnames: string[] } {
  const ingress = (!isDeleting(service) && service.status?.loadBalancer?.ingress) || [];
  const ips = ingress.flatMap(({ ip }) => ip || []);
  return { ips, hostnames: ips.length ? [] : ingress.flatMap(({ hostname }) => hostname || []) };
}

/** `addresses` has a list for each replica. Undefined stands for a failed lookup, which takes no endpoint away. */
export function relayEndpoints({ status }: PeerRelay, addresses: (string[] | undefined)[]): RelayEndpoint[] {
  return addresses.flatMap((found, replica) =>
    found
      ? uniq(found)
          .sort()
          .map((address) => ({ replica, address, port: relayPort }))
      : (status?.endpoints ?? []).filter((known) => known.replica === replica),
  );
}

export const addressAndPort = ({ address, port }: RelayEndpoint): string =>
  isIpv6(address) ? `[${address}]:${port}` : `${address}:${port}`;
