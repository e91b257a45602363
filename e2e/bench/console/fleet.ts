import { setTimeout as delay } from "node:timers/promises";
import { ConditionType } from "@taildeck/reconcile/common";
import { proxyGroups } from "@taildeck/reconcile/crds";
import { endpointSlices, namespaces, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { isTrue } from "@taildeck/reconcile/kubernetes";
import { range } from "es-toolkit";
import { proxyClass, proxyGroup } from "../../support/builders.ts";
import type { Cluster } from "../../support/cluster.ts";
import { eventually } from "../../support/eventually.ts";
import { inParallel } from "../operator/fleet.ts";
import {
  className,
  groups,
  type Member,
  membersOf,
  namespaceCount,
  namespaceOf,
  serviceOf,
  sliceOf,
} from "./members.ts";
import { settleOnGroup } from "./settled.ts";

const changeEveryMs = 200;
const downAtOnce = 5;

/** Its Services change only for the browser's sake. */
export const watchedNamespace = namespaceOf(0);

export function standardClass(memory: string) {
  const tailscaleContainer = { resources: { requests: { cpu: "50m", memory } } };
  return proxyClass(className, { statefulSet: { pod: { labels: { tier: "edge" }, tailscaleContainer } } });
}

/** Services on two groups and on proxies of their own, with the operator running. */
export class Fleet {
  readonly cluster: Cluster;
  members: Member[] = [];

  constructor(cluster: Cluster) {
    this.cluster = cluster;
  }

  get standalone(): Member[] {
    return this.members.filter(({ group }) => !group);
  }

  async prepare(): Promise<void> {
    const { cluster } = this;
    await cluster.create(standardClass("64Mi"), ...groups.map((name) => proxyGroup(name)));
    await inParallel(range(namespaceCount), (number) =>
      cluster.kube.create(namespaces, { metadata: { name: namespaceOf(number) } }),
    );
    await inParallel(groups, (name) =>
      eventually(async () => isTrue(await cluster.get(proxyGroups, name), ConditionType.groupReady)),
    );
  }

  async growTo(size: number): Promise<void> {
    const { cluster } = this;
    const added = membersOf(size).slice(this.members.length);
    this.members.push(...added);

    await cluster.operator.stop();
    await inParallel(added, (member) => cluster.kube.create(endpointSlices, sliceOf(member, true)));
    const byGroup = Map.groupBy(added, ({ group }) => group);
    for (const group of groups) await settleOnGroup(cluster, group, byGroup.get(group) ?? []);
    const standalone = byGroup.get(undefined) ?? [];
    await inParallel(standalone, (member) => cluster.kube.create(services, serviceOf(member)));

    await cluster.operator.start();
    for (const member of standalone) {
      const hasAddress = async () =>
        Boolean((await cluster.kube.get(services, member))?.status?.loadBalancer?.ingress?.length);
      await eventually(hasAddress, { timeoutMs: 600_000 });
    }
  }

  async setReady(member: Member, ready: boolean): Promise<void> {
    await this.cluster.kube.patch(endpointSlices, member, sliceOf(member, ready));
  }

  /** Ten times a second meanwhile, a Service loses its endpoints or gets them back. The operator and the proxies follow. */
  async whileChanging<T>(work: () => Promise<T>): Promise<T> {
    const candidates = this.members.filter(({ namespace }) => namespace !== watchedNamespace);
    const down: Member[] = [];
    let isDone = false;
    const change = async () => {
      // A prime stride reaches every namespace and both groups in turn.
      for (let at = 0; !isDone; at = (at + 37) % candidates.length) {
        const falling = candidates.slice(at, at + 1);
        down.unshift(...falling);
        await Promise.all([
          ...falling.map((member) => this.setReady(member, false)),
          ...down.splice(downAtOnce).map((member) => this.setReady(member, true)),
          delay(changeEveryMs),
        ]);
      }
      await inParallel(down, (member) => this.setReady(member, true));
    };
    const stop = () => {
      isDone = true;
    };
    const [result] = await Promise.all([work().finally(stop), change()]);
    return result;
  }
}
