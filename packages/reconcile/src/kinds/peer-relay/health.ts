import type { CommonPlan } from "../../health/blocker.ts";
import { changedAtOf, type DeviceSetEvidence, diagnoseDeviceSet } from "../../health/device-set.ts";
import { type Clock, latest } from "../../health/evidence.ts";
import { type Finding, mostSevere, quoted, waiting, waitingForOperator } from "../../health/finding.ts";
import type { RelayAddress } from "../../health/health.ts";
import { kubectl } from "../../health/pod.ts";
import { type ReplicaDiagnosis, summarizeReplicas } from "../../health/proxy.ts";
import type { Service } from "../../kubernetes/types.ts";
import type { PeerRelay } from "./crd.ts";
import { peerRelayKind } from "./kind.ts";
import { addressAndPort, balancerAddressesOf } from "./load-balancer.ts";
import { relayPort } from "./names.ts";
import type { DesiredRelays, RelayBlocker } from "./plan.ts";

export interface LoadBalancer {
  service: Service;
  /** The Service's last Event, if that is a warning. */
  warning?: string;
}

export interface PeerRelayEvidence extends DeviceSetEvidence<DesiredRelays | RelayBlocker> {
  relay: PeerRelay;
  /** The key is the name that a replica's Pod and Service share. */
  loadBalancers: ReadonlyMap<string, LoadBalancer>;
}

/** Only the operator resolves a load balancer's hostname, so any endpoint counts as one of its addresses. */
function addressOf({ name, ordinal, config }: ReplicaDiagnosis, service: Service | undefined): RelayAddress {
  const { ips = [], hostnames = [] } = service ? balancerAddressesOf(service) : {};
  const loadBalancer = [...ips, ...hostnames];
  const endpoints = config?.relayEndpoints ?? [];
  const endpointAt = (address: string) => addressAndPort({ replica: ordinal, address, port: relayPort });
  const isTold = endpoints.length > 0 && ips.every((ip) => endpoints.includes(endpointAt(ip)));
  const state = isTold ? "advertised" : "not-advertised";
  return { service: name, state: loadBalancer.length ? state : "pending", loadBalancer, endpoints };
}

function addressFinding(
  { service: name, state, loadBalancer: [host] }: RelayAddress,
  evidence: PeerRelayEvidence,
  clock: Clock,
): Finding | undefined {
  if (state === "advertised") return undefined;
  const changedAt = changedAtOf(evidence.relay, evidence);
  const loadBalancer = evidence.loadBalancers.get(name);
  if (!loadBalancer) return waitingForOperator(clock, changedAt, `create the Service ${name}`);
  const { service, warning } = loadBalancer;
  if (state === "pending") {
    return waiting(clock, latest(changedAt, service.metadata.creationTimestamp), {
      reason: "LoadBalancerPending",
      message: `The load balancer of Service ${name} is being set up.`,
      stuck: {
        message: `The load balancer of Service ${name} has no address for peers to reach${warning ? `: ${quoted(warning)}` : "."}`,
      },
      fix: `Read the Events in ${kubectl(service, `describe service ${name}`)}. The cluster needs a controller that makes UDP load balancers; on AWS, the AWS Load Balancer Controller.`,
    });
  }
  if (balancerAddressesOf(service).ips.length > 0)
    return waitingForOperator(clock, changedAt, `tell Pod ${name} the address of its load balancer`);
  return waiting(clock, changedAt, {
    reason: "LoadBalancerNotResolved",
    message: `Waiting for ${host}, the load balancer of Pod ${name}, to appear in DNS.`,
    stuck: {
      message: `The operator has found no IPv4 address for ${host}, the load balancer of Pod ${name}.`,
    },
    fix: "Check that the load balancer is active, and that the operator runs and can resolve that name.",
  });
}

function asCommonPlan(plan: PeerRelayEvidence["plan"]): CommonPlan {
  if (plan.action !== "blocked") return ("unreadyClass" in plan && plan.unreadyClass) || plan;
  return plan.reason === "InvalidElasticIps"
    ? { ...plan, reason: "InvalidSpec", violations: [plan.violation] }
    : plan;
}

export function diagnosePeerRelay(evidence: PeerRelayEvidence, clock: Clock) {
  const { relay, proxy, loadBalancers } = evidence;
  const replicas = (proxy?.replicas ?? []).map((replica) => {
    const address = addressOf(replica, loadBalancers.get(replica.name)?.service);
    return { address, finding: mostSevere([replica.finding, addressFinding(address, evidence, clock)]) };
  });
  const diagnosis = diagnoseDeviceSet(
    {
      kind: peerRelayKind,
      object: relay,
      replicas: summarizeReplicas(replicas.map(({ finding }) => finding)),
      healthySuffix: ", behind load balancers with addresses. Who may use it is up to the tailnet's policy.",
    },
    { ...evidence, plan: asCommonPlan(evidence.plan) },
    clock,
  );
  return { ...diagnosis, addresses: replicas.map(({ address }) => address) };
}
