import { isKubeError, messageOf } from "@taildeck/kube/errors";
import type { Informer } from "@taildeck/kube/informer";
import type { Store } from "@taildeck/kube/store";
import { WorkQueue } from "@taildeck/kube/work-queue";
import type { Report } from "@taildeck/reconcile/common/report";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import type { Carriers } from "@taildeck/reconcile/proxy/pause";
import { isEqual } from "es-toolkit";
import type { Context } from "../context.ts";
import { passSeconds } from "./metrics.ts";
import { type ConditionStore, Pass, type Reconciled } from "./pass.ts";
import { pausable } from "./pausable.ts";
import { Writer } from "./writer.ts";

const passDeadlineMs = 120_000;
const backoff = { firstMs: 50, maxMs: 60_000 };
/** The same write will be refused again, unless the cluster's admission rules change. */
const retryRefusedMs = 10 * 60_000;

export type Wake = (key: string, afterMs?: number) => void;

export interface Controller<T extends Reconciled> {
  cache: Informer<T>;
  /** For a kind whose status has no conditions. */
  conditionStore?: ConditionStore;
  /** Spares the objects that are none of our business a pass. */
  concerns?(object: T): boolean;
  /** Passes at once, if fewer than the operator's setting. */
  concurrency?: number;
  /** The tailnet that a pass may wait on. Each has its own workers, so a slow one delays only its own objects. */
  laneOf?(key: string): string;
  /** Says what wakes an object, besides its own changes. */
  watch?(wake: Wake): void;
  reconcile(pass: Pass<T>): Promise<void>;
  /** For the operator's own children, which have to follow Pods whatever is paused. */
  ignoresPause?: boolean;
  carriersOf?(object: T): Carriers;
  /** Runs in place of `reconcile`, to take back what is no longer safe to serve. */
  whilePaused?(pass: Pass<T>): Promise<void>;
  /** What to report when `reconcile` throws. */
  failure?(object: T, cause: string): Report;
  /** Cleans up for an object that vanished without waiting for us. */
  afterVanishing?(key: string, writer: Writer): Promise<void>;
}

export interface RunOptions {
  concurrency: number;
  signal: AbortSignal;
}

export function wakeAll(wake: Wake, objects: KubeObject[]): void {
  for (const { metadata } of objects) wake(keyOf(metadata));
}

/** Calls back with both versions of a changed child, since an edit may have removed the labels that name its parent. */
export function onChildChange(
  caches: Pick<Store<KubeObject>, "onChange">[],
  listener: (child: KubeObject | undefined) => void,
): void {
  for (const cache of caches) cache.onChange(({ before, after }) => [before, after].forEach(listener));
}

export function onlyStatusDiffers(before: KubeObject | undefined, after: KubeObject | undefined): boolean {
  const withoutStatus = (object: KubeObject) => ({
    ...object,
    status: null,
    metadata: { ...object.metadata, resourceVersion: null },
  });
  return before !== undefined && after !== undefined && isEqual(withoutStatus(before), withoutStatus(after));
}

type Result = "done" | "conflict" | "refused" | "failed";

function resultOf(error: unknown): Result {
  if (error instanceof Error && isKubeError(error.cause)) return resultOf(error.cause);
  if (isKubeError(error, 409)) return "conflict";
  return isKubeError(error, 422) ? "refused" : "failed";
}

/** Gives a controller its queue, deadlines, status, Events, back-off and metrics. */
export function startController<T extends Reconciled>(
  bare: Controller<T>,
  context: Context,
  options: RunOptions,
): WorkQueue {
  const controller = pausable({ ...bare, concerns: bare.concerns ?? (() => true) }, context.cluster);
  const { cache, concerns } = controller;
  const { kind } = cache.resource;
  const failures = new Map<string, number>();
  const saving = new Set<string>();

  async function reconcile(key: string, object: T, signal: AbortSignal): Promise<Result> {
    const pass = new Pass(object, {
      cache,
      kube: context.kube,
      log: context.log.child({ kind, key }),
      signal,
    });
    let result: Result;
    try {
      await controller.reconcile(pass);
      result = pass.retry ? "failed" : "done";
    } catch (error) {
      result = resultOf(error);
      // A conflict is a lagging cache, and an abort is our own shutdown: neither is the object's fault.
      if (result === "conflict" || options.signal.aborted) return result;
      pass.log.warn({ cause: messageOf(error) }, "pass failed");
      pass.report(controller.failure?.(pass.object, messageOf(error)) ?? {});
    }
    saving.add(key);
    await pass.save(controller.conditionStore).finally(() => saving.delete(key));
    return result;
  }

  async function attempt(key: string): Promise<Result> {
    // Not AbortSignal.any: each call adds a deadline with that, and Node 24 never frees a nested one.
    const aborter = new AbortController();
    const { signal } = aborter;
    const abort = () => aborter.abort();
    const deadline = setTimeout(abort, passDeadlineMs);
    options.signal.addEventListener("abort", abort);
    const object = cache.get(key);
    try {
      if (object) return await reconcile(key, object, signal);
      if (controller.afterVanishing && !(await cache.confirmGone(key, signal))) return "conflict";
      await controller.afterVanishing?.(key, new Writer(context.kube, signal));
      await controller.conditionStore?.recordConditions(key, []);
      return "done";
    } catch (error) {
      if (isKubeError(error, 404, 409)) return "conflict";
      context.log.warn({ kind, key, cause: messageOf(error) }, "pass failed");
      return "failed";
    } finally {
      clearTimeout(deadline);
      options.signal.removeEventListener("abort", abort);
    }
  }

  const queue = new WorkQueue({
    name: kind,
    concurrency: controller.concurrency ?? options.concurrency,
    laneOf: controller.laneOf,
    async work(key) {
      const stopTimer = passSeconds.startTimer({ kind });
      const result = await attempt(key);
      context.log.debug({ kind, key, result, seconds: stopTimer({ result }) }, "pass ended");
      if (result === "done") return void failures.delete(key);
      const count = failures.get(key) ?? 0;
      failures.set(key, count + 1);
      queue.addAfter(
        key,
        result === "refused" ? retryRefusedMs : Math.min(backoff.firstMs * 2 ** count, backoff.maxMs),
      );
    },
  });

  const wake: Wake = (key, afterMs) => (afterMs ? queue.addAfter(key, afterMs) : queue.add(key));
  cache.onChange(({ object, before, after }) => {
    const key = keyOf(object.metadata);
    // Waking on our own status would defeat the back-off whenever an error's text varies.
    if (concerns(object) && !(saving.has(key) && onlyStatusDiffers(before, after))) wake(key);
  });
  controller.watch?.(wake);
  wakeAll(wake, cache.list().filter(concerns));
  queue.start();
  return queue;
}
