import { isEqual } from "es-toolkit";
import { mappingsOf, type Route, routeBetween } from "../ha-service/routes.ts";
import { hasFinalizer, type ObjectName } from "../kubernetes/objects.ts";
import type { EndpointSlice, Service } from "../kubernetes/types.ts";
import { Annotation, Finalizer } from "../names.ts";
import { dnsSuffixOf, isAdvertising } from "../proxy-group/replicas.ts";
import { clusterIpsOf, hostnameOf, tailscaleServiceNameOf } from "../service/intent.ts";
import { endpointsStep } from "./backends.ts";
import { type Clock, latest, postdates } from "./evidence.ts";
import { down, type Finding, gravest, healthy, passes, unapplied, waitingForOperator } from "./finding.ts";
import { hostStep } from "./hosts.ts";
import { invalidFinding } from "./lifecycle.ts";
import { type Assessment, allPass, replicaStep, type Step, serviceStep, step } from "./path.ts";
import { summarizeReplicas } from "./proxy.ts";
import type { GroupDiagnosis } from "./proxy-group.ts";
import { tailnetStep } from "./tailnet.ts";
import { publicationFinding, tailscaleServiceIn } from "./tailscale-service.ts";

/** A group's route to the Service's cluster IP. After an edit it may have another name or group than the spec. */
export interface Placement {
  group: GroupDiagnosis;
  name: string;
  route: Route;
}

export interface HaEvidence {
  service: Service;
  groupName: string;
  group?: GroupDiagnosis;
  placements: Placement[];
  /** Another Service that keeps this one from its name. `holds` is false if neither has it yet. */
  rival?: ObjectName & { holds: boolean };
  slices: EndpointSlice[];
  tags?: string[];
  operatorId?: string;
  /** When the Service, or how far the group has come with it, last changed; 0 if before anyone watched. */
  changedAt: number;
}

function groupFinding({ groupName, group }: HaEvidence): Finding | undefined {
  if (!group) {
    return down({
      reason: "ProxyGroupNotFound",
      message: `The ProxyGroup ${JSON.stringify(groupName.slice(0, 253))} does not exist.`,
      fix: `Create it with \`type: ingress\`, or correct the annotation ${Annotation.proxyGroup}.`,
    });
  }
  const { type } = group.group.spec;
  if (type === "ingress") return undefined;
  return down({
    reason: "ProxyGroupWrongType",
    message: `The ProxyGroup "${groupName}" is of type ${type}, and only an ingress group can expose a Service.`,
    fix: `Name a ProxyGroup of type ingress in the annotation ${Annotation.proxyGroup}.`,
  });
}

function duplicateFinding({ service, rival }: HaEvidence): Finding | undefined {
  if (!rival) return undefined;
  // This text is stored, and shown to people who may see only this namespace.
  const other =
    rival.namespace === service.metadata.namespace
      ? `The Service ${rival.name}`
      : "A Service in another namespace";
  const hostname = `the hostname "${hostnameOf(service)}"`;
  return down({
    reason: "DuplicateHostname",
    message: rival.holds
      ? `${other} already has ${hostname} on this tailnet.`
      : `${other} also asks for ${hostname} on this tailnet, and the operator accepts neither until one gives way.`,
    fix: `Give one of the two another name with the annotation ${Annotation.hostname}.`,
  });
}

function isAsked({ service, groupName }: HaEvidence, { group, name }: Placement): boolean {
  return (
    group.group.metadata.name === groupName &&
    name.toLowerCase() === tailscaleServiceNameOf(service).toLowerCase()
  );
}

/** Where traffic goes now: what the spec asks for, unless only an earlier placement is advertised. */
function livePlacement(evidence: HaEvidence): Placement | undefined {
  const asked = evidence.placements.filter((placement) => isAsked(evidence, placement));
  const candidates = [...asked, ...evidence.placements];
  return (
    candidates.find(({ group, name }) =>
      group.proxy?.replicas.some((replica) => isAdvertising(replica, name)),
    ) ?? candidates[0]
  );
}

/** Whether the placement leads from a Tailscale Service that exists, and if not, what the operator has left to do. */
function routeState({ service }: HaEvidence, { group, name, route }: Placement, changedAt: number) {
  const { services } = group.tailnet;
  const found = tailscaleServiceIn(group.tailnet, name);
  if (found && isEqual(routeBetween(found.addrs ?? [], clusterIpsOf(service)), route)) return true;
  return services?.value && postdates(services, changedAt) ? false : null;
}

function replicaSteps(
  evidence: HaEvidence,
  live: Placement | undefined,
  isOffered: boolean,
  changedAt: number,
  clock: Clock,
): Step[] {
  const { proxy, tailnet } = live?.group ?? evidence.group ?? {};
  if (!proxy || !tailnet || groupFinding({ ...evidence, group: live?.group ?? evidence.group })) return [];
  if (!live || !isOffered) {
    // Replicas do not advertise a Service that has no route or no backend, and are not to blame for that.
    return proxy.replicas.map((replica) =>
      replica.finding
        ? replicaStep(replica)
        : { ...step("replica", replica.name, "Online, not advertising"), idle: true },
    );
  }
  const hosting = { ...live, statefulSet: proxy.statefulSet, hosts: tailnet.hostsOf(live.name), changedAt };
  return proxy.replicas.map((replica) => hostStep(replica, hosting, clock));
}

