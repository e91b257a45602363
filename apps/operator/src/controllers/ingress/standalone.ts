import { standaloneChildren } from "@taildeck/reconcile/cluster";
import { ConditionType, Finalizer } from "@taildeck/reconcile/common";
import { ingressClassProblem, planHandlers, tlsHostOf } from "@taildeck/reconcile/exposure";
import {
  frozenServeConfig,
  ingressKind,
  invalidIngress,
  type StandaloneIngressPlan,
  standaloneIngressReport,
} from "@taildeck/reconcile/kinds/ingress";
import { hasFinalizer, type Ingress, textOf, toBase64 } from "@taildeck/reconcile/kubernetes";
import {
  blockedConditions,
  proxyCreated,
  serveConfigKey,
  standaloneConditions,
  standaloneWording,
} from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import { stall } from "../../runtime/controller.ts";
import { done, stalled } from "../../runtime/result.ts";
import { type Mode, standaloneModeBasics } from "../exposure/modes.ts";
import { tagsReport } from "../proxies/devices.ts";
import { provisionStandalone, tearDownStandalone } from "../proxies/standalone.ts";

/** A proxy of its own for one Ingress. */
export function standaloneIngressMode(context: Context): Mode<Ingress, StandaloneIngressPlan> {
  const { cluster, settings, view } = context;
  const childrenOf = (ingress: Ingress) => standaloneChildren(ingressKind, ingress, view);

  return {
    ...standaloneModeBasics(ingressKind, context),
    conditionTypes: [...standaloneConditions, ConditionType.https],
    isInUse: (ingress) =>
      hasFinalizer(ingress, Finalizer.default) || childrenOf(ingress).layout !== undefined,
    tearDown: (pass) => tearDownStandalone(pass, context, ingressKind),

    async whileBlocked(pass) {
      const secret = childrenOf(pass.object).replicas[0]?.secrets.state;
      const config = frozenServeConfig(pass.object, textOf(secret?.data, serveConfigKey), view);
      if (secret && config)
        await pass.ensure(cluster.secrets, {
          metadata: secret.metadata,
          data: { [serveConfigKey]: toBase64(config) },
        });
    },

    async check(pass, plan) {
      const ingress = pass.object;
      const { warnings } = planHandlers(ingress, tlsHostOf(ingress), view);
      const { ingressClassName } = settings;
      const message = ingressClassProblem(ingressClassName, cluster.ingressClasses.get(ingressClassName));
      pass.report({
        warnings: message ? [...warnings, { reason: "InvalidIngressClass", message }] : warnings,
      });

      if (plan.action === "blocked") {
        if (plan.reason !== "NoBackends")
          return stall(pass, blockedConditions(plan, standaloneWording("Ingress", invalidIngress)));
        pass.report({ clear: [ConditionType.proxyReady] });
        return stalled;
      }
      return async () => {
        await provisionStandalone(pass, context, plan);
        pass.report({ conditions: [proxyCreated] });
        pass.report(tagsReport(ingressKind, ingress, childrenOf(ingress).replicas, context));
        return done;
      };
    },

    serving(ingress) {
      const [replica] = childrenOf(ingress).replicas;
      return replica ? standaloneIngressReport(ingress, replica.state) : {};
    },
  };
}
