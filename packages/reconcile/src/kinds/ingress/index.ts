export * from "./conditions.ts";
export { isIngressListed, unservedIngressFinding } from "./health.ts";
export { assessHaIngress } from "./health-on-group.ts";
export { assessStandaloneIngress } from "./health-standalone.ts";
export { ingressKind } from "./kind.ts";
export { type IngressPlan, ingressPlanner, type StandaloneIngressPlan } from "./plan.ts";
export { frozenServeConfig } from "./proxy.ts";
export { haIngressReport, invalidIngress, standaloneIngressReport, withoutOurAddress } from "./status.ts";
