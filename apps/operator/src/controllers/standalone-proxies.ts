import type { Informer } from "@taildeck/kube/informer";
import type { Index } from "@taildeck/kube/store";
import { Finalizer, Label } from "@taildeck/reconcile/common/names";
import type { Report } from "@taildeck/reconcile/common/report";
import { keyOf, labelOf, parseKey } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject, StringMap } from "@taildeck/reconcile/kubernetes/types";
import type { Layout, StoredReplica } from "@taildeck/reconcile/proxy/layout";
import { type Parent, parentKey } from "@taildeck/reconcile/proxy/parent";
import {
  headlessService,
  newProxyName,
  standaloneLayout,
  standaloneSecret,
} from "@taildeck/reconcile/proxy/standalone/children";
import {
  canServeMetrics,
  type StandaloneInput,
  standaloneStatefulSet,
} from "@taildeck/reconcile/proxy/standalone/stateful-set";
import type { Context } from "../context.ts";
import { onChildChange, type Wake, wakeAll } from "../runtime/controller.ts";
import type { Pass, Reconciled } from "../runtime/pass.ts";
import type { Writer } from "../runtime/writer.ts";
import type { TailnetConnection } from "../tailnets/connection.ts";
import { retire, retireSurplus, stopReplicas, tagsReport, writeConfigs } from "./devices.ts";
import { onMetricsChange, removeMetrics, syncMetrics } from "./metrics.ts";

interface Owners<T extends Reconciled> {
  cache: Informer<T>;
  parentOf(owner: KubeObject): Parent;
  /** Undefined if it has no class, or no proxy of its own. */
  classNameOf(owner: T): string | undefined;
}

/** The proxies of one kind of owner: each is a StatefulSet, its headless Service and a Secret for every replica. */
export class StandaloneProxies<T extends Reconciled> {
  readonly #context: Context;
  readonly #owners: Owners<T>;
  readonly #ownersByParent: Index<T>;

  constructor(context: Context, owners: Owners<T>) {
    this.#context = context;
    this.#owners = owners;
    this.#ownersByParent = owners.cache.index((owner) => [parentKey(owners.parentOf(owner))]);
  }

