import { conditionOf } from "@taildeck/reconcile/kubernetes/conditions";
import { isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import { ConditionType, defaultTailnet } from "@taildeck/reconcile/names";
import { tailnetOf } from "@taildeck/reconcile/proxy-group/names";
import { intentOf, type ServiceIntent } from "@taildeck/reconcile/service/intent";
import { loadBalancerReport } from "@taildeck/reconcile/service/load-balancer";
import { serviceWarnings } from "@taildeck/reconcile/service/warnings";
import type { Context } from "../../context.ts";
import type { Controller } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { haEgressMode } from "./ha-egress.ts";
import { haIngressMode } from "./ha-ingress.ts";
import { releaseClaims } from "./ha-release.ts";
import type { Mode } from "./mode.ts";
import { standaloneMode } from "./standalone.ts";

export function serviceController(context: Context): Controller<Service> {
  const { cluster, ledger, settings } = context;
  const byName = {
    standalone: standaloneMode(context),
    haIngress: haIngressMode(context),
    haEgress: haEgressMode(context),
  };
  const modes = Object.values(byName);
  const conditionTypes = [ConditionType.warnings, ...modes.flatMap((mode) => mode.conditionTypes)];

  const currentIntent = (service: Service): ServiceIntent =>
    isDeleting(service) ? { mode: "unmanaged" } : intentOf(service, settings);
  const modeFor = ({ mode }: ServiceIntent): Mode | undefined =>
    mode === "unmanaged" ? undefined : byName[mode];

  /** True once no mode but `wanted` has anything left. */
  async function leaveOtherModes(pass: Pass<Service>, wanted: Mode | undefined): Promise<boolean> {
    for (const mode of modes) {
      if (mode === wanted || !mode.isInUse(pass.object)) continue;
      if (!(await mode.tearDown(pass))) return false;
      pass.report({ clear: mode.conditionTypes, ...loadBalancerReport(pass.object, [], settings) });
    }
    return true;
  }

  async function move(pass: Pass<Service>, intent: ServiceIntent): Promise<void> {
    const wanted = modeFor(intent);
    const apply = await wanted?.prepare(pass, intent);
    if (wanted && !apply) return;
    // The old mode goes first, because its device or Tailscale Service holds the name that the new one needs.
    if (await leaveOtherModes(pass, wanted)) await apply?.();
  }

  return {
    cache: cluster.services,

    concerns: (service) =>
      intentOf(service, settings).mode !== "unmanaged" ||
      modes.some((mode) => mode.isInUse(service)) ||
      conditionTypes.some((type) => conditionOf(service, type)),

    laneOf(key) {
      const service = cluster.services.get(key);
      const intent = service && currentIntent(service);
      // It calls no tailnet, so none may delay it. No Tailnet has this name.
      if (intent?.mode === "haEgress") return "(cluster)";
      const group = intent?.mode === "haIngress" ? cluster.proxyGroups.get(intent.group) : undefined;
      return group ? tailnetOf(group) : (ledger.claimsHeldBy(key)[0]?.tailnet ?? defaultTailnet);
    },

    watch(wake) {
      for (const mode of modes) mode.watch?.(wake);
    },

    async reconcile(pass) {
      const intent = currentIntent(pass.object);
      const idle = modes.filter((mode) => mode !== modeFor(intent) && !mode.isInUse(pass.object));
      pass.report({
        clear: idle.flatMap((mode) => mode.conditionTypes),
        warnings: intent.mode === "unmanaged" ? [] : serviceWarnings(pass.object, intent),
      });
      try {
        await move(pass, intent);
      } finally {
        for (const mode of modes)
          if (mode.isInUse(pass.object)) pass.report(mode.serving?.(pass.object) ?? {});
      }
    },

    failure(service, cause) {
      const mode = modeFor(currentIntent(service)) ?? modes.find((each) => each.isInUse(service));
      return mode?.failure(cause, service) ?? {};
    },

    async afterVanishing(key, signal) {
      await releaseClaims(ledger.claimsHeldBy(key), context, signal);
    },
  };
}
