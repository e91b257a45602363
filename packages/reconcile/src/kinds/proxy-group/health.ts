import { reportedFailure } from "../../common/cause.ts";
import { ConditionType } from "../../common/names.ts";
import { hasWarning } from "../../common/status.ts";
import { type ProxyGroup, replicaCountOf } from "../../crds/proxy-group.ts";
import { iptablesWarning } from "../../exposure/egress/iptables.ts";
import { blockerFinding, type Planned } from "../../health/blocker.ts";
import { deletionFinding } from "../../health/deletion.ts";
import { deviceTagsFinding } from "../../health/device-tags.ts";
import { type Clock, latest } from "../../health/evidence.ts";
import {
  degradedIfServing,
  down,
  type Finding,
  healthy,
  mostSevere,
  plural,
  quoted,
  waitingForOperator,
} from "../../health/finding.ts";
import type { GroupDiagnosis } from "../../health/group.ts";
import { scaledToZero, summarizeProxy } from "../../health/proxy.ts";
import { provisioningFinding } from "../../health/refusal.ts";
import { conditionOf, isOutdated } from "../../kubernetes/conditions.ts";
import { authProxyAccount } from "../../proxy/group/api-server.ts";
import type { DesiredGroup, GroupBlocker } from "./plan.ts";
import { describeEndpointsProblem } from "./static-endpoints.ts";

interface GroupEvidence
  extends Pick<GroupDiagnosis, "group" | "tailnet" | "proxy">,
    Planned<DesiredGroup | GroupBlocker> {
  /** When its spec last changed. It is 0 if that was before the console started. */
  changedAt: number;
}

const correctTheGroup = "Correct the ProxyGroup, or its ProxyClass.";

function planFinding({ group, plan, sources }: GroupEvidence): Finding | undefined {
  const subject = `The ProxyGroup "${group.metadata.name}"`;
  const since = conditionOf(group, ConditionType.groupReady)?.lastTransitionTime;
  const invalid = (violation: string) =>
    down({
      reason: "ProxyGroupInvalid",
      message: `${subject} is invalid: ${quoted(violation)}`,
      fix: correctTheGroup,
    });
  if (plan.action !== "blocked") {
    if (!("staticEndpoints" in plan) || !plan.staticEndpoints.problem) return undefined;
    const className = plan.proxyClass?.metadata.name ?? "";
    const problem = describeEndpointsProblem(plan.staticEndpoints.problem, group, className);
    return down({
      reason: "StaticEndpointsUnavailable",
      message: `${subject} lacks static endpoints: ${quoted(problem)}`,
      fix: "In the ProxyClass, give staticEndpoints.nodePort a free port for each replica, and a selector that matches nodes with an ExternalIP.",
      since,
    });
  }
  switch (plan.reason) {
    case "InvalidSpec":
      return invalid(plan.violations.join("; "));
    case "UnsuitableClass":
      return invalid(plan.violation);
    case "AuthAccountMissing":
      return down({
        reason: "ImpersonationNotAllowed",
        message: `${subject} is in auth mode, but the ServiceAccount ${authProxyAccount} is not installed.`,
        fix: "Set the Helm value apiServerProxyConfig.allowImpersonation to true, or the group's spec.kubeAPIServer.mode to noauth.",
        since,
      });
    default:
      return blockerFinding("ProxyGroup", { plan, sources });
  }
}

/** Says what keeps the operator from applying a spec that the plan accepts, if anything does. */
function progressFinding({ group, proxy }: GroupEvidence, clock: Clock): Finding | undefined {
  const { name, creationTimestamp } = group.metadata;
  const subject = `the ProxyGroup "${name}"`;
  const ready = conditionOf(group, ConditionType.groupReady);
  if (ready && !isOutdated(group, ConditionType.groupReady)) {
    const failure = provisioningFinding(subject, ready);
    if (ready.reason === "ProxyGroupCreationFailed") return failure;
    if (ready.reason === "ProxyGroupTailnetUnavailable")
      return failure && { ...failure, reason: "TailnetUnusable" };
    if (reportedFailure(group, ready.type)) return provisioningFinding(subject, ready, correctTheGroup);
  }
  if (replicaCountOf(group) === 0) return scaledToZero(`Raise spec.replicas of ${subject}.`);
  return proxy
    ? undefined
    : waitingForOperator(clock, latest(creationTimestamp), `create the proxies of ${subject}`);
}

/** A pending edit is not a blocker, because the group's Services are served whether or not it has been applied. */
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
  const { group, tailnet, proxy, plan } = evidence;
  const replicas = summarizeProxy(proxy, replicaCountOf(group));
  const known = { group, tailnet, proxy, replicas };
  if (plan.action === "remove") return { ...known, verdict: deletionFinding("ProxyGroup", group, clock) };
  const blocker = planFinding(evidence) ?? progressFinding(evidence, clock);
  const verdict =
    mostSevere([
      degradedIfServing(blocker ?? editFinding(evidence, clock), replicas.serving),
      replicas.finding,
      iptablesFinding(group),
      deviceTagsFinding(group),
    ]) ?? healthy(`${plural(replicas.ready, "replica")} online.`);
  return { ...known, blocker, verdict };
}
