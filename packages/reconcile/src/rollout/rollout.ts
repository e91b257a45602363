// The limit on restarts. Its whole state is a stamp on each StatefulSet whose restart is under way, so it outlasts the operator.
import { isEqual, minBy, pick } from "es-toolkit";
import { ConditionType, Stamp } from "../common/names.ts";
import { type ReportedCondition, trueCondition } from "../common/report.ts";
import { latest } from "../health/evidence.ts";
import { plural } from "../health/finding.ts";
import { isRollingOut, kubectl, podFault } from "../health/pod.ts";
import { annotationOf, isDeleting, isPodReady } from "../kubernetes/objects.ts";
import type { StatefulSet } from "../kubernetes/types.ts";
import { isRunning } from "../proxy/replica.ts";
import { deviceIdsOf } from "../proxy/state.ts";
import { updatedStatefulSet } from "../proxy/stateful-set.ts";
import { isObserved, isUpToDate, recoveryMs, unreadySince, type Workload } from "../proxy/workload.ts";

/** Each Pod has this long to be scheduled, pull its image and log in. */
export const restartDeadlineMs = 5 * 60_000;

const targetStamps = [Stamp.clusterIp, Stamp.clusterDnsName, Stamp.tailnetIp, Stamp.tailnetFqdn];

export interface Rollout {
  limit: number;
  /** The names of the StatefulSets that have been told to restart, and are not back. */
  restarting: string[];
  /** The first of the restarting StatefulSets that has failed. */
  haltedBy?: StatefulSet;
}

export const restartedAt = (statefulSet: StatefulSet): string | undefined =>
  annotationOf(statefulSet, Stamp.restartedAt);

export function isRestarting({ statefulSet, replicas }: Workload): boolean {
  const isBack =
    isObserved(statefulSet) && replicas.every((each) => isUpToDate(each.pod, statefulSet) && isRunning(each));
  return restartedAt(statefulSet) !== undefined && !isDeleting(statefulSet) && !isBack;
}

function hasFailed({ statefulSet, replicas }: Workload, now: number): boolean {
  const replaced = replicas.filter(({ pod }) => isObserved(statefulSet) && isUpToDate(pod, statefulSet));
  // A crashing container shows no fault for a moment after each start, but its count stays.
  const isFaulty = replaced.some(
    ({ pod, state }) =>
      pod &&
      !isRunning({ pod, state }) &&
      (podFault(pod) || pod.status?.containerStatuses?.some(({ restartCount }) => restartCount > 0)),
  );
  const progressAt = latest(
    restartedAt(statefulSet),
    ...replaced.map(({ pod }) => pod?.metadata.creationTimestamp),
  );
  return isFaulty || now - progressAt > restartDeadlineMs;
}

export function rolloutOf(workloads: Workload[], limit: number, now: number): Rollout {
  const restarting = workloads.filter(isRestarting);
  const failed = restarting.filter((each) => hasFailed(each, now)).map(({ statefulSet }) => statefulSet);
  return {
    limit,
    restarting: restarting.map(({ statefulSet }) => statefulSet.metadata.name),
    haltedBy: minBy(failed, (statefulSet) => latest(restartedAt(statefulSet))),
  };
}

/** How many more proxies may restart now. */
export function restartsAllowed({ limit, restarting, haltedBy }: Rollout): number {
  return haltedBy ? 0 : Math.max(0, limit - restarting.length);
}

export function describeHalt(statefulSet: StatefulSet): string {
  const { name } = statefulSet.metadata;
  return `Restarts have halted, because the proxy ${name} did not come back; ${kubectl(statefulSet, `describe pod ${name}-`)} says why. Revert or mend the change, and they go on by themselves. To go on without that proxy, run ${kubectl(statefulSet, `annotate statefulset ${name} ${Stamp.restartedAt}-`)}.`;
}

