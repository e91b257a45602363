import type { Informer } from "@taildeck/kube/informer";
import type { Store } from "@taildeck/kube/store";
import { ConditionType, Finalizer } from "@taildeck/reconcile/common/names";
import { forGeneration, type Report, type ReportedCondition } from "@taildeck/reconcile/common/report";
import { deviceDeleted } from "@taildeck/reconcile/kinds/recorder/status";
import { conditionOf, type HasConditions } from "@taildeck/reconcile/kubernetes/conditions";
import { hasFinalizer, isDeleting } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import type { Layout } from "@taildeck/reconcile/proxy/layout";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { runningCondition } from "@taildeck/reconcile/proxy/standalone/status";
import type { Context } from "../context.ts";
import { type Controller, onChildChange, type Wake, wakeAll } from "../runtime/controller.ts";
import type { Pass, Reconciled } from "../runtime/pass.ts";
import type { TailnetConnection } from "../tailnets/connection.ts";
import { recordDevices, retireAll, tagsReport } from "./devices.ts";

type Owner = Reconciled & HasConditions & { spec: { tailnet?: string } };

/** What sets a Recorder apart from a PeerRelay. */
interface DeviceKind<T extends Owner> {
  cache: Informer<T>;
  parentType: string;
  layoutOf(owner: T, namespace: string): Layout;
  tagsOf(owner: T): string[];
  /** Where its children are, besides StatefulSets, Pods and Secrets. */
  childCaches: Pick<Store<KubeObject>, "list" | "onChange">[];
  watch(wake: Wake): void;
  withoutTailnet(cause: string): ReportedCondition;
  failed(cause: string): ReportedCondition;
  /** Returns the verdict on the spec, if there is one yet. */
  apply(pass: Pass<T>, layout: Layout, link: TailnetConnection): Promise<ReportedCondition | undefined>;
  /** Removes what neither `retireAll` nor garbage collection does. */
  cleanUp?(pass: Pass<T>): Promise<void>;
}

/** The controller of a cluster-scoped kind that runs one StatefulSet of devices. */
export function deviceOwnerController<T extends Owner>(context: Context, kind: DeviceKind<T>): Controller<T> {
  const { cluster, rollouts, tailnets } = context;
  const { cache } = kind;
  const ownersByTailnet = cache.index((owner) => [tailnetOf(owner)]);
  const verdictOn = (owner: T, verdict: ReportedCondition | undefined): Report => ({
    conditions: verdict ? [forGeneration(owner, verdict)] : [],
  });

  function reportRunning(pass: Pass<T>, layout: Layout): void {
    const stored = conditionOf(pass.object, ConditionType.proxyRunning);
    if (!stored && !cluster.statefulSetIn(layout)) return;
    const running = runningCondition(cluster.replicasIn(layout).slice(0, layout.wanted));
    // A Pod does not know that its device was deleted, so only a look at the tailnet takes that back.
    if (running.status === "True" && stored?.reason === deviceDeleted) return;
    pass.report({ conditions: [running] });
  }

  async function applySpec(pass: Pass<T>, layout: Layout): Promise<ReportedCondition | undefined> {
    const link = await tailnets.usable(tailnetOf(pass.object));
    if (typeof link === "string") return kind.withoutTailnet(link);
    await pass.holdWith(Finalizer.default);
    await recordDevices(cache.resource.kind, pass.object, context, layout);
    pass.report(tagsReport(link, kind.tagsOf(pass.object), cluster.replicasIn(layout)));
    return kind.apply(pass, layout, link);
  }

  return {
    cache,
    laneOf: (name) => tailnetOf(cache.get(name)),
    carriersOf: (owner) => ({ tailnets: [cluster.tailnets.get(tailnetOf(owner))] }),
    failure: (owner, cause) => verdictOn(owner, kind.failed(cause)),

    watch(wake) {
      const wakeOwner = (child: KubeObject | undefined) => {
        const parent = cluster.parentOf(child);
        if (parent?.type === kind.parentType) wake(parent.name);
      };
      // This finds those whose owner vanished while no operator ran.
      for (const children of [cluster.statefulSets, ...kind.childCaches]) children.list().forEach(wakeOwner);
      const pods = cluster.podsFor(kind.parentType);
      onChildChange([cluster.statefulSets, pods, cluster.secrets, ...kind.childCaches], wakeOwner);
      rollouts.onTurn(wakeOwner);
      tailnets.onChange((tailnet, change) => {
        if (change.of === "probes") wakeAll(wake, ownersByTailnet(tailnet));
        if (change.of === "device") cluster.secretsByDevice(change.id).forEach(wakeOwner);
      });
      kind.watch(wake);
    },

    async reconcile(pass) {
      const owner = pass.object;
      const layout = kind.layoutOf(owner, cluster.namespace);
      reportRunning(pass, layout);
      if (!isDeleting(owner)) return pass.report(verdictOn(owner, await applySpec(pass, layout)));
      if (
        !hasFinalizer(owner, Finalizer.default) ||
        !(await retireAll(pass, context, layout, tailnetOf(owner)))
      )
        return;
      await kind.cleanUp?.(pass);
      pass.release(Finalizer.default);
    },
  };
}
