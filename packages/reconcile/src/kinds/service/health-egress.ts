import { compact, isEqual } from "es-toolkit";
import { reportedFailure } from "../../common/cause.ts";
import { ConditionType } from "../../common/names.ts";
import { egressGroupOf } from "../../exposure/egress/backing-service.ts";
import { progressOf } from "../../exposure/egress/replicas.ts";
import { isInEverySlice } from "../../exposure/egress/slices.ts";
import { tailnetTargetOf } from "../../exposure/egress/validate.ts";
import type { Network } from "../../exposure/health/network.ts";
import { closedProxyWarning } from "../../exposure/health/network-policy.ts";
import { groupNotFound, groupOfWrongType } from "../../exposure/health/obstacles.ts";
import { type Clock, latest } from "../../health/evidence.ts";
import {
  degradedIfServing,
  type Finding,
  healthy,
  invalidSpec,
  mostSevere,
  type Problem,
  passes,
  waitingForOperator,
} from "../../health/finding.ts";
import type { GroupDiagnosis } from "../../health/group.ts";
import {
  type Assessment,
  allPass,
  groupSteps,
  idleReplicaStep,
  idleStep,
  type Step,
  serviceStep,
  step,
} from "../../health/path.ts";
import { summarizeReplicas } from "../../health/proxy.ts";
import { provisioningFinding } from "../../health/refusal.ts";
import { tailnetStep } from "../../health/tailnet.ts";
import { clusterIpsOf } from "../../kubernetes/addresses.ts";
import type { EndpointSlice, Service } from "../../kubernetes/types.ts";
import { describeTarget, type Entry, type TailnetTarget } from "../../proxy/formats/egress-entries.ts";
import { pointsAtProxy } from "../../proxy/standalone/external-name.ts";
import type { Target } from "../../proxy/standalone/proxy.ts";
import { iptablesFinding } from "../proxy-group/health.ts";
import { type ExposureLookup, targetStep } from "./health-egress-target.ts";
import { forwarderFinding, movedTargetFinding, unresolvedFinding } from "./health-forwarders.ts";
import type { EgressGroupPlan } from "./plan.ts";

export interface HaEgressEvidence {
  service: Service;
  plan: EgressGroupPlan;
  network: Network;
  exposureOf: ExposureLookup;
  groupName: string;
  group?: GroupDiagnosis;
  backing?: Service;
  slices: EndpointSlice[];
  /** The group that traffic goes to now, which during a move is not the one asked for. */
  carrier?: GroupDiagnosis;
  /** The Service's entry in the ConfigMap of that group. */
  entry?: Entry;
  /** When the Service or the group's progress with it last changed. It is 0 if that was before the console started. */
  changedAt: number;
}

const asTarget = ({ ip, fqdn }: TailnetTarget): Target =>
  ip ? { kind: "tailnetIp", value: ip } : { kind: "tailnetFqdn", value: fqdn };

function isAsAsked(entry: Entry | undefined, service: Service): boolean {
  const asked = new Set(service.spec.ports?.map(({ protocol = "TCP", port }) => `${protocol}/${port}`));
  const written = new Set(entry?.ports?.map(({ protocol, targetPort }) => `${protocol}/${targetPort}`));
  return isEqual([entry?.tailnetTarget, written], [tailnetTargetOf(service), asked]);
}

function remainingTask(evidence: HaEgressEvidence): string | undefined {
  const { service, groupName, group, backing, carrier, entry } = evidence;
  if (!backing) return "create the ClusterIP Service that leads to the proxies";
  if (egressGroupOf(backing) !== groupName || carrier !== group)
    return `move traffic to the ProxyGroup "${groupName}"`;
  if (!isAsAsked(entry, service))
    return `write the target and ports to the ConfigMap of ProxyGroup "${groupName}"`;
  return pointsAtProxy(service, backing.metadata) ? undefined : "point the Service at the proxies";
}

/** Says what keeps the latest spec from being applied, under the hop that it belongs to. */
function obstaclesOf(evidence: HaEgressEvidence, clock: Clock): { service?: Finding; group?: Finding } {
  const { service, plan, group, groupName, carrier, changedAt } = evidence;
  const blocker = plan.action === "blocked" ? plan : undefined;
  if (blocker?.reason === "InvalidSpec" && blocker.wrongType)
    return { group: groupOfWrongType(groupName, blocker.wrongType, "egress") };
  const invalid = invalidSpec("Service", blocker?.reason === "InvalidSpec" ? blocker.violations : []);
  if (!group || blocker?.reason === "GroupNotFound")
    return { service: invalid, group: groupNotFound(groupName, group, "egress") };
  // While some replica serves, what holds the group back does not hold back its Services.
  if (group.replicas.serving === false)
    return { service: invalid, group: group.blocker ?? (group === carrier ? undefined : group.verdict) };
  const task = remainingTask(evidence);
  if (invalid || !task) return { service: invalid };
  const failure = reportedFailure(service, ConditionType.egressConfigured);
  const fix = "If the group is out of ports, name another ProxyGroup.";
  return {
    service: provisioningFinding("the Service", failure, fix) ?? waitingForOperator(clock, changedAt, task),
  };
}

