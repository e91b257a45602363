import { uniqBy } from "es-toolkit";
import { ConditionType } from "../../common/names.ts";
import {
  fails,
  forGeneration,
  holds,
  pending,
  type Report,
  type ReportedCondition,
} from "../../common/report.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import { type UnreadyClass, unreadyClassConditions } from "../../proxy/class-selection.ts";
import { replicaCountOf } from "../../proxy/group/names.ts";
import { isRunning, type Replica } from "../../proxy/replica.ts";

const { groupReady, groupAvailable } = ConditionType;
const creating = "ProxyGroupCreating";

const runningMessage = (running: number, group: ProxyGroup): string =>
  `${running}/${replicaCountOf(group)} ProxyGroup pods running`;

export function groupFails(group: ProxyGroup, reason: string, message: string): ReportedCondition {
  return forGeneration(group, fails(groupReady, reason, message));
}

export function groupClassNotReady(group: ProxyGroup, choice: UnreadyClass): ReportedCondition[] {
  const fault = (problem: string) =>
    groupFails(group, creating, `the ProxyGroup's ProxyClass "${choice.name}" ${problem}`);
  return unreadyClassConditions(choice, {
    missing: fault("does not (yet) exist"),
    invalid: fault("is not yet in a ready state, waiting..."),
  });
}

/** What the replicas are doing, whatever has become of the latest spec. */
export function availabilityReport(group: ProxyGroup, replicas: Replica[]): Report {
  const running = replicas.filter(isRunning);
  const message = runningMessage(running.length, group);
  const reason = running.length === replicaCountOf(group) ? "ProxyGroupAvailable" : creating;
  const devices = running.map(({ state, config }) => ({
    hostname: state?.fqdn?.split(".")[0],
    tailnetIPs: state?.addresses,
    staticEndpoints: config?.staticEndpoints?.length ? config.staticEndpoints : undefined,
  }));
  return {
    conditions: [
      running.length ? holds(groupAvailable, reason, message) : pending(groupAvailable, creating, message),
    ],
    // The CRD refuses a status that lists a hostname twice.
    status: { devices: uniqBy(devices, ({ hostname }) => hostname) },
  };
}

/** For a group whose children are all written. */
export function readiness(group: ProxyGroup, replicas: Replica[]): ReportedCondition {
  const wanted = replicaCountOf(group);
  const running = replicas.filter((replica) => replica.ordinal < wanted && isRunning(replica)).length;
  const surplus = replicas.filter(({ ordinal }) => ordinal >= wanted).length;
  let condition = holds(groupReady, "ProxyGroupReady");
  if (running < wanted) condition = pending(groupReady, creating, runningMessage(running, group));
  else if (surplus)
    condition = pending(groupReady, creating, `waiting for ${surplus} ProxyGroup pods to shut down`);
  return forGeneration(group, condition);
}
