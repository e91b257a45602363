import { sortBy } from "es-toolkit";
import type { Cause } from "../../../common/cause.ts";
import { ConditionType } from "../../../common/names.ts";
import {
  fails,
  forGeneration,
  pending,
  type Report,
  type ReportedCondition,
  trueCondition,
} from "../../../common/report.ts";
import { type ProxyGroup, replicaCountOf } from "../../../crds/proxy-group.ts";
import { describeRefusal, machineCause, machineRemedy } from "../../../exposure/tailscale-service/status.ts";
import type { Verdict } from "../../../kubernetes/conditions.ts";
import { apiServerName } from "../../../proxy/group/api-server.ts";
import { isAdvertising } from "../../../proxy/group/replicas.ts";
import { liveClaimsOf, type ServingView } from "./serving.ts";

export const apiServerValid = "KubeAPIServerProxyValid";
const apiServerConfigured = "KubeAPIServerProxyConfigured";
/** The first release set this condition on kube-apiserver groups. It is only ever removed. */
const groupSupported = "ProxyGroupSupported";

export function validName(group: ProxyGroup): ReportedCondition {
  return forGeneration(group, trueCondition(apiServerValid, "KubeAPIServerProxyValid"));
}

function invalidName(group: ProxyGroup, message: string, cause: Cause): ReportedCondition {
  const invalid = fails(apiServerValid, "KubeAPIServerProxyInvalid", message, "InvalidTailscaleService");
  return forGeneration(group, { ...invalid, cause });
}

export function refusedName(group: ProxyGroup, answer: string): ReportedCondition {
  const message = describeRefusal(apiServerName(group), answer);
  return invalidName(group, message, { reason: "ControlRefused", message: answer });
}

export function takenName(
  group: ProxyGroup,
  cause: string,
  remedy = "delete that Tailscale Service if nothing uses it",
): ReportedCondition {
  const message = `error ensuring exclusive ownership of Tailscale Service ${apiServerName(group)}: ${cause}. Choose another name in spec.kubeAPIServer.hostname, or ${remedy}`;
  return invalidName(group, message, { reason: "NameTaken", message: cause });
}

export function nameOfMachine(group: ProxyGroup): ReportedCondition {
  return { ...takenName(group, machineCause, machineRemedy), cause: { reason: "NameOfMachine" } };
}

/** The name that the tailnet reaches now, which is an earlier one until a rename is through. */
function servedNow(group: ProxyGroup, view: ServingView) {
  const replicas = view.replicas(group);
  const served = liveClaimsOf(group, view)
    .map((claim) => ({ ...claim, count: replicas.filter((each) => isAdvertising(each, claim.name)).length }))
    .filter(({ count }) => count > 0);
  return sortBy(served, [({ name }) => (name === apiServerName(group) ? 0 : 1)])[0];
}

export function apiServerReport(group: ProxyGroup, view: ServingView): Report {
  const served = servedNow(group, view);
  const message = `${served?.count ?? 0}/${replicaCountOf(group)} proxy backends ready and advertising`;
  const configured = served
    ? trueCondition(apiServerConfigured, "KubeAPIServerProxyConfigured", message)
    : pending(apiServerConfigured, "KubeAPIServerProxyNoBackends", message);
  return {
    conditions: [forGeneration(group, configured)],
    clear: [groupSupported],
    status: { url: served?.domain ? `https://${served.domain}` : null },
  };
}

/** What keeps a group whose replicas all run from being ready, if anything does. */
export function awaitedName(
  group: ProxyGroup,
  valid: Verdict | undefined,
  view: ServingView,
): ReportedCondition | undefined {
  const waiting = (reason: string, message: string) => pending(ConditionType.groupReady, reason, message);
  if (valid?.status !== "True" || valid.observedGeneration !== group.metadata.generation)
    return waiting("ProxyGroupInvalid", "waiting for config in spec.kubeAPIServer to be marked valid");
  if (servedNow(group, view)?.name === apiServerName(group)) return undefined;
  return waiting(
    "ProxyGroupCreating",
    "waiting for proxies to start advertising the kube-apiserver proxy's hostname",
  );
}
