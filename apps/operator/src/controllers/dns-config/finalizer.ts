import { Finalizer } from "@taildeck/reconcile/common";
import { hasFinalizer, isDeleting, type Service } from "@taildeck/reconcile/kubernetes";
import type { Context } from "../../runtime/context.ts";
import type { Controller } from "../../runtime/controller.ts";
import { done } from "../../runtime/result.ts";

/** The official operator's finalizer keeps a proxy's Service until its record is removed. Records that are computed whole need no such wait. */
export function recordsFinalizerController({ cluster }: Context): Controller<Service> {
  const concerns = (service: Service) =>
    service.metadata.namespace === cluster.namespace &&
    isDeleting(service) &&
    hasFinalizer(service, Finalizer.dnsRecords);
  return {
    for: cluster.services,
    concerns,
    async reconcile(pass) {
      if (concerns(pass.object)) pass.removeFinalizer(Finalizer.dnsRecords);
      return done;
    },
  };
}
