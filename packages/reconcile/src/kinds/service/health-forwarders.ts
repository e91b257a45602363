// Checks whether one replica of an egress ProxyGroup carries one Service.

import { Annotation } from "../../common/names.ts";
import { outdatedAddressesOf, progressOf } from "../../exposure/egress/replicas.ts";
import { isInEverySlice } from "../../exposure/egress/slices.ts";
import { routeNotApplied } from "../../exposure/health/hosts.ts";
import { type Clock, postdates, type TailnetEvidence } from "../../health/evidence.ts";
import {
  down,
  type Finding,
  listed,
  passes,
  unconfirmed,
  waiting,
  waitingForOperator,
} from "../../health/finding.ts";
import { kubectl } from "../../health/pod.ts";
import type { ReplicaDiagnosis } from "../../health/proxy.ts";
import type { EndpointSlice, Service, StatefulSet } from "../../kubernetes/types.ts";
import { describeTarget, type Entry } from "../../proxy/formats/egress-entries.ts";
import { dnsSuffixOf } from "../../proxy/group/replicas.ts";

export interface Forwarders {
  statefulSet: StatefulSet;
  tailnet: TailnetEvidence;
  backing: Service;
  entry: Entry;
  slices: EndpointSlice[];
  changedAt: number;
}

const lookUpAgain = (statefulSet: StatefulSet): string =>
  `have the proxies look it up again: ${kubectl(statefulSet, `delete pod ${statefulSet.metadata.name}-0`)}, and so on for each replica`;

/** The proxies cannot tell a wrong name from a hidden one, but the tailnet's lists can. */
export function unresolvedFinding({ statefulSet, tailnet, entry }: Forwarders, who: string): Finding {
  const name = describeTarget(entry.tailnetTarget);
  const { devices, services } = tailnet;
  const symptom = `${who} can find no address for ${name}`;
  const isListed =
    devices?.value?.byAddress.has(name) || services?.value?.byName.has(`svc:${name.split(".")[0]}`);
  const retry = lookUpAgain(statefulSet);
  const reason = "TargetNotResolved";
  if (isListed) {
    return down({
      reason,
      message: `${symptom}, although the tailnet lists it. Most likely the tailnet policy hides it from the group.`,
      fix: `Grant the ProxyGroup's tags access to the target. A Tailscale Service also needs a host. Then ${retry}.`,
    });
  }
  const isAbsent = devices?.value && services?.value;
  return down({
    reason,
    message: isAbsent ? `${symptom}, and the tailnet lists nothing of that name.` : `${symptom}.`,
    fix: `Compare the annotation ${Annotation.tailnetFqdn} with the target's full name under Machines in Tailscale's admin console. If it is right, grant the ProxyGroup's tags access to the target, and ${retry}.`,
  });
}

/**
 * Where the replica still forwards to, although the tailnet lists the target's name elsewhere. Only names in the replica's
 * own domain are judged, since a device that another tailnet shares may be listed at an address that the replica does not use.
 */
export function formerAddressesOf(
  replica: ReplicaDiagnosis,
  entry: Entry,
  { devices, services }: TailnetEvidence,
): string[] {
  const name = describeTarget(entry.tailnetTarget).toLowerCase();
  if (!name.endsWith(`.${dnsSuffixOf([replica])}`)) return [];
  const service = services?.value?.byName.get(`svc:${name.split(".")[0]}`);
  const addresses = service?.addrs ?? devices?.value?.byAddress.get(name)?.addresses ?? [];
  return outdatedAddressesOf(replica, entry, addresses);
}

export function movedTargetFinding(
  replica: ReplicaDiagnosis,
  { statefulSet, tailnet, entry, changedAt }: Forwarders,
  clock: Clock,
): Finding | undefined {
  const former = formerAddressesOf(replica, entry, tailnet);
  if (former.length === 0) return undefined;
  const name = describeTarget(entry.tailnetTarget);
  // The replica may know of a move that the console's readings do not show yet.
  for (const source of ["services", "devices"] as const) {
    const reading = tailnet[source];
    if (reading?.value && !postdates(reading, changedAt))
      return unconfirmed(clock, changedAt, reading, source, `${name} is at ${listed(former)}`);
  }
  const message = `Pod ${replica.name} still forwards to ${listed(former)}, but ${name} has moved to another address.`;
  return waiting(clock, changedAt, {
    reason: "TargetMoved",
    message: `${message} It looks the name up again when the group's ConfigMap next changes.`,
    stuck: { message },
    fix: `Check that the operator is running, or ${lookUpAgain(statefulSet)}.`,
  });
}

export function forwarderFinding(
  replica: ReplicaDiagnosis,
  forwarders: Forwarders,
  clock: Clock,
): Finding | undefined {
  if (passes(replica.finding) === false) return replica.finding;
  const { statefulSet, backing, entry, slices, changedAt } = forwarders;
  const pod = `Pod ${replica.name}`;
  const progress = progressOf(replica, entry);
  const name = describeTarget(entry.tailnetTarget);
  if (progress === "behind") return routeNotApplied(replica, { statefulSet, name, changedAt }, clock);
  if (progress === "unresolved") return unresolvedFinding(forwarders, pod);
  const moved = movedTargetFinding(replica, forwarders, clock);
  if (moved) return moved;
  return isInEverySlice(replica, backing, slices)
    ? replica.finding
    : waitingForOperator(clock, changedAt, `add ${pod} to the EndpointSlices of ${backing.metadata.name}`);
}