/** It names no proxy that is merely ahead, or every step would rewrite the status of all that wait. */
export function waitingCondition({ limit, haltedBy }: Rollout): ReportedCondition {
  const type = ConditionType.restartPending;
  if (haltedBy)
    return { ...trueCondition(type, "RolloutHalted", describeHalt(haltedBy)), event: "RolloutHalted" };
  return trueCondition(
    type,
    "WaitingForTurn",
    `Its proxy runs as it was until its turn to restart, since OPERATOR_MAX_RESTARTS allows ${plural(limit, "restart")} at a time.`,
  );
}

export type RestartPlan =
  /** `desired` has the stamp if it is to have one. */
  | { action: "write"; desired: StatefulSet; takesTurn: boolean }
  /** The wait ends at `until` at the latest. */
  | { action: "wait"; condition: ReportedCondition; until: number };

/** Scaling a proxy, pointing it elsewhere or giving it other rights concerns it alone, and it is of no use until that is done. */
function changesPurpose(current: StatefulSet, desired: StatefulSet): boolean {
  const purposeOf = ({ spec }: StatefulSet) => [
    spec.replicas,
    spec.selector,
    spec.template.spec?.serviceAccountName,
    pick(spec.template.metadata?.annotations ?? {}, targetStamps),
  ];
  return !isEqual(purposeOf(current), purposeOf(desired));
}

export function allReplicasRun({ replicas }: Workload): boolean {
  return replicas.every(isRunning);
}

/** Until when a proxy with a replica down keeps its template, while the limit allows no restart. */
function sparedUntil({ statefulSet, replicas }: Workload, downSince: number): number {
  const serves = replicas.some(isRunning);
  // Kubernetes stops a rollout at an unready Pod. Without one, it would go on to the replicas that serve.
  if (serves && replicas.every(({ pod }) => pod && isPodReady(pod))) return Infinity;
  const hasWorked =
    !isRollingOut(statefulSet) && replicas.some(({ state }) => state && deviceIdsOf(state).length > 0);
  if (!serves && !hasWorked) return 0;
  return Math.min(downSince, ...replicas.map(({ pod }) => unreadySince(pod) ?? Infinity)) + recoveryMs;
}

export interface RestartInput {
  workload: Workload;
  desired: StatefulSet;
  /** What the other proxies are doing. */
  rollout: Rollout;
  now: number;
  /** When the proxy was first seen with a replica down, if it has one. */
  downSince?: number;
}

/** Whether an existing proxy may become `desired` now. */
export function planRestart({ workload, desired, rollout, now, downSince = now }: RestartInput): RestartPlan {
  const { statefulSet, replicas } = workload;
  const write = (stamp: string | undefined, takesTurn = false): RestartPlan => {
    const annotations = { ...desired.metadata.annotations, ...(stamp && { [Stamp.restartedAt]: stamp }) };
    return {
      action: "write",
      desired: { ...desired, metadata: { ...desired.metadata, annotations } },
      takesTurn,
    };
  };
  const wait = (until = Infinity): RestartPlan => ({
    action: "wait",
    condition: waitingCondition(rollout),
    until,
  });
  const { restarts } = updatedStatefulSet(statefulSet, desired);
  const stamp = new Date(now).toISOString();

  // It keeps its turn through further edits, so that a second bad one takes down nothing more.
  if (isRestarting(workload)) return restarts ? write(stamp, true) : write(restartedAt(statefulSet));
  if (!restarts || replicas.length === 0 || changesPurpose(statefulSet, desired)) return write(undefined);
  if (allReplicasRun(workload)) return restartsAllowed(rollout) > 0 ? write(stamp, true) : wait();
  // A proxy that has only just gone down waits too, or a node drain would give it the template that has halted the others.
  const until = sparedUntil(workload, downSince);
  if (restartsAllowed(rollout) === 0 && now < until) return wait(until);
  // For a proxy that was broken before, the new template may be the fix. It gets no stamp, so it cannot halt the others.
  return write(undefined);
}
