import { groupPauseScope, type IngressGroupPlan, planOnIngressGroup } from "../../cluster/on-group.ts";
import { checkSpec, type PlanInputs, type Planner } from "../../cluster/planner.ts";
import {
  type DesiredStandalone,
  irrelevantToStandalone,
  planStandalone,
  standaloneChildren,
} from "../../cluster/standalone.ts";
import { hasHandlers, planHandlers, survivingHandlers } from "../../exposure/handlers.ts";
import { intentOfIngress, tlsHostOf } from "../../exposure/ingress-intent.ts";
import { ingressViolations } from "../../exposure/ingress-validation.ts";
import { keyOf } from "../../kubernetes/objects.ts";
import type { Ingress } from "../../kubernetes/types.ts";
import type { Blocked, CommonBlocker, Removal } from "../../proxy/plan.ts";
import { ingressKind } from "./kind.ts";
import { ingressProxy } from "./proxy.ts";

export type StandaloneIngressPlan = { mode: "standalone" } & (
  | DesiredStandalone
  | CommonBlocker
  /** No path leads to a backend, and there is no proxy yet to keep up. */
  | Blocked<"NoBackends">
);

export type IngressPlan = StandaloneIngressPlan | IngressGroupPlan;

function planOwnProxy(ingress: Ingress, inputs: PlanInputs): StandaloneIngressPlan {
  const { view } = inputs;
  const mode = "standalone";
  const spec = checkSpec(ingressKind, ingress, inputs, ingressViolations(ingress, { mode }));
  if (spec.action === "blocked") return { mode, ...spec };

  const { handlers } = planHandlers(ingress, tlsHostOf(ingress), view);
  const { layout, replicas } = standaloneChildren(ingressKind, ingress, view);
  const secret = replicas[0]?.secrets.state;
  const served = secret && view.secretReader.siteOf(secret);
  if (!hasHandlers(handlers) && !served && !(layout && view.statefulSetIn(layout)))
    return { mode, action: "blocked", reason: "NoBackends" };
  const paths = hasHandlers(handlers) ? handlers : survivingHandlers(ingress, served?.handlers ?? {}, view);
  return { mode, ...planStandalone(ingressKind, ingressProxy(ingress, paths), spec, view) };
}

export const ingressPlanner: Planner<Ingress, IngressPlan | Removal> = {
  kind: ingressKind,
  hasOwnProxies: (ingress, settings) => intentOfIngress(ingress, settings).mode === "standalone",
  irrelevantWarnings: (ingress) => irrelevantToStandalone(ingressProxy(ingress, {})),

  plan(ingress, inputs) {
    if (intentOfIngress(ingress, inputs.view.settings).mode === "standalone")
      return planOwnProxy(ingress, inputs);
    const request = inputs.view.requestIn.Ingress(ingress);
    return request ? planOnIngressGroup(request, inputs) : { action: "remove" };
  },

  pauseScopeOf(ingress, view) {
    const intent = intentOfIngress(ingress, view.settings);
    const named = intent.mode === "haIngress" ? [intent.group] : [];
    return groupPauseScope({ kind: "Ingress", holder: keyOf(ingress.metadata) }, named, view);
  },
};
