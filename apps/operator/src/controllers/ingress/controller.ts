import { type IngressIntent, ingressWarnings, intentOfIngress } from "@taildeck/reconcile/exposure";
import {
  type IngressPlan,
  ingressKind,
  ingressPlanner,
  withoutOurAddress,
} from "@taildeck/reconcile/kinds/ingress";
import { type Ingress, keyOf } from "@taildeck/reconcile/kubernetes";
import type { Context } from "../../runtime/context.ts";
import { type Controller, enqueueAll, onlyStatusDiffers } from "../../runtime/controller.ts";
import { modalController } from "../exposure/modes.ts";
import { haIngressMode } from "./on-group.ts";
import { standaloneIngressMode } from "./standalone.ts";

export function ingressController(context: Context): Controller<Ingress> {
  const { cluster, view, ledger, settings } = context;
  const modal = modalController<Ingress, IngressPlan, IngressIntent>(context, {
    planner: ingressPlanner,
    name: ingressKind.name,
    intentOf: (ingress) => intentOfIngress(ingress, settings),
    warningsOf: ingressWarnings,
    conditionTypesOf: ({ metadata }) => ledger.conditionsOf(keyOf(metadata)).map(({ type }) => type),
    withoutAddress: withoutOurAddress,
    modes: { standalone: standaloneIngressMode(context), haIngress: haIngressMode(context) },

    watches(enqueue, concerns) {
      for (const key of ledger.ingressesWithConditions()) enqueue(key);
      cluster.services.onChange(({ object, before, after }) => {
        if (!onlyStatusDiffers(before, after))
          enqueueAll(enqueue, view.ingressesUsing(object, { isGone: !after }));
      });
      cluster.ingressClasses.onChange(() => enqueueAll(enqueue, cluster.ingresses.list().filter(concerns)));
    },
  });
  return { ...modal, conditionStore: ledger };
}
