import { isKubeError } from "@taildeck/kube";
import type { StatefulSet } from "@taildeck/reconcile/kubernetes";
import { parentOf, proxyStateOf, type Workload, workloadOf } from "@taildeck/reconcile/proxy";
import {
  allReplicasRun,
  planRestart,
  type Rollout,
  restartedAt,
  restartsAllowed,
  rolloutOf,
  stuckPods,
  waitingCondition,
  withPullableImages,
} from "@taildeck/reconcile/rollout";
import { union } from "es-toolkit";
import type { Cluster } from "../state/cluster.ts";
import type { Pass } from "./pass.ts";

const checkEveryMs = 250;
/** A write that failed without being refused may still have been carried out. It has this long to show in the cache. */
const inDoubtMs = 60_000;

/**
 * Every write of a proxy's StatefulSet goes through here. It limits how many proxies restart at once, and deletes
 * the broken, outdated Pods that a StatefulSet would wait for forever.
 */
export class Rollouts {
  readonly #cluster: Cluster;
  readonly #limit: number | undefined;
  readonly #stamped: () => StatefulSet[];
  readonly #listeners: ((statefulSet: StatefulSet | undefined) => void)[] = [];
  /** The restarts that have begun but do not show in the cache yet, by name, each with the version that it replaces. */
  readonly #reserved = new Map<string, { resourceVersion?: string; until: number }>();
  /** The proxies that wait to restart, by name and longest wait first, each with the message in its condition. */
  readonly #waiting = new Map<string, { message: string; until: number }>();
  /** When each proxy was first seen with a replica down. A new operator process starts over, and so only waits longer. */
  readonly #downSince = new Map<string, number>();
  #nextCheck: NodeJS.Timeout | undefined;

  constructor(cluster: Cluster, limit: number | undefined) {
    this.#cluster = cluster;
    this.#limit = limit;
    const index = cluster.statefulSets.index((statefulSet) => [restartedAt(statefulSet) && "stamped"]);
    this.#stamped = () => index("stamped");
    cluster.statefulSets.onChange(
      ({ object, after }) => after || this.#downSince.delete(object.metadata.name),
    );
  }

  /** Calls back when a waiting proxy may restart or its condition is outdated, and when a Pod has had its time to recover. */
  onTurn(listener: (statefulSet: StatefulSet | undefined) => void): void {
    this.#listeners.push(listener);
  }

  async apply(pass: Pass, desired: StatefulSet): Promise<void> {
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
        setTimeout(() => this.#notify(desired.metadata.name), dueAt - Date.now()).unref();
        continue;
      }
      pass.log.info({ pod: pod.metadata.name }, "replacing a Pod that is outdated and not ready");
      await pass.remove(this.#cluster.podsFor(parentOf(pod)?.type), pod);
    }
  }

  /** Plans and reserves in one tick, so that passes which run side by side cannot take the same turn. */
  async #applyInTurn(pass: Pass, current: StatefulSet, desired: StatefulSet, limit: number): Promise<void> {
    const { name, resourceVersion } = current.metadata;
    const [workload, now] = [this.workloadOf(current), Date.now()];
    const downSince = this.#downSince.get(name) ?? now;
    if (allReplicasRun(workload)) this.#downSince.delete(name);
    else this.#downSince.set(name, downSince);

    const plan = planRestart({ workload, desired, rollout: this.#rollout(limit, name), now, downSince });
    if (plan.action === "wait") {
      this.#waiting.set(name, { message: plan.condition.message, until: plan.until });
      this.#scheduleCheck(limit);
      return pass.report({ conditions: [plan.condition] });
    }
    this.#waiting.delete(name);
    // The reservation must not expire while the write waits to be sent.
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

  /**
   * Notifies only as many proxies as may restart, which keeps a rollout's cost linear.
   * One that then does not restart goes to the back of the queue.
   */
  #scheduleCheck(limit: number): void {
    this.#nextCheck ??= setTimeout(() => {
      this.#nextCheck = undefined;
      const rollout = this.#rollout(limit);
      const { message } = waitingCondition(rollout);
      const due = [...this.#waiting].filter(
        ([, waiter], place) =>
          place < restartsAllowed(rollout) || waiter.message !== message || Date.now() >= waiter.until,
      );
      for (const [name] of due) {
        this.#waiting.delete(name);
        this.#notify(name);
      }
      if (this.#waiting.size > 0) this.#scheduleCheck(limit);
    }, checkEveryMs).unref();
  }

  #notify(name: string): void {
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
