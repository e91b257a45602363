import { compact } from "es-toolkit";
import { annotationViolations, describeViolations } from "../../class/validate.ts";
import { checkSpec, type PlanInputs, type Planner } from "../../cluster/planner.ts";
import { layoutViolation } from "../../proxy/layout.ts";
import type { Blocked, ClassBlocker, CommonBlocker, DesiredProxies } from "../../proxy/plan.ts";
import { maxReplicas } from "../../proxy/spec.ts";
import type { PeerRelay } from "./crd.ts";
import { peerRelayKind } from "./kind.ts";
import { relayLayout } from "./names.ts";
import { relayConfigSecret, relayStateSecret } from "./secrets.ts";
import { relayStatefulSet } from "./stateful-set.ts";

export interface DesiredRelays extends DesiredProxies {
  /** Why there is no `statefulSet`. The relays that run still follow their load balancers, and no others get one. */
  unreadyClass?: ClassBlocker;
}

export type RelayBlocker = CommonBlocker | Blocked<"InvalidElasticIps", { violation: string }>;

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

/** Why the PeerRelay cannot run, apart from its Elastic IPs. */
function peerRelayViolation(relay: PeerRelay): string | undefined {
  const malformed = annotationViolations("spec.service.annotations", relay.spec.service?.annotations);
  return describeViolations(malformed) || layoutViolation(relay, relayLayout(relay, ""));
}

function plan(relay: PeerRelay, inputs: PlanInputs): DesiredRelays | RelayBlocker {
  const { view } = inputs;
  const { settings } = view;
  const violation = awsViolation(relay);
  if (violation) return { action: "blocked", reason: "InvalidElasticIps", violation };

  const layout = relayLayout(relay, settings.namespace);
  const current = view.statefulSetIn(layout);
  const spec = checkSpec(peerRelayKind, relay, inputs, compact([peerRelayViolation(relay)]));
  if (spec.action === "apply") {
    return {
      ...spec,
      layout,
      statefulSet: relayStatefulSet({ relay, proxyClass: spec.proxyClass, settings, current }),
      ignoresClassConfig: true,
      stateSecret: ({ ordinal }) => relayStateSecret(layout, ordinal),
      spareConfig: (ordinal) => relayConfigSecret(layout, ordinal),
    };
  }
  if (spec.reason !== "ClassNotReady" || !current) return spec;
  const running = { ...layout, wanted: Math.min(layout.wanted, current.spec.replicas ?? 1) };
  const withoutClass = plan(relay, { ...inputs, chooseClass: () => ({ state: "ready" }) });
  if (withoutClass.action === "blocked") return withoutClass;
  return { ...withoutClass, layout: running, keepsSurplus: true, statefulSet: undefined, unreadyClass: spec };
}

export const peerRelayPlanner: Planner<PeerRelay, DesiredRelays | RelayBlocker> = {
  kind: peerRelayKind,
  plan,
  irrelevantWarnings: () => ["CannotForward", "DebugPortOpen", "PriorityClassErased"],
};
