// Follows the path from the tailnet through an ingress ProxyGroup, which is the same for Services and Ingresses.

import { compact, mapValues } from "es-toolkit";
import { type Clock, latest, postdates } from "../../health/evidence.ts";
import {
  degradedIfServing,
  type Finding,
  healthy,
  mostSevere,
  type Problem,
  passes,
  unconfirmed,
} from "../../health/finding.ts";
import type { GroupDiagnosis, Placement } from "../../health/group.ts";
import {
  type Assessment,
  allPass,
  groupSteps,
  idleReplicaStep,
  type Step,
  step,
  warningsOn,
} from "../../health/path.ts";
import { summarizeReplicas } from "../../health/proxy.ts";
import { tailnetStep } from "../../health/tailnet.ts";
import type { HasConditions } from "../../kubernetes/conditions.ts";
import type { ObjectName } from "../../kubernetes/objects.ts";
import type { KubeObject } from "../../kubernetes/types.ts";
import { mappingsOf } from "../../proxy/formats/ingress-routes.ts";
import { dnsSuffixOf, isAdvertising } from "../../proxy/group/replicas.ts";
import type { Blocked, OnGroup } from "../../proxy/plan.ts";
import type { Refusal } from "../tailscale-service/admission.ts";
import { domainOf } from "../tailscale-service/claims.ts";
import type { NameRequest } from "../tailscale-service/request.ts";
import { hostStep } from "./hosts.ts";
import { obstaclesOf } from "./obstacles.ts";
import { recreatedFinding, tailscaleServiceIn } from "./tailscale-service.ts";

export interface OnGroupEvidence {
  /** The answer of `planProxies`. */
  plan: { request: NameRequest } & (
    | OnGroup
    | (Blocked & Refusal)
    | Blocked<"OwnNameBeingReleased" | "TailnetUnavailable" | "GroupUnavailable">
  );
  group?: GroupDiagnosis;
  placements: Placement[];
  /** Another object that keeps this one from its name. `isOwner` is false if neither has it yet. */
  rival?: ObjectName & { kind: NameRequest["kind"]; isOwner: boolean };
  tags?: string[];
  operatorId?: string;
  /** When the operator last reported that it had created the deleted Tailscale Service again. */
  recreatedAt?: number;
  /** When the object or the group's progress with it last changed. It is 0 if that was before the console started. */
  changedAt: number;
}

/** `asked` is the placement that the spec asks for, and `live` the one that gets traffic. They differ while only an earlier one is advertised. */
export interface Location {
  asked?: Placement;
  live?: Placement;
  changedAt: number;
}

/** The destination is the Service or Ingress that the group forwards to, with the hops beyond the replicas. */
export interface Destination {
  object: KubeObject & HasConditions;
  /** What is wrong with the object itself. */
  refusal?: Finding;
  /** Whether the placement forwards from these addresses of the Tailscale Service. */
  fits(placement: Placement, addresses: string[]): boolean;
  /** The live placement has what the spec asks for. */
  isCurrent: boolean;
  /** The replicas are meant to advertise it. */
  isOffered: boolean;
  passes: boolean;
  finding?: Finding;
  steps(refusal: Finding | undefined): Step[];
  warnings(served: { addresses: string[]; dnsName?: string }): Problem[];
}

function isAdvertised({ group: { proxy }, name }: Placement): boolean {
  return proxy?.replicas.some((each) => isAdvertising(each, name)) ?? false;
}

export function locate(evidence: OnGroupEvidence, { metadata }: KubeObject): Location {
  const { group, placements } = evidence;
  const wanted = evidence.plan.request.name.toLowerCase();
  const asked = placements.find((each) => each.group === group && each.name.toLowerCase() === wanted);
  const candidates = compact([asked, ...placements]);
  const live = candidates.find(isAdvertised) ?? candidates[0];
  const ofProxies = [live?.group, group].map((each) => each?.proxy?.changedAt);
  const changedAt = latest(evidence.changedAt, metadata.creationTimestamp, ...ofProxies);
  return { asked, live, changedAt };
}

