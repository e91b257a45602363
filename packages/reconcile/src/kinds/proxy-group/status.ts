import { uniqBy } from "es-toolkit";
import type { Cause } from "../../common/cause.ts";
import { ConditionType } from "../../common/names.ts";
import {
  fails,
  forGeneration,
  pending,
  type Report,
  type ReportedCondition,
  trueCondition,
} from "../../common/report.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import { replicaCountOf } from "../../crds/proxy-group.ts";
import { unreadyClassConditions } from "../../proxy/class-selection.ts";
import { isRunning, type Replica } from "../../proxy/replica.ts";
import type { GroupBlocker } from "./plan.ts";
import { authAccountViolation } from "./validate.ts";

const { groupReady, groupAvailable } = ConditionType;
const creating = "ProxyGroupCreating";

const runningMessage = (running: number, group: ProxyGroup): string =>
  `${running}/${replicaCountOf(group)} ProxyGroup pods running`;

export function groupFails(group: ProxyGroup, reason: string, message: string): ReportedCondition {
  return forGeneration(group, fails(groupReady, reason, message));
}

export function groupBlocked(group: ProxyGroup, blocker: GroupBlocker): ReportedCondition[] {
  const invalid = (violation: string, cause?: Cause) => [
    { ...groupFails(group, "ProxyGroupInvalid", `invalid ProxyGroup spec: ${violation}`), cause },
  ];
  switch (blocker.reason) {
    case "InvalidSpec":
      return invalid(blocker.violations.join());
    case "UnsuitableClass":
      return invalid(blocker.violation);
    case "AuthAccountMissing":
      return invalid(authAccountViolation, { reason: "AuthAccountMissing" });
    case "TailnetUnavailable": {
      const message = `failed to get tailscale client and loginUrl: ${blocker.cause}`;
      return [groupFails(group, "ProxyGroupTailnetUnavailable", message)];
    }
    case "ClassNotReady": {
      const subject = `the ProxyGroup's ProxyClass "${blocker.choice.name}"`;
      return unreadyClassConditions(blocker.choice, {
        missing: groupFails(group, creating, `${subject} does not (yet) exist`),
        invalid: groupFails(group, creating, `${subject} is not yet in a ready state, waiting...`),
      });
    }
  }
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

/** For a group whose children are all written. */
export function groupReadiness(group: ProxyGroup, replicas: Replica[]): ReportedCondition {
  const wanted = replicaCountOf(group);
  const running = replicas.filter((replica) => replica.ordinal < wanted && isRunning(replica)).length;
  const surplus = replicas.filter(({ ordinal }) => ordinal >= wanted).length;
  let condition = trueCondition(groupReady, "ProxyGroupReady");
  if (running < wanted) condition = pending(groupReady, creating, runningMessage(running, group));
  else if (surplus)
    condition = pending(groupReady, creating, `waiting for ${surplus} ProxyGroup pods to shut down`);
  return forGeneration(group, condition);
}
