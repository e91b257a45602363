import { Finalizer } from "@taildeck/reconcile/common/names";
import { loadBalancerReport } from "@taildeck/reconcile/exposure/load-balancer";
import { intentOf, type ServiceIntent } from "@taildeck/reconcile/exposure/service-intent";
import { serviceWarnings } from "@taildeck/reconcile/exposure/service-warnings";
import { serviceApplicant } from "@taildeck/reconcile/exposure/tailscale-service/applicant";
import { haServingReport } from "@taildeck/reconcile/exposure/tailscale-service/status";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { serviceParent } from "@taildeck/reconcile/proxy/parent";
import type { Context } from "../../context.ts";
import type { Controller } from "../../runtime/controller.ts";
import { modalController } from "../modes.ts";
import { tailscaleServiceMode } from "../tailscale-service/mode.ts";
import { Aliases } from "./alias.ts";
import { haEgressMode } from "./ha-egress.ts";
import { heldMode } from "./held.ts";
import { standaloneMode } from "./standalone.ts";

export function serviceController(context: Context): Controller<Service> {
  const { cluster, settings } = context;
  const aliases = new Aliases();
  const modal = modalController<Service, ServiceIntent>(context, {
    kind: "Service",
    cache: cluster.services,
    intentOf: (service) => intentOf(service, settings),
    warningsOf: (service, intent) => [...serviceWarnings(service, intent), ...aliases.warningsOf(service)],
    conditionTypesOf: ({ status }) => status?.conditions?.map(({ type }) => type) ?? [],
    withoutAddress: (service) => loadBalancerReport(service, [], settings),
    modes: {
      standalone: standaloneMode(context, aliases),
      haIngress: tailscaleServiceMode(context, {
        kind: "Service",
        finalizer: Finalizer.haService,
        applicantOf: serviceApplicant,
        parentOf: serviceParent,
        serving: haServingReport,
      }),
      haEgress: haEgressMode(context, aliases),
      held: heldMode,
    },
  });

  return {
    ...modal,
    watch(wake) {
      modal.watch?.(wake);
      aliases.watch(wake, cluster.services.list());
    },
  };
}