/** The first thing that stands between a valid Service and a route on its group. */
function setupFinding(
  evidence: HaEvidence,
  group: GroupDiagnosis,
  isRouted: boolean,
  changedAt: number,
  clock: Clock,
) {
  const { service, groupName, tags, operatorId } = evidence;
  // An operator publishes nothing on a group that is down.
  if (!isRouted && group.replicas.serving === false) return {};
  if (!hasFinalizer(service, Finalizer.haService)) {
    return { ofService: waitingForOperator(clock, changedAt, "take up the Service") };
  }
  const name = tailscaleServiceNameOf(service);
  const ofName = publicationFinding(
    { service, name, tags, operatorId, tailnet: group.tailnet, changedAt },
    clock,
  );
  if (isRouted || passes(ofName) === false || ofName?.awaits) return { ofName };
  return {
    ofName: waitingForOperator(clock, changedAt, `route ${name} through the ProxyGroup "${groupName}"`),
  };
}

export function assessHaService(evidence: HaEvidence, clock: Clock): Assessment {
  const { service, group, groupName } = evidence;
  const live = livePlacement(evidence);
  const carrier = live?.group ?? group;
  const changedAt = latest(
    evidence.changedAt,
    service.metadata.creationTimestamp,
    carrier?.proxy?.changedAt,
    group?.proxy?.changedAt,
  );

  const endpoints = endpointsStep(service, evidence.slices);
  const hasRoute = live ? routeState(evidence, live, changedAt) : false;
  const hosts = replicaSteps(evidence, live, hasRoute !== false && !endpoints.finding, changedAt, clock);
  const replicas = summarizeReplicas(hosts.map(({ finding }) => finding));
  const serving = allPass(hasRoute, replicas.serving, !endpoints.finding);

  const asked = evidence.placements.find((placement) => isAsked(evidence, placement));
  const isRouted = asked !== undefined && routeState(evidence, asked, changedAt) !== false;
  const refusal = groupFinding(evidence) ?? invalidFinding(service) ?? duplicateFinding(evidence);
  const unusable = group?.blocker?.reason === "TailnetUnusable" ? group.blocker : undefined;
  const setup =
    group && !refusal && !unusable ? setupFinding(evidence, group, isRouted, changedAt, clock) : {};
  const isMoving = asked !== undefined && asked !== live;
  const move = isMoving
    ? waitingForOperator(clock, changedAt, `move traffic to ${asked.name} on the ProxyGroup "${groupName}"`)
    : undefined;

  // While some replica serves, what holds the group back does not hold back its Services.
  const isGroupDown = group?.replicas.serving === false && !groupFinding(evidence);
  const [ofTailnet, ofGroup, ofService, ofName] = [
    unusable,
    isGroupDown && !unusable ? (group.blocker ?? (group === carrier ? undefined : group.verdict)) : undefined,
    refusal ?? setup.ofService,
    setup.ofName ?? move,
  ].map((finding) => unapplied(finding, serving));
  const obstacle = gravest([ofTailnet, ofGroup, ofService, ofName]);

  const name = live?.name ?? tailscaleServiceNameOf(service);
  const found = carrier && live ? tailscaleServiceIn(carrier.tailnet, name) : undefined;
  const addresses =
    found?.addrs ?? mappingsOf(live?.route ?? {}).map(({ TailscaleServiceIP }) => TailscaleServiceIP);
  const suffix = dnsSuffixOf(carrier?.proxy?.replicas ?? []);
  const isAboutGroup = ofService?.reason.startsWith("ProxyGroup") ?? false;
  const groupHop = isAboutGroup ? ofService : ofGroup;

  return {
    verdict:
      gravest([
        ofTailnet,
        ofGroup,
        ofService,
        isGroupDown ? replicas.finding : undefined,
        ofName,
        endpoints.finding,
        replicas.finding,
      ]) ??
      healthy(
        `${replicas.ready} of ${replicas.desired} replicas serve ${name}. Who may connect is up to the tailnet's grants.`,
      ),
    steps: [
      carrier
        ? tailnetStep(carrier.tailnet, ofTailnet)
        : { ...step("tailnet", "Tailnet", "Follows from the ProxyGroup"), idle: true },
      { ...step("tailscaleService", name, addresses.join(", ") || "Not published", ofName), idle: !hasRoute },
      ...hosts,
      ...(groupHop || hosts.length === 0
        ? [{ ...step("replica", groupName, "No replicas", groupHop), idle: true }]
        : []),
      serviceStep(service, isAboutGroup ? undefined : ofService),
      endpoints,
    ],
    serving,
    applied: !obstacle && isRouted ? true : passes(obstacle) === null && isRouted ? null : false,
    replicas: { ready: serving === false ? 0 : replicas.ready, desired: carrier?.replicas.desired ?? 0 },
    placement: live,
    dnsName: live && suffix && `${name.replace(/^svc:/, "").toLowerCase()}.${suffix}`,
    addresses,
    warnings: [
      ...(carrier?.blocker && !isGroupDown && !unusable ? [carrier.blocker] : []),
      ...(carrier?.proxy?.warnings ?? []),
    ],
  };
}
