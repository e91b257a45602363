import { ConditionType } from "../../common/names.ts";
import { fails, pending, type ReportedCondition, trueCondition } from "../../common/report.ts";
import type { BlockerWording } from "../blocked.ts";
import { isRunning, type Replica } from "../replica.ts";

const { proxyReady, proxyRunning, deviceTags } = ConditionType;

export const standaloneConditions = [proxyReady, proxyRunning, deviceTags];

export const proxyCreated = trueCondition(proxyReady, "ProxyCreated");

export function proxyFailed(cause: string): ReportedCondition {
  return fails(proxyReady, "ProxyFailed", `failed to provision: ${cause}`);
}

export function missingClassMessage(kind: string, name: string): string {
  return `error verifying ProxyClass for ${kind}: error getting ProxyClass ${name}: ProxyClass.tailscale.com "${name}" not found`;
}

export function unreadyClassMessage(kind: string, name: string): string {
  return `ProxyClass ${name} specified for the ${kind}, but is not (yet) Ready, waiting..`;
}

export const standaloneWording = (
  kind: string,
  invalidSpec: BlockerWording["invalidSpec"],
): BlockerWording => ({
  invalidSpec,
  tailnetUnavailable: proxyFailed,
  missingClass: (name) => fails(proxyReady, "ProxyFailed", missingClassMessage(kind, name)),
  invalidClass: (name) => fails(proxyReady, "ProxyPending", unreadyClassMessage(kind, name)),
});

/** Whether the replicas are on the tailnet, whatever has become of the latest spec. */
export function runningCondition(replicas: (Replica & { podKey: string })[]): ReportedCondition {
  const late = replicas.find((replica) => !isRunning(replica));
  if (late)
    return pending(proxyRunning, "ProxyNotRunning", `waiting for Pod ${late.podKey} to start and log in`);
  if (replicas.length === 0) return pending(proxyRunning, "NoReplicas", "spec.replicas is 0");
  return trueCondition(
    proxyRunning,
    "ProxyRunning",
    `on the tailnet as ${replicas.map(({ state }) => state?.fqdn ?? state?.profile?.dnsName).join(", ")}`,
  );
}
