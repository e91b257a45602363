import { ConditionType } from "@taildeck/reconcile/common/names";
import { loadBalancerReport } from "@taildeck/reconcile/exposure/load-balancer";
import type { ServiceIntent } from "@taildeck/reconcile/exposure/service-intent";
import { intentOf } from "@taildeck/reconcile/exposure/service-intent";
import { serviceWarnings } from "@taildeck/reconcile/exposure/service-warnings";
import { haServingReport } from "@taildeck/reconcile/exposure/tailscale-service/status";
import { serviceKind } from "@taildeck/reconcile/kinds/service/kind";
import type { InvalidModePlan, ServicePlan } from "@taildeck/reconcile/kinds/service/plan";
import { servicePlanner } from "@taildeck/reconcile/kinds/service/plan";
import { invalidService } from "@taildeck/reconcile/kinds/service/status";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import type { Context } from "../../runtime/context.ts";
import type { Controller } from "../../runtime/controller.ts";
import { stall } from "../../runtime/controller.ts";
import type { Mode } from "../exposure/modes.ts";
import { modalController } from "../exposure/modes.ts";
import { ingressGroupMode } from "../exposure/on-ingress-group.ts";
import { Aliases } from "./alias.ts";
import { haEgressMode } from "./on-egress-group.ts";
import { standaloneMode } from "./standalone.ts";

/** This mode takes a Service whose request no other mode can serve. It reports why, and leaves whatever runs alone. */
const invalidMode: Mode<Service, InvalidModePlan> = {
  conditionTypes: [ConditionType.proxyReady],
  isInUse: () => false,
  tearDown: async () => true,
  check: async (pass, { violations }) => stall(pass, [invalidService(violations)]),
};

export function serviceController(context: Context): Controller<Service> {
  const { cluster, settings } = context;
  const aliases = new Aliases();
  return modalController<Service, ServicePlan, ServiceIntent>(context, {
    planner: servicePlanner,
    name: serviceKind.name,
    intentOf: (service) => intentOf(service, settings),
    warningsOf: (service, intent) => [...serviceWarnings(service, intent), ...aliases.warningsOf(service)],
    conditionTypesOf: ({ status }) => status?.conditions?.map(({ type }) => type) ?? [],
    withoutAddress: (service) => loadBalancerReport(service, [], settings),
    watches: (enqueue) => aliases.watch(enqueue, cluster.services.list()),
    modes: {
      standalone: standaloneMode(context, aliases),
      haIngress: ingressGroupMode(context, { kind: serviceKind, serving: haServingReport }),
      haEgress: haEgressMode(context, aliases),
      invalid: invalidMode,
    },
  });
}
