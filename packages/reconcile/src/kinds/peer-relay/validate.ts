import { annotationViolations, describeViolations } from "../../class/validate.ts";
import { layoutViolation } from "../../proxy/layout.ts";
import { maxReplicas } from "../../proxy/spec.ts";
import type { PeerRelay } from "./crd.ts";
import { peerRelayKind } from "./kind.ts";
import { PeerRelayReason, relayLayout } from "./names.ts";

function awsViolation(relay: PeerRelay): string | undefined {
  const replicas = peerRelayKind.replicasOf(relay);
  const allocations = relay.spec.aws?.elasticIPs.map(({ allocationID }) => allocationID);
  if (allocations && allocations.length < replicas)
    return `spec.aws.elasticIPs has ${allocations.length} entries but spec.replicas is ${replicas}`;
  const repeated = allocations
    ?.slice(0, Math.min(replicas, maxReplicas))
    .find((id, at) => allocations.indexOf(id) < at);
  return (
    repeated && `spec.aws.elasticIPs lists ${repeated} twice, but an address serves only one load balancer`
  );
}

/** Why the PeerRelay cannot run, if it cannot. */
export function peerRelayViolation(relay: PeerRelay): { reason: string; message: string } | undefined {
  const aws = awsViolation(relay);
  if (aws) return { reason: PeerRelayReason.awsInvalid, message: aws };
  const other =
    describeViolations(annotationViolations("spec.service.annotations", relay.spec.service?.annotations)) ||
    layoutViolation(relay, relayLayout(relay, ""));
  return other ? { reason: PeerRelayReason.invalid, message: other } : undefined;
}
