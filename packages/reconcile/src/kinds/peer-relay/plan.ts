import { compact } from "es-toolkit";
import { checkSpec, type PlanInputs, type Planner } from "../../cluster/planner.ts";
import type { Blocked, ClassBlocker, CommonBlocker, DesiredProxies } from "../../proxy/plan.ts";
import type { PeerRelay } from "./crd.ts";
import { peerRelayKind } from "./kind.ts";
import { PeerRelayReason, relayLayout } from "./names.ts";
import { relayConfigSecret, relayStateSecret } from "./secrets.ts";
import { relayStatefulSet } from "./stateful-set.ts";
import { peerRelayViolation } from "./validate.ts";

export interface DesiredRelays extends DesiredProxies {
  /** Why there is no `statefulSet`. The relays that run still follow their load balancers, and no others get one. */
  unreadyClass?: ClassBlocker;
}

export type RelayBlocker = CommonBlocker | Blocked<"InvalidElasticIps", { violation: string }>;

function plan(relay: PeerRelay, inputs: PlanInputs): DesiredRelays | RelayBlocker {
  const { view } = inputs;
  const { settings } = view;
  const violation = peerRelayViolation(relay);
  if (violation?.reason === PeerRelayReason.awsInvalid)
    return { action: "blocked", reason: "InvalidElasticIps", violation: violation.message };

  const layout = relayLayout(relay, settings.namespace);
  const current = view.statefulSetIn(layout);
  const spec = checkSpec(peerRelayKind, relay, inputs, compact([violation?.message]));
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
