import { compact, isEqual, mapValues } from "es-toolkit";
import { mappingsOf, type Route, routeBetween } from "../ha-service/routes.ts";
import type { ObjectName } from "../kubernetes/objects.ts";
import type { EndpointSlice, Service } from "../kubernetes/types.ts";
import { dnsSuffixOf, isAdvertising } from "../proxy-group/replicas.ts";
import { clusterIpsOf, tailscaleServiceNameOf } from "../service/intent.ts";
import { endpointsStep } from "./backends.ts";
import { type Clock, latest, postdates } from "./evidence.ts";
import { type Finding, gravest, healthy, passes, unapplied, unconfirmed } from "./finding.ts";
import { obstaclesOf } from "./ha-obstacles.ts";
import { hostStep } from "./hosts.ts";
import { type Assessment, allPass, idleStep, replicaStep, type Step, serviceStep, step } from "./path.ts";
import { summarizeReplicas } from "./proxy.ts";
import type { GroupDiagnosis } from "./proxy-group.ts";
import { tailnetStep } from "./tailnet.ts";
import { tailscaleServiceIn } from "./tailscale-service.ts";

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

/** What the spec asks for, and where traffic goes now: the same, unless only an earlier placement is advertised. */
function sortPlacements({ service, group, placements }: HaEvidence): { asked?: Placement; live?: Placement } {
  const wanted = tailscaleServiceNameOf(service).toLowerCase();
  const asked = placements.find((each) => each.group === group && each.name.toLowerCase() === wanted);
  const candidates = compact([asked, ...placements]);
  const advertised = candidates.find(({ group: { proxy }, name }) =>
    proxy?.replicas.some((each) => isAdvertising(each, name)),
  );
  return { asked, live: advertised ?? candidates[0] };
}

/** Whether the route starts at a Tailscale Service that exists, at that address; null if the tailnet does not say. */
function isRouteSound(service: Service, placement: Placement | undefined, changedAt: number): boolean | null {
  if (!placement) return false;
  const { tailnet } = placement.group;
  const found = tailscaleServiceIn(tailnet, placement.name);
  if (found && isEqual(routeBetween(found.addrs ?? [], clusterIpsOf(service)), placement.route)) return true;
  return tailnet.services?.value && postdates(tailnet.services, changedAt) ? false : null;
}

function replicaSteps(
  carrier: GroupDiagnosis | undefined,
  offered: Placement | undefined,
  changedAt: number,
  clock: Clock,
): Step[] {
  if (!carrier?.proxy || carrier.group.spec.type !== "ingress") return [];
  const { statefulSet, replicas } = carrier.proxy;
  if (!offered) {
    // Replicas do not advertise a Service that has no route or no backend, and are not to blame for that.
    return replicas.map((each) =>
      each.finding ? replicaStep(each) : idleStep("replica", each.name, "Online, not advertising"),
    );
  }
  const hosting = { ...offered, statefulSet, changedAt, hosts: carrier.tailnet.hostsOf(offered.name) };
  return replicas.map((replica) => hostStep(replica, hosting, clock));
}

function addressesOf({ group, name, route }: Placement): string[] {
  return (
    tailscaleServiceIn(group.tailnet, name)?.addrs ?? mappingsOf(route).map((each) => each.TailscaleServiceIP)
  );
}

function dnsNameOf({ group, name }: Placement): string | undefined {
  const suffix = dnsSuffixOf(group.proxy?.replicas ?? []);
  return suffix && `${name.replace(/^svc:/, "").toLowerCase()}.${suffix}`;
}

export function assessHaService(evidence: HaEvidence, clock: Clock): Assessment {
  const { service, group, groupName } = evidence;
  const { asked, live } = sortPlacements(evidence);
  const carrier = live?.group ?? group;
  const name = live?.name ?? tailscaleServiceNameOf(service);
  const changedAt = latest(
    evidence.changedAt,
    service.metadata.creationTimestamp,
    carrier?.proxy?.changedAt,
    group?.proxy?.changedAt,
  );

  const endpoints = endpointsStep(service, evidence.slices);
  const isSound = isRouteSound(service, live, changedAt);
  const hosts = replicaSteps(
    carrier,
    isSound !== false && !endpoints.finding ? live : undefined,
    changedAt,
    clock,
  );
  const replicas = summarizeReplicas(hosts.map(({ finding }) => finding));
  const serving = allPass(isSound, replicas.serving, !endpoints.finding);

  const isRouted = isRouteSound(service, asked, changedAt) !== false;
  const stage = { isRouted, isMoving: asked !== live, isGroupOnPath: group === carrier, changedAt };
  const at = mapValues(obstaclesOf(evidence, stage, clock), (finding) => unapplied(finding, serving));
  const obstacle = gravest([at.tailnet, at.group, at.service, at.tailscaleService]);
  const doubt: Finding | undefined =
    isSound === null
      ? unconfirmed(clock, changedAt, carrier?.tailnet.services, "services", `${name} exists`)
      : undefined;
  const ofName = at.tailscaleService ?? doubt;
  // A group with no replica left explains more than the lack of a backend does.
  const traffic =
    replicas.serving === false
      ? [replicas.finding, endpoints.finding]
      : [endpoints.finding, replicas.finding];

  const addresses = live ? addressesOf(live) : [];
  return {
    verdict:
      gravest([obstacle, ...traffic, doubt]) ??
      healthy(
        `${replicas.ready} of ${replicas.desired} replicas serve ${name}. Who may connect is up to the tailnet's grants.`,
      ),
    steps: [
      carrier
        ? tailnetStep(carrier.tailnet, at.tailnet)
        : idleStep("tailnet", "Tailnet", "Follows from the ProxyGroup"),
      {
        ...step("tailscaleService", name, isSound ? addresses.join(", ") : "Not published", ofName),
        idle: !isSound,
      },
      ...hosts,
      ...(at.group || hosts.length === 0
        ? [{ ...step("replica", groupName, "No replicas", at.group), idle: true }]
        : []),
      serviceStep(service, at.service),
      endpoints,
    ],
    serving,
    applied: obstacle ? (passes(obstacle) === null && isRouted ? null : false) : isRouted,
    replicas: { ready: serving === false ? 0 : replicas.ready, desired: carrier?.replicas.desired ?? 0 },
    placement: live,
    dnsName: live && dnsNameOf(live),
    addresses,
    warnings: compact([
      at.tailnet || at.group ? undefined : carrier?.blocker,
      ...(carrier?.proxy?.warnings ?? []),
    ]),
  };
}
