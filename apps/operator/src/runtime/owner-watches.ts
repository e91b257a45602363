import { classUsers, type Planner } from "@taildeck/reconcile/cluster";
import { Label } from "@taildeck/reconcile/common";
import { type KubeObject, keyOf, labelOf } from "@taildeck/reconcile/kubernetes";
import { isPaused } from "@taildeck/reconcile/proxy";
import type { Context } from "./context.ts";
import { type Controller, type Enqueue, enqueueAll, onChildChange } from "./controller.ts";
import type { Reconciled } from "./pass.ts";

/** Enqueues an object for a change to anything that the plan of its proxies rests on, whatever its kind. */
export function watchProxyOwners<T extends Reconciled>(
  planner: Planner<T>,
  { owns = [], batchDelay, concerns = () => true }: Controller<T>,
  enqueue: Enqueue,
  { cluster, view, rollouts, tailnets }: Context,
): void {
  const { kind } = planner;
  const enqueueOwner = (child: KubeObject | undefined) => {
    const parent = view.parentOf(child);
    if (parent?.type !== kind.parentLabels.type) return;
    // If the owner is gone, its key comes from the labels, to which a class may have added a namespace.
    const deleted = kind.isNamespaced ? parent : { name: parent.name };
    const key = keyOf(view.ownerOf(kind, parent)?.metadata ?? deleted);
    enqueue(key, batchDelay?.(key));
  };
  // This finds the children whose owner was deleted while no operator ran.
  for (const children of owns) children.list().forEach(enqueueOwner);
  onChildChange(owns, enqueueOwner);
  // Metrics objects lack the parent labels, and name the StatefulSet instead.
  onChildChange([cluster.services, cluster.serviceMonitors], (object) => {
    const name = object?.metadata.namespace === cluster.namespace && labelOf(object, Label.metricsTarget);
    if (name) enqueueOwner(cluster.statefulSets.get(cluster.keyOf(name)));
  });
  rollouts.onTurn(enqueueOwner);

  cluster.proxyClasses.onChange(({ object }) =>
    enqueueAll(enqueue, classUsers(planner, object.metadata.name, view)),
  );
  tailnets.onChange((tailnet, change) => {
    if (change.of === "access") enqueueAll(enqueue, view.onTailnet(kind, tailnet).filter(concerns));
    if (change.of === "device") view.secretsOfDevice(change.id).forEach(enqueueOwner);
  });
  const enqueueEvery = () => enqueueAll(enqueue, cluster.of(kind).list().filter(concerns));
  for (const cache of [cluster.proxyGroups, cluster.tailnets])
    cache.onChange(({ before, after }) => isPaused(before) !== isPaused(after) && enqueueEvery());
}
