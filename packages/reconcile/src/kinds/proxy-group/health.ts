import { ConditionType } from "../../common/names.ts";
import { hasWarning } from "../../common/status.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import { replicaCountOf } from "../../crds/proxy-group.ts";
import { iptablesWarning } from "../../exposure/egress/iptables.ts";
import { deletionFinding } from "../../health/deletion.ts";
import { deviceTagsFinding } from "../../health/device-tags.ts";
import { type Clock, latest } from "../../health/evidence.ts";
import {
  down,
  type Finding,
  gravest,
  healthy,
  plural,
  quoted,
  unapplied,
  waitingForOperator,
} from "../../health/finding.ts";
import type { GroupDiagnosis, GroupEvidence } from "../../health/group.ts";
import { scaledToZero, summarizeProxy } from "../../health/proxy.ts";
import { classFinding } from "../../health/proxy-class.ts";
import { clusterRefusalFix, provisioningFailed } from "../../health/refusal.ts";
import { conditionOf, isOutdated } from "../../kubernetes/conditions.ts";
import { isDeleting } from "../../kubernetes/objects.ts";
import { authProxyAccount } from "../../proxy/group/api-server.ts";
import { awaitingValidName } from "./api-server/status.ts";
import { groupViolation, lacksAuthAccount } from "./validate.ts";

function blockerOf(
  { group, tailnet, class: wanted, proxy }: GroupEvidence,
  clock: Clock,
): Finding | undefined {
  const { name, creationTimestamp, generation } = group.metadata;
  if (tailnet.unusable) return down(tailnet.unusable);
  const violation = groupViolation(group, wanted.proxyClass);
  if (violation) {
    return down({
      reason: "ProxyGroupInvalid",
      message: `The ProxyGroup "${name}" is invalid: ${quoted(violation)}`,
      fix: "Correct the ProxyGroup, or its ProxyClass.",
    });
  }
  const ofClass = classFinding(wanted);
  if (ofClass) return ofClass;

  const ready = conditionOf(group, ConditionType.groupReady);
  if (lacksAuthAccount(group)) {
    return down(
      {
        reason: "ImpersonationNotAllowed",
        message: `The ProxyGroup "${name}" is in auth mode, but the ServiceAccount ${authProxyAccount} is not installed.`,
        fix: "Set the Helm value apiServerProxyConfig.allowImpersonation to true, or the group's spec.kubeAPIServer.mode to noauth.",
      },
      ready?.lastTransitionTime,
    );
  }
  const hasFailed =
    ready?.status === "False" && ready.reason !== "ProxyGroupCreating" && ready.message !== awaitingValidName;
  if (hasFailed && ready.observedGeneration === generation) {
    if (ready.message.includes("static endpoints") && !clusterRefusalFix(ready.message)) {
      return down(
        {
          reason: "StaticEndpointsUnavailable",
          message: `The ProxyGroup "${name}" lacks static endpoints: ${quoted(ready.message)}`,
          fix: "In the ProxyClass, give staticEndpoints.nodePort a free port for each replica, and a selector that matches nodes with an ExternalIP.",
        },
        ready.lastTransitionTime,
      );
    }
    const failure = provisioningFailed(`the ProxyGroup "${name}"`, ready);
    return ready.reason === "ProxyGroupTailnetUnavailable"
      ? { ...failure, reason: "TailnetUnusable" }
      : failure;
  }
  if (replicaCountOf(group) === 0) return scaledToZero(`Raise spec.replicas of the ProxyGroup "${name}".`);
  return proxy
    ? undefined
    : waitingForOperator(clock, latest(creationTimestamp), `create the proxies of ProxyGroup "${name}"`);
}

/** It is no blocker, since the group's Services are served whether or not its own edit is through. */
function editFinding({ group, changedAt }: GroupEvidence, clock: Clock): Finding | undefined {
  if (!isOutdated(group, ConditionType.groupReady)) return undefined;
  return waitingForOperator(clock, changedAt, `apply the latest spec of ProxyGroup "${group.metadata.name}"`);
}

export function iptablesFinding(group: ProxyGroup | undefined): Finding | undefined {
  if (!group || !hasWarning(group, iptablesWarning)) return undefined;
  return {
    status: "Degraded",
    reason: "IptablesRefusesIPv6",
    message: `The ProxyGroup "${group.metadata.name}" uses iptables, which refuses the rule for one of its IPv6 targets. That can stop every replica.`,
    fix: "Set the variable TS_DEBUG_FIREWALL_MODE to nftables in the group's ProxyClass. This restarts its replicas.",
  };
}

export function diagnoseGroup(evidence: GroupEvidence, clock: Clock): GroupDiagnosis {
  const { group, proxy } = evidence;
  const replicas = summarizeProxy(proxy, replicaCountOf(group));
  if (isDeleting(group)) {
    const verdict = deletionFinding(
      group,
      clock,
      "Check that the operator is running and can use the group's tailnet, where it has devices to remove.",
    );
    return { ...evidence, replicas, verdict };
  }
  const blocker = blockerOf(evidence, clock);
  const verdict =
    gravest([
      unapplied(blocker ?? editFinding(evidence, clock), replicas.serving),
      replicas.finding,
      iptablesFinding(group),
      deviceTagsFinding(group),
    ]) ?? healthy(`${plural(replicas.ready, "replica")} online.`);
  return { ...evidence, blocker, replicas, verdict };
}