  watch(wake: Wake): void {
    const { cluster, tailnets } = this.#context;
    const { cache, classNameOf } = this.#owners;
    const ownersByClass = cache.index((owner) => [classNameOf(owner)]);
    const wakeOwner = (child: KubeObject | undefined) => {
      const parent = cluster.parentOf(child);
      if (!parent || parent.type !== this.#owners.parentOf({ metadata: parent }).type) return;
      // With no owner, the key is that of one that vanished.
      wake(keyOf(this.#ownersByParent(parentKey(parent))[0]?.metadata ?? parent));
    };
    cluster.statefulSets.list().forEach(wakeOwner);
    onChildChange([cluster.statefulSets, cluster.pods, cluster.secrets, cluster.services], wakeOwner);
    onMetricsChange(this.#context, wakeOwner);
    this.#context.rollouts.onTurn(wakeOwner);
    cluster.proxyClasses.onChange(({ object }) => wakeAll(wake, ownersByClass(object.metadata.name)));
    tailnets.onChange((_, change) => {
      if (change.of === "device") cluster.secretsByDevice(change.id).forEach(wakeOwner);
      // The headless Service is made before the key, so this finds the proxies that wait for their tailnet.
      if (change.of === "probes") cluster.services.list().forEach(wakeOwner);
    });
  }

  childrenOf(owner: T) {
    const all = this.#context.cluster.childrenOf(this.#owners.parentOf(owner));
    // One with a group label was made for the same owner on a ProxyGroup.
    const isOwn = (child: KubeObject) => !labelOf(child, Label.proxyGroup);
    const [headless, secrets] = [all.services.filter(isOwn), all.secrets.filter(isOwn)];
    // Any survivor gives the name back, so that deleting one child never starts a second proxy.
    const name =
      (all.statefulSets[0] ?? headless[0])?.metadata.name ?? secrets[0]?.metadata.name.replace(/-\d+$/, "");
    return { headless, secrets, statefulSets: all.statefulSets, name };
  }

  nameFor(owner: T): string {
    const { cluster } = this.#context;
    return (
      this.childrenOf(owner).name ??
      newProxyName(owner, (name) => cluster.services.get(cluster.keyOf(name)) !== undefined)
    );
  }

  /** The first `wanted` replicas and any other that still has a Secret. None if there is no proxy. */
  replicasOf(owner: T, wanted = 1): StoredReplica[] {
    const layout = this.#layoutOf(owner, wanted);
    return layout ? this.#context.cluster.replicasIn(layout) : [];
  }

  /** `notes` become annotations of the headless Service. */
  async provision(
    pass: Pass<T>,
    input: StandaloneInput,
    link: TailnetConnection,
    notes?: StringMap,
  ): Promise<void> {
    const { cluster } = this.#context;
    const { proxy, name } = input;
    const layout = standaloneLayout(proxy.parent, cluster.namespace, name, proxy.hostnames.length);
    await pass.holdWith(Finalizer.default);
    await pass.ensure(cluster.services, headlessService(input, notes));
    const { canStart, failure } = await writeConfigs(pass, this.#context, layout, {
      link,
      tags: proxy.tags,
      configOf: ({ ordinal, config }, authKey) =>
        standaloneSecret(input, { ordinal, loginUrl: link.loginUrl, authKey, current: config }),
    });
    if (failure && !canStart) throw failure;
    await this.#context.rollouts.apply(pass, standaloneStatefulSet(input));
    const proxyClass = canServeMetrics(proxy) ? input.proxyClass : undefined;
    await syncMetrics(pass, this.#context, {
      parent: proxy.parent,
      type: proxy.role,
      statefulSetName: name,
      proxyClass,
    });
    await retireSurplus(pass, this.#context, layout, proxy.tailnet);
    if (failure) throw failure;
  }

  /** True once everything is gone. `beforeLast` runs while the headless Service and its notes still exist. */
  async tearDown(pass: Pass<T>, tailnet: string, beforeLast?: () => Promise<void>): Promise<boolean> {
    const { cluster } = this.#context;
    await removeMetrics(pass, this.#context, this.#owners.parentOf(pass.object));
    const layout = this.#layoutOf(pass.object, 1);
    if (layout && !(await stopReplicas(pass, this.#context, layout))) return false;

    await retire(pass, this.#context, tailnet, this.childrenOf(pass.object).secrets);
    await beforeLast?.();
    for (const service of this.childrenOf(pass.object).headless) await pass.remove(cluster.services, service);
    pass.release(Finalizer.default);
    return true;
  }

  /**
   * Stops a proxy whose owner vanished without its finalizer, since the address that it forwards to may be given to anyone.
   * Its Secret and device stay, so that an owner restored from a backup gets its identity back.
   */
  async stopOrphan(key: string, writer: Writer): Promise<void> {
    const { cluster } = this.#context;
    const parent = this.#owners.parentOf({ metadata: parseKey(key) });
    if (this.#ownersByParent(parentKey(parent)).length) return;
    await removeMetrics(writer, this.#context, parent);
    for (const statefulSet of cluster.childrenOf(parent).statefulSets)
      await writer.remove(cluster.statefulSets, statefulSet, "Foreground");
  }

  tagsReport(owner: T, tailnet: string, tags: string[]): Report {
    return tagsReport(this.#context.tailnets.get(tailnet)?.link, tags, this.replicasOf(owner));
  }

  #layoutOf(owner: T, wanted: number): Layout | undefined {
    const { name } = this.childrenOf(owner);
    if (!name) return undefined;
    return standaloneLayout(this.#owners.parentOf(owner), this.#context.cluster.namespace, name, wanted);
  }
}
