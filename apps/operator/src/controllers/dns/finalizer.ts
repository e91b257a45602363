import { Finalizer } from "@taildeck/reconcile/common/names";
import { hasFinalizer, isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import type { Service } from "@taildeck/reconcile/kubernetes/types";
import type { Context } from "../../context.ts";
import type { Controller } from "../../runtime/controller.ts";

/** The official operator holds a proxy's Service until its record is removed. Records that are computed whole need no such wait. */
export function recordsFinalizerController({ cluster }: Context): Controller<Service> {
  const concerns = (service: Service) =>
    service.metadata.namespace === cluster.namespace &&
    isDeleting(service) &&
    hasFinalizer(service, Finalizer.dnsRecords);
  return {
    cache: cluster.services,
    concerns,
    ignoresPause: true,
    async reconcile(pass) {
      if (concerns(pass.object)) pass.release(Finalizer.dnsRecords);
    },
  };
}
