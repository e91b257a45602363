import { ConditionType } from "../../common/names.ts";
import { fails, holds, pending, type ReportedCondition } from "../../common/report.ts";
import type { RelayEndpoint } from "../../crds/peer-relay.ts";
import { isPodReady } from "../../kubernetes/objects.ts";
import { type UnreadyClass, unreadyClassConditions } from "../../proxy/class-selection.ts";
import type { Replica } from "../../proxy/replica.ts";
import { missingClassMessage, unreadyClassMessage } from "../../proxy/standalone/status.ts";
import { PeerRelayReason } from "./names.ts";

const { peerRelayReady } = ConditionType;

export const relayFails = (reason: string, message: string) => fails(peerRelayReady, reason, message);
export const relayFailed = (cause: string) =>
  relayFails(PeerRelayReason.failed, `failed creating PeerRelay: ${cause}`);

export function relayClassNotReady(choice: UnreadyClass): ReportedCondition | undefined {
  const [condition] = unreadyClassConditions(choice, {
    missing: relayFails(PeerRelayReason.classNotReady, missingClassMessage("PeerRelay", choice.name)),
    invalid: relayFails(PeerRelayReason.classNotReady, unreadyClassMessage("PeerRelay", choice.name)),
  });
  return condition;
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
