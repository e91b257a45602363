import { defaultTailnet, Finalizer } from "@taildeck/reconcile/common/names";
import { mergeReports } from "@taildeck/reconcile/common/report";
import { intentOf, tagsOf } from "@taildeck/reconcile/exposure/service-intent";
import { serviceViolations } from "@taildeck/reconcile/exposure/service-validation";
import { serviceProxy } from "@taildeck/reconcile/kinds/service/proxy";
import { deviceAddressReport, invalidService, provisioned } from "@taildeck/reconcile/kinds/service/status";
import { hasFinalizer, isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { classNameOfParent } from "@taildeck/reconcile/proxy/class-selection";
import { serviceParent } from "@taildeck/reconcile/proxy/parent";
import {
  aliasPatch,
  pointsAtProxy,
  replacedSpecNote,
  restorePatch,
} from "@taildeck/reconcile/proxy/standalone/external-name";
import {
  classNotReady,
  proxyFailed,
  runningCondition,
  standaloneConditions,
} from "@taildeck/reconcile/proxy/standalone/status";
import type { Context } from "../../context.ts";
import type { Mode } from "../modes.ts";
import { StandaloneProxies } from "../standalone-proxies.ts";
import type { Aliases } from "./alias.ts";

/** A proxy of its own for one Service, in either direction. */
export function standaloneMode(context: Context, aliases: Aliases): Mode {
  const { cluster, settings, tailnets } = context;
  const proxies = new StandaloneProxies<Service>(context, {
    cache: cluster.services,
    parentOf: serviceParent,
    classNameOf: (service) =>
      intentOf(service, settings).mode === "standalone" ? classNameOfParent(service, settings) : undefined,
  });

  return {
    conditionTypes: standaloneConditions,
    watch: (wake) => proxies.watch(wake),
    tailnetsOf: () => [defaultTailnet],
    afterVanishing: (key, writer) => proxies.stopOrphan(key, writer),
    failure: (cause) => ({ conditions: [proxyFailed(`failed to provision: ${cause}`)] }),

    isInUse(service) {
      if (proxies.childrenOf(service).name !== undefined) return true;
      // HA egress uses the same finalizer.
      if (intentOf(service, settings).mode === "haEgress") return false;
      return (
        hasFinalizer(service, Finalizer.default) &&
        cluster.childrenOf(serviceParent(service)).services.length === 0
      );
    },

    async prepare(pass, intent) {
      if (intent.mode !== "standalone") return undefined;
      const service = pass.object;
      const violations = serviceViolations(service);
      const aliased = cluster
        .childrenOf(serviceParent(service))
        .services.find(({ metadata }) => pointsAtProxy(service, metadata));
      if (aliased && intent.direction === "ingress" && violations.length === 0) {
        // Egress has become ingress, and the proxy would forward to itself. The patch starts another pass.
        const restore = restorePatch(service, aliased);
        if (restore) return () => pass.patch(restore);
        violations.push(
          "spec.externalName still names this Service's own egress proxy; set it to the name to expose",
        );
      }
      if (violations.length) return void pass.report({ conditions: [invalidService(violations)] });

      const choice = cluster.chooseClass(classNameOfParent(service, settings));
      if (choice.state !== "ready") return void pass.report({ conditions: classNotReady("Service", choice) });

      return async () => {
        const name = proxies.nameFor(pass.object);
        const aliasing = { service: pass.object, intent, name, settings };
        const input = {
          proxy: serviceProxy(pass.object, intent, settings),
          name,
          proxyClass: choice.proxyClass,
          settings,
        };
        await proxies.provision(pass, input, tailnets.own, replacedSpecNote(aliasing));
        const alias = aliasPatch(aliasing);
        if (alias) await aliases.apply(pass, alias);
        pass.report({
          conditions: [provisioned(pass.object, proxies.replicasOf(pass.object)[0]?.state, settings)],
        });
      };
    },

    tearDown: (pass) =>
      proxies.tearDown(pass, defaultTailnet, async () => {
        const [headless] = proxies.childrenOf(pass.object).headless;
        const restore = headless && !isDeleting(pass.object) && restorePatch(pass.object, headless);
        if (restore) await pass.patch(restore);
      }),

    serving(service) {
      const replicas = proxies.replicasOf(service);
      if (replicas.length === 0) return {};
      return mergeReports(
        { conditions: [runningCondition(replicas)] },
        deviceAddressReport(service, replicas[0]?.state, settings),
        serviceViolations(service).length
          ? {}
          : proxies.tagsReport(service, defaultTailnet, tagsOf(service, settings)),
      );
    },
  };
}