/** Whether the placement's Tailscale Service exists, at the addresses that it forwards from. It is null if the tailnet does not say. */
function isPlacementPublished(
  destination: Destination,
  placement: Placement | undefined,
  changedAt: number,
): boolean | null {
  if (!placement) return false;
  const { tailnet } = placement.group;
  const found = tailscaleServiceIn(tailnet, placement.name);
  if (found && destination.fits(placement, found.addrs ?? [])) return true;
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
    // Replicas do not advertise a Service that has no route, backend or certificate, and are not to blame for that.
    return replicas.map((each) => idleReplicaStep(each, "advertising"));
  }
  const hosting = { ...offered, statefulSet, changedAt, hosts: carrier.tailnet.hostsOf(offered.name) };
  return replicas.map((replica) => hostStep(replica, hosting, clock));
}

function addressesOf({ group, name, route }: Placement): string[] {
  return (
    tailscaleServiceIn(group.tailnet, name)?.addrs ??
    mappingsOf(route ?? {}).map((each) => each.TailscaleServiceIP)
  );
}

function dnsNameOf({ group, name }: Placement): string | undefined {
  const suffix = dnsSuffixOf(group.proxy?.replicas ?? []);
  return suffix && domainOf({ name }, suffix);
}

export function assessOnGroup(
  evidence: OnGroupEvidence,
  { asked, live, changedAt }: Location,
  destination: Destination,
  clock: Clock,
): Assessment {
  const { group, plan } = evidence;
  const carrier = live?.group ?? group;
  const name = live?.name ?? plan.request.name;

  const isPublished = isPlacementPublished(destination, live, changedAt);
  const offered = isPublished !== false && destination.isOffered ? live : undefined;
  const hosts = replicaSteps(carrier, offered, changedAt, clock);
  const replicas = summarizeReplicas(hosts.map(({ finding }) => finding));
  const recreated = live && recreatedFinding(name, evidence.recreatedAt, live.group.tailnet, clock);
  const serving = allPass(!recreated, isPublished, replicas.serving, destination.passes);

  const isRouted =
    isPlacementPublished(destination, asked, changedAt) !== false &&
    (destination.isCurrent || asked !== live);
  // The official operator writes an Ingress's site before it creates the Tailscale Service, but a route only after.
  const wasPublished = asked !== undefined && (asked.route !== undefined || isAdvertised(asked));
  const isMoving = asked !== live;
  const stage = { isRouted, wasPublished, isMoving, isGroupOnPath: group === carrier, changedAt };
  const at = mapValues(obstaclesOf(evidence, destination, stage, clock), (finding) =>
    degradedIfServing(finding, serving),
  );
  const obstacle = mostSevere([at.tailnet, at.group, at.service, at.tailscaleService]);
  const doubt: Finding | undefined =
    isPublished === null
      ? unconfirmed(clock, changedAt, carrier?.tailnet.services, "services", `${name} exists`)
      : undefined;
  const ofName = recreated ?? at.tailscaleService ?? doubt;
  // A group with no replica left explains more than the lack of a backend does.
  const traffic =
    replicas.serving === false
      ? [replicas.finding, destination.finding]
      : [destination.finding, replicas.finding];

  const dnsName = live && dnsNameOf(live);
  const addresses = live ? addressesOf(live) : [];
  return {
    verdict:
      recreated ??
      mostSevere([obstacle, ...traffic, doubt]) ??
      healthy(
        `${replicas.ready} of ${replicas.desired} replicas serve ${name}. Who may connect is up to the tailnet's grants.`,
      ),
    steps: [
      tailnetStep(carrier?.tailnet, at.tailnet),
      {
        ...step("tailscaleService", name, isPublished ? addresses.join(", ") : "Not published", ofName),
        idle: !isPublished,
      },
      ...groupSteps(plan.request.group, hosts, at.group),
      ...destination.steps(at.service),
    ],
    serving,
    applied: obstacle ? (passes(obstacle) === null && isRouted ? null : false) : isRouted,
    replicas: { ready: serving === false ? 0 : replicas.ready, desired: carrier?.replicas.desired ?? 0 },
    placement: live,
    dnsName,
    addresses,
    warnings: compact([
      ...destination.warnings({ addresses, dnsName }),
      ...warningsOn(hosts),
      at.tailnet || at.group ? undefined : carrier?.blocker,
      ...(carrier?.proxy?.warnings ?? []),
    ]),
  };
}
