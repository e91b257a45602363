import { egressGroupOf, isAbandoned, planSlices, serviceKeyOfSlice } from "@taildeck/reconcile/exposure";
import { type EndpointSlice, isDeleting, keyOf, type Service } from "@taildeck/reconcile/kubernetes";
import { differenceBy } from "es-toolkit";
import type { Context } from "../../runtime/context.ts";
import { type Controller, enqueueAll } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import { done, type Result } from "../../runtime/result.ts";
import type { Writer } from "../../runtime/writer.ts";
import { onBackingServiceChange } from "./watch.ts";

/**
 * The one writer of backing Services' EndpointSlices. It has a queue of its own and asks nothing of the user's Service,
 * so a Pod that is stopping is drained at once, whatever else is slow or invalid.
 */
export function egressSlicesController(context: Context): Controller<Service> {
  const { cluster } = context;
  const { egress } = context.view;

  async function removeSlices(writer: Writer, key: string, kept: EndpointSlice[] = []): Promise<Result> {
    await writer.remove(
      cluster.endpointSlices,
      ...differenceBy(egress.slicesOf(key), kept, ({ metadata }) => metadata.name),
    );
    return done;
  }

  async function release(pass: Pass<Service>): Promise<Result> {
    const { metadata } = pass.object;
    await removeSlices(pass, keyOf(metadata));
    // A group that is being deleted writes its ConfigMap no more.
    const group = egress.group(egressGroupOf(pass.object));
    if (group && !isDeleting(group) && egress.entriesOn(group.metadata.name).has(metadata.name)) return done;
    await pass.remove(cluster.services, pass.object);
    return done;
  }

  return {
    for: cluster.services,
    concerns: (service) => egress.owns(service),

    watches(enqueue) {
      onBackingServiceChange(context, ({ metadata }) => enqueue(keyOf(metadata)));
      cluster.services.onChange(({ object, before, after }) => {
        if (!before || !after) enqueueAll(enqueue, egress.backingServicesFor(keyOf(object.metadata)));
      });
      // Slices may outlive their backing Service, by a race or while no operator ran.
      const enqueueBackingOf = (slice: EndpointSlice) =>
        egress.owns(slice) && enqueue(serviceKeyOfSlice(slice) ?? "");
      cluster.endpointSlices.list().forEach(enqueueBackingOf);
      cluster.endpointSlices.onChange(({ object, before }) => before || enqueueBackingOf(object));
    },

    async reconcile(pass) {
      const backing = pass.object;
      const key = keyOf(backing.metadata);
      // A backing Service that has lost its labels is no longer ours, and the user's Service gets another.
      if (!egress.owns(backing)) return removeSlices(pass, key);
      if (isAbandoned(backing, egress)) return release(pass);

      const slices = planSlices({
        backing,
        current: egress.slicesOf(key),
        entry: egress.entriesOn(egressGroupOf(backing)).get(backing.metadata.name),
        replicasOf: (group) => egress.replicasOf(group),
      });
      for (const slice of slices) await pass.ensure(cluster.endpointSlices, slice);
      return removeSlices(pass, key, slices);
    },

    onDeleted: (key, writer) => removeSlices(writer, key),
  };
}
