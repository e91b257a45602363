import { fails, pending, type ReportedCondition, trueCondition } from "../../common/report.ts";
import { isPodReady } from "../../kubernetes/objects.ts";
import { unreadyClassConditions } from "../../proxy/class-selection.ts";
import type { Replica } from "../../proxy/replica.ts";
import { missingClassMessage, unreadyClassMessage } from "../../proxy/standalone/status.ts";
import type { RelayEndpoint } from "./crd.ts";
import { peerRelayReady } from "./kind.ts";
import { PeerRelayReason } from "./names.ts";
import type { RelayBlocker } from "./plan.ts";

const relayFails = (reason: string, message: string) => fails(peerRelayReady, reason, message);
export const relayFailed = (cause: string) =>
  relayFails(PeerRelayReason.failed, `failed creating PeerRelay: ${cause}`);

export function relayBlocked(blocker: RelayBlocker): ReportedCondition[] {
  switch (blocker.reason) {
    case "InvalidElasticIps":
      return [relayFails(PeerRelayReason.awsInvalid, blocker.violation)];
    case "InvalidSpec":
      return [relayFails(PeerRelayReason.invalid, `PeerRelay is invalid: ${blocker.violations.join()}`)];
    case "TailnetUnavailable":
      return [relayFails(PeerRelayReason.tailnetUnavailable, blocker.cause)];
    case "ClassNotReady":
      return unreadyClassConditions(blocker.choice, {
        missing: relayFails(
          PeerRelayReason.classNotReady,
          missingClassMessage("PeerRelay", blocker.choice.name),
        ),
        invalid: relayFails(
          PeerRelayReason.classNotReady,
          unreadyClassMessage("PeerRelay", blocker.choice.name),
        ),
      });
  }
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
  return trueCondition(peerRelayReady, PeerRelayReason.ready);
}
