import { isAbandoned } from "@taildeck/reconcile/exposure/egress/plan";
import { egressGroupOf } from "@taildeck/reconcile/exposure/egress/relay";
import { planSlices } from "@taildeck/reconcile/exposure/egress/slices";
import { serviceKeyOfSlice } from "@taildeck/reconcile/exposure/endpoints";
import { isDeleting, keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { EndpointSlice, Service } from "@taildeck/reconcile/kubernetes/types";
import { differenceBy } from "es-toolkit";
import type { Context } from "../../context.ts";
import { type Controller, wakeAll } from "../../runtime/controller.ts";
import type { Pass } from "../../runtime/pass.ts";
import type { Writer } from "../../runtime/writer.ts";
import { onRelayChange } from "./watch.ts";

/**
 * The one writer of relays' EndpointSlices. It has a queue of its own and asks nothing of the user's Service,
 * so a Pod that is stopping is drained at once, whatever else is slow or invalid.
 */
export function egressRelayController(context: Context): Controller<Service> {
  const { cluster, relays } = context;

  async function removeSlices(writer: Writer, slices: EndpointSlice[]): Promise<void> {
    for (const slice of slices) await writer.remove(cluster.endpointSlices, slice);
  }

  async function release(pass: Pass<Service>): Promise<void> {
    const { metadata } = pass.object;
    await removeSlices(pass, relays.slicesOf(keyOf(metadata)));
    // A group that is being deleted writes its ConfigMap no more.
    const group = relays.group(egressGroupOf(pass.object));
    if (group && !isDeleting(group) && relays.entriesOn(group.metadata.name).has(metadata.name)) return;
    await pass.remove(cluster.services, pass.object);
  }

  return {
    cache: cluster.services,
    concerns: (service) => relays.owns(service),
    ignoresPause: true,

    watch(wake) {
      onRelayChange(context, ({ metadata }) => wake(keyOf(metadata)));
      cluster.services.onChange(({ object, before, after }) => {
        if (!before || !after) wakeAll(wake, relays.relaysFor(keyOf(object.metadata)));
      });
      // Slices may outlive their relay, by a race or while no operator ran.
      const wakeRelayOf = (slice: EndpointSlice) =>
        relays.owns(slice) && wake(serviceKeyOfSlice(slice) ?? "");
      cluster.endpointSlices.list().forEach(wakeRelayOf);
      cluster.endpointSlices.onChange(({ object, before }) => before || wakeRelayOf(object));
    },

    async reconcile(pass) {
      const relay = pass.object;
      const key = keyOf(relay.metadata);
      // It has lost its labels, and its Service gets another relay.
      if (!relays.owns(relay)) return removeSlices(pass, relays.slicesOf(key));
      if (isAbandoned(relay, relays)) return release(pass);
      const current = relays.slicesOf(key);
      const slices = planSlices({
        relay,
        current,
        entry: relays.entriesOn(egressGroupOf(relay)).get(relay.metadata.name),
        replicasOf: (group) => relays.replicasOf(group),
      });
      for (const slice of slices) await pass.ensure(cluster.endpointSlices, slice);
      await removeSlices(
        pass,
        differenceBy(current, slices, ({ metadata }) => metadata.name),
      );
    },

    afterVanishing: (key, writer) => removeSlices(writer, relays.slicesOf(key)),
  };
}
