import { type IngressIntent, intentOfIngress } from "@taildeck/reconcile/exposure/ingress-intent";
import { ingressWarnings } from "@taildeck/reconcile/exposure/ingress-validation";
import { withoutOurAddress } from "@taildeck/reconcile/kinds/ingress/status";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Ingress } from "@taildeck/reconcile/kubernetes/types";
import type { Context } from "../../context.ts";
import { type Controller, onlyStatusDiffers, wakeAll } from "../../runtime/controller.ts";
import { modalController } from "../modes.ts";
import { haIngressMode } from "./on-group.ts";
import { standaloneIngressMode } from "./standalone.ts";

export function ingressController(context: Context): Controller<Ingress> {
  const { cluster, ledger, settings } = context;
  const modal = modalController<Ingress, IngressIntent>(context, {
    kind: "Ingress",
    cache: cluster.ingresses,
    intentOf: (ingress) => intentOfIngress(ingress, settings),
    warningsOf: ingressWarnings,
    conditionTypesOf: ({ metadata }) => ledger.conditionsOf(keyOf(metadata)).map(({ type }) => type),
    withoutAddress: withoutOurAddress,
    modes: { standalone: standaloneIngressMode(context), haIngress: haIngressMode(context) },
  });

  return {
    ...modal,
    conditionStore: ledger,

    watch(wake) {
      modal.watch?.(wake);
      for (const key of ledger.ingressesWithConditions()) wake(key);
      cluster.services.onChange(
        ({ object, before, after }) =>
          onlyStatusDiffers(before, after) ||
          wakeAll(wake, cluster.ingressesUsing(object, { isGone: !after })),
      );
      cluster.ingressClasses.onChange(() =>
        wakeAll(
          wake,
          cluster.ingresses.list().filter((ingress) => modal.concerns?.(ingress)),
        ),
      );
    },
  };
}
