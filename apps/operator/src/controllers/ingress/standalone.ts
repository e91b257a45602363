import { ConditionType, defaultTailnet, Finalizer } from "@taildeck/reconcile/common/names";
import { hasHandlers, planHandlers, survivingHandlers } from "@taildeck/reconcile/exposure/handlers";
import { type IngressIntent, intentOfIngress, tlsHostOf } from "@taildeck/reconcile/exposure/ingress-intent";
import { ingressClassProblem, ingressViolations } from "@taildeck/reconcile/exposure/ingress-validation";
import { frozenServeConfig, ingressProxy } from "@taildeck/reconcile/kinds/ingress/proxy";
import { invalidIngress, standaloneIngressReport } from "@taildeck/reconcile/kinds/ingress/status";
import { hasFinalizer, textOf, toBase64 } from "@taildeck/reconcile/kubernetes/objects";
import type { Ingress } from "@taildeck/reconcile/kubernetes/types";
import { classNameOfParent } from "@taildeck/reconcile/proxy/class-selection";
import { parseStandaloneSite } from "@taildeck/reconcile/proxy/formats/serve-config";
import { ingressParent } from "@taildeck/reconcile/proxy/parent";
import { serveConfigKey } from "@taildeck/reconcile/proxy/standalone/stateful-set";
import {
  classNotReady,
  proxyCreated,
  proxyFailed,
  standaloneConditions,
} from "@taildeck/reconcile/proxy/standalone/status";
import type { Context } from "../../context.ts";
import type { Mode } from "../modes.ts";
import { StandaloneProxies } from "../standalone-proxies.ts";

/** A proxy of its own for one Ingress. */
export function standaloneIngressMode(context: Context): Mode<Ingress, IngressIntent> {
  const { cluster, settings, tailnets, view } = context;
  const proxies = new StandaloneProxies<Ingress>(context, {
    cache: cluster.ingresses,
    parentOf: ingressParent,
    classNameOf: (ingress) =>
      intentOfIngress(ingress, settings).mode === "standalone"
        ? classNameOfParent(ingress, settings)
        : undefined,
  });

  return {
    conditionTypes: [...standaloneConditions, ConditionType.https],
    watch: (wake) => proxies.watch(wake),
    tailnetsOf: () => [defaultTailnet],
    afterVanishing: (key, writer) => proxies.stopOrphan(key, writer),
    failure: (cause) => ({ conditions: [proxyFailed(`failed to provision: ${cause}`)] }),
    isInUse: (ingress) =>
      hasFinalizer(ingress, Finalizer.default) || proxies.childrenOf(ingress).name !== undefined,
    tearDown: (pass) => proxies.tearDown(pass, defaultTailnet),

    async whileHeld(pass) {
      const secret = proxies.replicasOf(pass.object)[0]?.secrets.state;
      const config = frozenServeConfig(pass.object, textOf(secret?.data, serveConfigKey), view);
      if (secret && config)
        await pass.ensure(cluster.secrets, {
          metadata: secret.metadata,
          data: { [serveConfigKey]: toBase64(config) },
        });
    },

    async prepare(pass, intent) {
      const ingress = pass.object;
      const { handlers, warnings } = planHandlers(ingress, tlsHostOf(ingress), view);
      const classProblem = ingressClassProblem(
        settings.ingressClassName,
        cluster.ingressClasses.get(settings.ingressClassName),
      );
      pass.report({
        warnings: [
          ...warnings,
          ...(classProblem ? [{ reason: "InvalidIngressClass", message: classProblem }] : []),
        ],
      });

      const violations = ingressViolations(ingress, intent);
      if (violations.length) return void pass.report({ conditions: [invalidIngress(violations)] });
      const choice = cluster.chooseClass(classNameOfParent(ingress, settings));
      if (choice.state !== "ready") return void pass.report({ conditions: classNotReady("Ingress", choice) });
      const served = parseStandaloneSite(
        textOf(proxies.replicasOf(ingress)[0]?.secrets.state?.data, serveConfigKey),
      );
      if (!hasHandlers(handlers) && !served) return void pass.report({ clear: [ConditionType.proxyReady] });

      const paths = hasHandlers(handlers)
        ? handlers
        : survivingHandlers(ingress, served?.handlers ?? {}, view);
      const proxy = ingressProxy(ingress, paths, settings);
      return async () => {
        await proxies.provision(
          pass,
          { proxy, name: proxies.nameFor(ingress), proxyClass: choice.proxyClass, settings },
          tailnets.own,
        );
        pass.report({ conditions: [proxyCreated] });
        pass.report(proxies.tagsReport(ingress, defaultTailnet, proxy.tags));
      };
    },

    serving(ingress) {
      const [replica] = proxies.replicasOf(ingress);
      return replica ? standaloneIngressReport(ingress, replica.state) : {};
    },
  };
}
