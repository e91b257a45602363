import { pausedThrough } from "../brakes/pause.ts";
import { isPodReady } from "../kubernetes/objects.ts";
import { ConditionType } from "../names.ts";
import type { ClassChoice } from "../proxy/class-selection.ts";
import type { Replica } from "../proxy-group/replicas.ts";
import { fails, holds, pending, type ReportedCondition } from "../report.ts";
import type { RelayEndpoint } from "../schemas/peer-relay.ts";
import { missingClassMessage, unreadyClassMessage } from "../standalone/status.ts";
import { PeerRelayReason } from "./names.ts";

const { peerRelayReady } = ConditionType;

export const relayFails = (reason: string, message: string) => fails(peerRelayReady, reason, message);
export const relayFailed = (cause: string) =>
  relayFails(PeerRelayReason.failed, `failed creating PeerRelay: ${cause}`);

/** Nothing for a class that is about to be checked. */
export function relayClassNotReady({
  state,
  name,
}: Exclude<ClassChoice, { state: "ready" }>): ReportedCondition | undefined {
  if (state === "unchecked") return undefined;
  if (state === "paused") return pausedThrough("ProxyClass", name);
  const describe = state === "missing" ? missingClassMessage : unreadyClassMessage;
  return relayFails(PeerRelayReason.classNotReady, describe("PeerRelay", name));
}

/** `replicas` are those that the spec asks for. */
export function relayReadiness(replicas: Replica[], endpoints: RelayEndpoint[]): ReportedCondition {
  const addressed = new Set(endpoints.map(({ replica }) => replica)).size;
  const ready = replicas.filter(({ pod }) => pod && isPodReady(pod)).length;
  const wanted = replicas.length;
  if (addressed < wanted)
    return pending(
      peerRelayReady,
      PeerRelayReason.endpointsPending,
      `${addressed} of ${wanted} replicas have a public IP`,
    );
  if (ready < wanted)
    return pending(peerRelayReady, PeerRelayReason.podsPending, `${ready} of ${wanted} pods are ready`);
  return holds(peerRelayReady, PeerRelayReason.ready);
}
