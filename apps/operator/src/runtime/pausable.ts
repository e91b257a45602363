import { brakeConditions } from "@taildeck/reconcile/common/names";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import { isPaused, pauseOver } from "@taildeck/reconcile/proxy/pause";
import type { Cluster } from "../state/cluster.ts";
import type { Controller } from "./controller.ts";
import type { Reconciled } from "./pass.ts";

type Scoped<T extends Reconciled> = Controller<T> & { concerns(object: T): boolean };

/** The same controller, but that a pass over a paused object only says so. */
export function pausable<T extends Reconciled>(controller: Scoped<T>, cluster: Cluster): Scoped<T> {
  if (controller.ignoresPause) return controller;
  const { cache, concerns } = controller;

  return {
    ...controller,

    watch(wake) {
      controller.watch?.(wake);
      if (!controller.carriersOf) return;
      for (const carriers of [cluster.proxyGroups, cluster.tailnets]) {
        carriers.onChange(({ before, after }) => {
          if (isPaused(before) === isPaused(after)) return;
          for (const { metadata } of cache.list().filter(concerns)) wake(keyOf(metadata));
        });
      }
    },

    async reconcile(pass) {
      const { object } = pass;
      pass.report({ clear: brakeConditions });
      const pause =
        concerns(object) && pauseOver(cache.resource.kind, object, controller.carriersOf?.(object));
      if (!pause) return controller.reconcile(pass);
      pass.report({ conditions: [pause] });
      await controller.whilePaused?.(pass);
    },
  };
}
