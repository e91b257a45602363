// Whether one replica of an egress ProxyGroup carries one Service.

import { describeTarget, type Entry } from "../ha-egress/entries.ts";
import { progressOf } from "../ha-egress/replicas.ts";
import { isInEverySlice } from "../ha-egress/slices.ts";
import type { EndpointSlice, Service, StatefulSet } from "../kubernetes/types.ts";
import { Annotation } from "../names.ts";
import type { Clock, TailnetEvidence } from "./evidence.ts";
import { down, type Finding, passes, waitingForOperator } from "./finding.ts";
import { routeNotApplied } from "./hosts.ts";
import { kubectl } from "./pod.ts";
import type { ReplicaDiagnosis } from "./proxy.ts";

export interface Forwarders {
  statefulSet: StatefulSet;
  tailnet: TailnetEvidence;
  relay: Service;
  entry: Entry;
  slices: EndpointSlice[];
  changedAt: number;
}

/** The proxies cannot tell a wrong name from a hidden one, but the tailnet's lists can. */
export function unresolvedFinding({ statefulSet, tailnet, entry }: Forwarders, who: string): Finding {
  const name = describeTarget(entry.tailnetTarget);
  const { devices, services } = tailnet;
  const symptom = `${who} can find no address for ${name}`;
  const isListed =
    devices?.value?.byAddress.has(name) || services?.value?.byName.has(`svc:${name.split(".")[0]}`);
  const retry = `have the proxies look it up again: ${kubectl(statefulSet, `delete pod ${statefulSet.metadata.name}-0`)}, and so on for each replica`;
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

export function forwarderFinding(
  replica: ReplicaDiagnosis,
  forwarders: Forwarders,
  clock: Clock,
): Finding | undefined {
  if (passes(replica.finding) === false) return replica.finding;
  const { statefulSet, relay, entry, slices, changedAt } = forwarders;
  const pod = `Pod ${replica.name}`;
  const progress = progressOf(replica, entry);
  if (progress === "behind")
    return routeNotApplied(
      replica,
      { statefulSet, name: describeTarget(entry.tailnetTarget), changedAt },
      clock,
    );
  if (progress === "unresolved") return unresolvedFinding(forwarders, pod);
  return isInEverySlice(replica, relay, slices)
    ? replica.finding
    : waitingForOperator(clock, changedAt, `add ${pod} to the EndpointSlices of ${relay.metadata.name}`);
}
