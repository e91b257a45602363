import { ConditionType } from "@taildeck/reconcile/common";
import {
  haServingReport,
  intentOf,
  loadBalancerReport,
  type ServiceIntent,
  serviceWarnings,
} from "@taildeck/reconcile/exposure";
import {
  type InvalidModePlan,
  invalidService,
  type ServicePlan,
  serviceKind,
  servicePlanner,
} from "@taildeck/reconcile/kinds/service";
import type { Service } from "@taildeck/reconcile/kubernetes";
import type { Context } from "../../runtime/context.ts";
import { type Controller, stall } from "../../runtime/controller.ts";
import { type Mode, modalController } from "../exposure/modes.ts";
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
