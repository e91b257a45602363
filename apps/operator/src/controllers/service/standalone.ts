import { standaloneChildren } from "@taildeck/reconcile/cluster";
import { Finalizer, mergeReports } from "@taildeck/reconcile/common";
import { intentOf, serviceViolations } from "@taildeck/reconcile/exposure";
import {
  deviceAddressReport,
  invalidService,
  provisioned,
  type StandaloneServicePlan,
  serviceKind,
} from "@taildeck/reconcile/kinds/service";
import { hasFinalizer, isDeleting, type Service } from "@taildeck/reconcile/kubernetes";
import {
  blockedConditions,
  replacedSpecNote,
  restorePatch,
  runningCondition,
  serviceParent,
  standaloneConditions,
  standaloneWording,
} from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import { stall } from "../../runtime/controller.ts";
import { done } from "../../runtime/result.ts";
import { type Mode, standaloneModeBasics } from "../exposure/modes.ts";
import { tagsReport } from "../proxies/devices.ts";
import { provisionStandalone, tearDownStandalone } from "../proxies/standalone.ts";
import type { Aliases } from "./alias.ts";

const aliasViolation =
  "spec.externalName still names this Service's own egress proxy; set it to the name to expose";

/** A proxy of its own for one Service, in either direction. */
export function standaloneMode(context: Context, aliases: Aliases): Mode<Service, StandaloneServicePlan> {
  const { view, settings } = context;
  const childrenOf = (service: Service) => standaloneChildren(serviceKind, service, view);

  return {
    ...standaloneModeBasics(serviceKind, context),
    conditionTypes: standaloneConditions,

    isInUse(service) {
      if (childrenOf(service).layout) return true;
      // Egress on a group uses the same finalizer.
      if (intentOf(service, settings).mode === "haEgress") return false;
      return (
        hasFinalizer(service, Finalizer.default) &&
        view.childrenOf(serviceParent(service)).services.length === 0
      );
    },

    async check(pass, plan) {
      if (plan.action === "blocked") {
        if (plan.reason !== "AliasOfOwnProxy")
          return stall(pass, blockedConditions(plan, standaloneWording("Service", invalidService)));
        const { restore } = plan;
        // The patch starts another pass.
        return restore
          ? () => pass.patch(restore).then(() => done)
          : stall(pass, [invalidService([aliasViolation])]);
      }
      return async () => {
        const alias = { service: pass.object, intent: plan.intent, name: plan.layout.name, settings };
        await provisionStandalone(pass, context, plan, replacedSpecNote(alias));
        await aliases.apply(pass, alias);
        pass.report({
          conditions: [provisioned(pass.object, childrenOf(pass.object).replicas[0]?.state, settings)],
        });
        return done;
      };
    },

    tearDown: (pass) =>
      tearDownStandalone(pass, context, serviceKind, async () => {
        const [headless] = childrenOf(pass.object).headless;
        const restore = headless && !isDeleting(pass.object) && restorePatch(pass.object, headless);
        if (restore) await pass.patch(restore);
      }),

    serving(service) {
      const { replicas } = childrenOf(service);
      if (replicas.length === 0) return {};
      return mergeReports(
        { conditions: [runningCondition(replicas)] },
        deviceAddressReport(service, replicas[0]?.state, settings),
        serviceViolations(service).length ? {} : tagsReport(serviceKind, service, replicas, context),
      );
    },
  };
}