/** Makes the replicas' steps. `listed` sums up those in the EndpointSlices, which are the ones that get traffic. */
function followReplicas({ carrier, backing, entry, slices, changedAt }: HaEgressEvidence, clock: Clock) {
  const replicas = carrier?.proxy?.replicas ?? [];
  if (!backing || !entry || !carrier?.proxy) {
    const steps = replicas.map((each) => idleReplicaStep(each, "forwarding"));
    return { steps, listed: summarizeReplicas([]) };
  }
  const { statefulSet } = carrier.proxy;
  const forwarders = { statefulSet, tailnet: carrier.tailnet, backing, entry, slices, changedAt };
  const listed = replicas.filter(
    (each) => isInEverySlice(each, backing, slices) && progressOf(each, entry) !== "unresolved",
  );
  // When no replica finds the target, the fault lies with the target.
  const stages = replicas.map((each) => progressOf(each, entry));
  const isUnresolved = stages.includes("unresolved") && !stages.includes("forwarding");
  const steps = replicas.map((each): Step => {
    const finding = forwarderFinding(each, forwarders, clock);
    return isUnresolved && finding?.reason === "TargetNotResolved"
      ? step("replica", each.name, "Online", each.finding)
      : step("replica", each.name, "Forwarding", finding);
  });
  return {
    steps,
    listed: summarizeReplicas(
      listed.map((each) => mostSevere([each.finding, movedTargetFinding(each, forwarders, clock)])),
    ),
    unresolved: isUnresolved ? unresolvedFinding(forwarders, "The proxies") : undefined,
  };
}

function lastStep(evidence: HaEgressEvidence, clock: Clock, unresolved?: Finding): Step {
  const { carrier, entry } = evidence;
  if (!carrier || !entry) return idleStep("target", "Target", "Not checked");
  if (unresolved) return step("target", describeTarget(entry.tailnetTarget), "", unresolved);
  const { tailnet, proxy } = carrier;
  return targetStep({ ...evidence, target: asTarget(entry.tailnetTarget), tailnet, proxy }, clock);
}

/** A NetworkPolicy sees the port that the group has allotted to the Service, not the one that clients connect to. */
function clientsWarning({ service, carrier, entry, network }: HaEgressEvidence): Problem | undefined {
  const ports = (entry?.ports ?? []).map(({ matchPort, protocol }) => ({ port: matchPort, protocol }));
  return closedProxyWarning(service, carrier?.proxy, ports, network);
}

export function assessHaEgress(seen: HaEgressEvidence, clock: Clock): Assessment {
  const { service, groupName, backing, carrier } = seen;
  const changedAt = latest(seen.changedAt, service.metadata.creationTimestamp, carrier?.proxy?.changedAt);
  const evidence = { ...seen, changedAt };

  const { steps, listed, unresolved } = followReplicas(evidence, clock);
  const far = lastStep(evidence, clock, unresolved);
  const isAlias = backing !== undefined && pointsAtProxy(service, backing.metadata);
  // Replicas that still have an earlier target serve, whatever is wrong with the latest.
  const serving = allPass(isAlias, listed.serving, unresolved !== undefined || passes(far.finding));

  const obstacles = obstaclesOf(evidence, clock);
  const [ofService, ofGroup] = [obstacles.service, obstacles.group].map((each) =>
    degradedIfServing(each, serving),
  );
  const replicas = summarizeReplicas(steps.map(({ finding }) => finding));
  const onPath = [unresolved, replicas.finding].map((each) => degradedIfServing(each, serving));
  const isReloading = steps.some(({ finding }) => finding?.reason === "RouteNotApplied");

  return {
    verdict:
      mostSevere([ofGroup, ofService, ...onPath, unresolved ? undefined : far.finding]) ??
      healthy(
        `${replicas.ready} of ${replicas.desired} replicas forward to ${far.name}. Whether they may connect is up to the tailnet's grants.`,
      ),
    steps: [
      serviceStep(service, ofService),
      ...groupSteps(groupName, steps, ofGroup),
      tailnetStep(carrier?.tailnet),
      far,
    ],
    serving,
    applied: !ofService && !ofGroup && !remainingTask(evidence) && !isReloading,
    replicas: { ready: serving === false ? 0 : listed.ready, desired: carrier?.replicas.desired ?? 0 },
    dnsName: `${service.metadata.name}.${service.metadata.namespace}.svc`,
    clusterAddresses: backing ? clusterIpsOf(backing) : [],
    warnings: compact([
      ...(far.warnings ?? []),
      clientsWarning(evidence),
      ofGroup ? undefined : carrier?.blocker,
      iptablesFinding(carrier?.group),
      ...(carrier?.proxy?.warnings ?? []),
    ]),
  };
}
