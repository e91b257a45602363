import { isKubeError } from "@taildeck/kube/errors";
import type { StatefulSet } from "@taildeck/reconcile/kubernetes/types";
import { parentOf } from "@taildeck/reconcile/proxy/parent";
import { proxyStateOf } from "@taildeck/reconcile/proxy/state";
import { type Workload, workloadOf } from "@taildeck/reconcile/proxy/workload";
import {
  isWhole,
  planRestart,
  type Rollout,
  restartedAt,
  rolloutOf,
  roomIn,
  waitingCondition,
} from "@taildeck/reconcile/rollout/rollout";
import { stuckPods, withPullableImages } from "@taildeck/reconcile/rollout/stuck-pods";
import { union } from "es-toolkit";
import type { Pass, Reconciled } from "./runtime/pass.ts";
import type { Cluster } from "./state/cluster.ts";

const lookEveryMs = 250;
/** A write that failed without a refusal may have been carried out, and has this long to show in the cache. */
const inDoubtMs = 60_000;

/** The one way to a proxy's StatefulSet. It keeps restarts within their limit, and replaces the Pods that Kubernetes will not. */
export class Rollouts {
  readonly #cluster: Cluster;
  readonly #limit: number | undefined;
  readonly #stamped: () => StatefulSet[];
  readonly #listeners: ((statefulSet: StatefulSet | undefined) => void)[] = [];
  /** Turns whose stamp no cache shows yet, by name, with the version that the write replaces. */
  readonly #reserved = new Map<string, { resourceVersion?: string; until: number }>();
  /** What each proxy that waits was last told, by name, in the order of their coming. */
  readonly #waiting = new Map<string, { told: string; until: number }>();
  /** By name. After a restart of the operator these begin again, which errs towards waiting. */
  readonly #downSince = new Map<string, number>();
  #nextLook: NodeJS.Timeout | undefined;

  constructor(cluster: Cluster, limit: number | undefined) {
    this.#cluster = cluster;
    this.#limit = limit;
    const index = cluster.statefulSets.index((statefulSet) => [restartedAt(statefulSet) && "stamped"]);
    this.#stamped = () => index("stamped");
    cluster.statefulSets.onChange(
      ({ object, after }) => after || this.#downSince.delete(object.metadata.name),
    );
  }

  /** Tells when a proxy that waits may go or waits for something else, and when a Pod has had its time to recover. */
  onTurn(listener: (statefulSet: StatefulSet | undefined) => void): void {
    this.#listeners.push(listener);
  }

  async apply<T extends Reconciled>(pass: Pass<T>, desired: StatefulSet): Promise<void> {
    const { statefulSets } = this.#cluster;
    const current = pass.currentOf(statefulSets, desired);
    if (current && this.#limit) await this.#applyInTurn(pass, current, desired, this.#limit);
    else await pass.ensureStatefulSet(statefulSets, desired);

    if (!pass.currentOf(statefulSets, desired)) return;
    const written = await pass.ensure(statefulSets, desired, (each) =>
      withPullableImages(this.workloadOf(each), desired),
    );
    for (const { pod, dueAt } of stuckPods(this.workloadOf(written))) {
      if (Date.now() < dueAt) {
        setTimeout(() => this.#wake(desired.metadata.name), dueAt - Date.now()).unref();
        continue;
      }
      pass.log.info({ pod: pod.metadata.name }, "replacing a Pod that is outdated and not ready");
      await pass.remove(this.#cluster.podsFor(parentOf(pod)?.type), pod);
    }
  }

  /** Plans and reserves in one tick, so that passes which run side by side cannot take the same turn. */
  async #applyInTurn<T extends Reconciled>(
    pass: Pass<T>,
    current: StatefulSet,
    desired: StatefulSet,
    limit: number,
  ): Promise<void> {
    const { name, resourceVersion } = current.metadata;
    const [workload, now] = [this.workloadOf(current), Date.now()];
    const downSince = this.#downSince.get(name) ?? now;
    if (isWhole(workload)) this.#downSince.delete(name);
    else this.#downSince.set(name, downSince);

    const plan = planRestart({ workload, desired, rollout: this.#rollout(limit, name), now, downSince });
    if (plan.action === "wait") {
      this.#waiting.set(name, { told: plan.condition.message, until: plan.until });
      this.#lookLater(limit);
      return pass.report({ conditions: [plan.condition] });
    }
    this.#waiting.delete(name);
    // However long the write waits to be sent.
    const reservation = { resourceVersion, until: Number.POSITIVE_INFINITY };
    if (plan.takesTurn) this.#reserved.set(name, reservation);
    await pass
      .ensureStatefulSet(this.#cluster.statefulSets, plan.desired)
      .catch((error) => {
        if (isKubeError(error, 400, 403, 422)) this.#reserved.delete(name);
        throw error;
      })
      .finally(() => {
        reservation.until = Date.now() + inDoubtMs;
      });
  }

  #rollout(limit: number, without?: string): Rollout {
    const now = Date.now();
    for (const [name, { resourceVersion, until }] of this.#reserved) {
      if (now > until || this.#statefulSet(name)?.metadata.resourceVersion !== resourceVersion)
        this.#reserved.delete(name);
    }
    const workloads = this.#stamped().map((statefulSet) => this.workloadOf(statefulSet));
    const rollout = rolloutOf(workloads, limit, now);
    const restarting = union(rollout.restarting, [...this.#reserved.keys()]);
    return { ...rollout, restarting: restarting.filter((name) => name !== without) };
  }

  /** Wakes only as many as there is room for, which keeps a rollout linear. One that does not take its turn has lost its place. */
  #lookLater(limit: number): void {
    this.#nextLook ??= setTimeout(() => {
      this.#nextLook = undefined;
      const rollout = this.#rollout(limit);
      const { message } = waitingCondition(rollout);
      const due = [...this.#waiting].filter(
        ([, { told, until }], place) => place < roomIn(rollout) || told !== message || Date.now() >= until,
      );
      for (const [name] of due) {
        this.#waiting.delete(name);
        this.#wake(name);
      }
      if (this.#waiting.size > 0) this.#lookLater(limit);
    }, lookEveryMs).unref();
  }

  #wake(name: string): void {
    for (const listener of this.#listeners) listener(this.#statefulSet(name));
  }

  #statefulSet(name: string): StatefulSet | undefined {
    return this.#cluster.statefulSets.get(this.#cluster.keyOf(name));
  }

  workloadOf(statefulSet: StatefulSet): Workload {
    const { secrets } = this.#cluster;
    const pods = this.#cluster.podsFor(parentOf(statefulSet)?.type);
    return workloadOf(statefulSet, (key) => {
      const secret = secrets.get(key);
      return { pod: pods.get(key), state: secret && proxyStateOf(secret) };
    });
  }
}
