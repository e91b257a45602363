import { ConditionType } from "../../common/names.ts";
import { fails, holds, pending, type ReportedCondition } from "../../common/report.ts";
import { type UnreadyClass, unreadyClassConditions } from "../class-selection.ts";
import { isRunning, type Replica } from "../replica.ts";

const { proxyReady, proxyRunning, deviceTags } = ConditionType;

export const standaloneConditions = [proxyReady, proxyRunning, deviceTags];

export const proxyCreated = holds(proxyReady, "ProxyCreated");

export function proxyFailed(message: string): ReportedCondition {
  return fails(proxyReady, "ProxyFailed", message);
}

export function missingClassMessage(kind: string, name: string): string {
  return `error verifying ProxyClass for ${kind}: error getting ProxyClass ${name}: ProxyClass.tailscale.com "${name}" not found`;
}

export function unreadyClassMessage(kind: string, name: string): string {
  return `ProxyClass ${name} specified for the ${kind}, but is not (yet) Ready, waiting..`;
}

export function classNotReady(kind: string, choice: UnreadyClass): ReportedCondition[] {
  return unreadyClassConditions(choice, {
    missing: proxyFailed(missingClassMessage(kind, choice.name)),
    invalid: fails(proxyReady, "ProxyPending", unreadyClassMessage(kind, choice.name)),
  });
}

/** Whether the replicas are on the tailnet, whatever has become of the latest spec. */
export function runningCondition(replicas: (Replica & { podKey: string })[]): ReportedCondition {
  const late = replicas.find((replica) => !isRunning(replica));
  if (late)
    return pending(proxyRunning, "ProxyNotRunning", `waiting for Pod ${late.podKey} to start and log in`);
  if (replicas.length === 0) return pending(proxyRunning, "NoReplicas", "spec.replicas is 0");
  return holds(
    proxyRunning,
    "ProxyRunning",
    `on the tailnet as ${replicas.map(({ state }) => state?.fqdn ?? state?.profile?.dnsName).join(", ")}`,
  );
}
