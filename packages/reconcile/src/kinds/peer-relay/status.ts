import { fails, pending, type ReportedCondition, trueCondition } from "../../common/report.ts";
import { isPodReady } from "../../kubernetes/objects.ts";
import { blockedConditions } from "../../proxy/blocked.ts";
import type { Replica } from "../../proxy/replica.ts";
import { missingClassMessage, unreadyClassMessage } from "../../proxy/standalone/status.ts";
import type { RelayEndpoint } from "./crd.ts";
import { peerRelayReady } from "./kind.ts";
import type { RelayBlocker } from "./plan.ts";

const relayFails = (reason: string, message: string) => fails(peerRelayReady, reason, message);
export const relayFailed = (cause: string) =>
  relayFails("PeerRelayCreationFailed", `failed creating PeerRelay: ${cause}`);

export function relayBlocked(blocker: RelayBlocker): ReportedCondition[] {
  if (blocker.reason === "InvalidElasticIps") return [relayFails("AWSConfigInvalid", blocker.violation)];
  return blockedConditions(blocker, {
    invalidSpec: (violations) => relayFails("PeerRelayInvalid", `PeerRelay is invalid: ${violations.join()}`),
    tailnetUnavailable: (cause) => relayFails("TailnetUnavailable", cause),
    missingClass: (name) => relayFails("ProxyClassNotReady", missingClassMessage("PeerRelay", name)),
    invalidClass: (name) => relayFails("ProxyClassNotReady", unreadyClassMessage("PeerRelay", name)),
  });
}

/** `replicas` are those that the spec asks for. */
export function relayReadiness(replicas: Replica[], endpoints: RelayEndpoint[]): ReportedCondition {
  const addressed = new Set(endpoints.map(({ replica }) => replica)).size;
  const ready = replicas.filter(({ pod }) => pod && isPodReady(pod)).length;
  const wanted = replicas.length;
  if (addressed < wanted)
    return pending(peerRelayReady, "EndpointsPending", `${addressed} of ${wanted} replicas have a public IP`);
  if (ready < wanted) return pending(peerRelayReady, "PodsPending", `${ready} of ${wanted} pods are ready`);
  return trueCondition(peerRelayReady, "PeerRelayReady");
}
