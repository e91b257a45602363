import { uniqBy } from "es-toolkit";
import { ConditionType } from "../../common/names.ts";
import { fails, pending, type Report, type ReportedCondition, trueCondition } from "../../common/report.ts";
import { type ProxyGroup, replicaCountOf } from "../../crds/proxy-group.ts";
import { blockedConditions } from "../../proxy/blocked.ts";
import { isRunning, type Replica } from "../../proxy/replica.ts";
import type { GroupBlocker } from "./plan.ts";
import { authAccountViolation } from "./validate.ts";

const { groupReady, groupAvailable } = ConditionType;
const creating = "ProxyGroupCreating";

const runningMessage = (running: number, group: ProxyGroup): string =>
  `${running}/${replicaCountOf(group)} ProxyGroup pods running`;

export function groupFails(reason: string, message: string): ReportedCondition {
  return fails(groupReady, reason, message);
}

export function groupBlocked(blocker: GroupBlocker): ReportedCondition[] {
  const invalid = (violation: string) =>
    groupFails("ProxyGroupInvalid", `invalid ProxyGroup spec: ${violation}`);
  const waiting = (name: string, why: string) =>
    groupFails(creating, `the ProxyGroup's ProxyClass "${name}" ${why}`);
  if (blocker.reason === "UnsuitableClass") return [invalid(blocker.violation)];
  if (blocker.reason === "AuthAccountMissing")
    return [{ ...invalid(authAccountViolation), cause: { reason: "AuthAccountMissing" } }];
  return blockedConditions(blocker, {
    invalidSpec: (violations) => invalid(violations.join()),
    tailnetUnavailable: (cause) =>
      groupFails("ProxyGroupTailnetUnavailable", `failed to get tailscale client and loginUrl: ${cause}`),
    missingClass: (name) => waiting(name, "does not (yet) exist"),
    invalidClass: (name) => waiting(name, "is not yet in a ready state, waiting..."),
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
      running.length
        ? trueCondition(groupAvailable, reason, message)
        : pending(groupAvailable, creating, message),
    ],
    // The CRD refuses a status that lists a hostname twice.
    status: { devices: uniqBy(devices, ({ hostname }) => hostname) },
  };
}

/** Whether the group is ready, given that all its children have been written. */
export function groupReadiness(group: ProxyGroup, replicas: Replica[]): ReportedCondition {
  const wanted = replicaCountOf(group);
  const running = replicas.filter((replica) => replica.ordinal < wanted && isRunning(replica)).length;
  const surplus = replicas.filter(({ ordinal }) => ordinal >= wanted).length;
  if (running < wanted) return pending(groupReady, creating, runningMessage(running, group));
  if (surplus) return pending(groupReady, creating, `waiting for ${surplus} ProxyGroup pods to shut down`);
  return trueCondition(groupReady, "ProxyGroupReady");
}
