import { Informer, isKubeError, messageOf, WorkQueue } from "@taildeck/kube";
import { pauseScopeOf } from "@taildeck/reconcile/cluster";
import { brakeConditions, defaultTailnet } from "@taildeck/reconcile/common";
import { plannerOf } from "@taildeck/reconcile/kinds";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { pauseCondition } from "@taildeck/reconcile/proxy";
import { isStale } from "../state/errors.ts";
import type { Context } from "./context.ts";
import { type Controller, type Enqueue, enqueueAll, onlyStatusDiffers } from "./controller.ts";
import { passSeconds } from "./metrics.ts";
import { watchProxyOwners } from "./owner-watches.ts";
import { Pass, type Reconciled } from "./pass.ts";
import { done, type Result, retry, stalled } from "./result.ts";
import { Writer } from "./writer.ts";

/** Many passes may run at once: they mostly wait, their ledger writes are batched, and the clients limit the calls. */
const passesPerCall = 8;
const passDeadlineMs = 120_000;
/** The same write will be refused again, unless the cluster's admission rules change. */
const retryRefusedMs = 10 * 60_000;

function resultOfError(error: unknown): Result {
  if (isStale(error)) return { is: "conflict" };
  const isRefused = [error, error instanceof Error && error.cause].some((each) => isKubeError(each, 422));
  return isRefused ? { is: "refused", afterMs: retryRefusedMs } : retry;
}

/** Gives a controller its queue, watches, deadlines, pauses, status, Events, back-off and metrics. */
export function startController<T extends Reconciled>(
  controller: Controller<T>,
  context: Context,
): WorkQueue {
  const { for: subject, concerns = () => true } = controller;
  const isPausable = !(subject instanceof Informer);
  const cache = subject instanceof Informer ? subject : context.cluster.of(subject);
  const planner = subject instanceof Informer ? undefined : plannerOf(subject);
  const { kind } = cache.resource;
  const saving = new Set<string>();

  async function reconcileUnlessPaused(pass: Pass<T>): Promise<Result> {
    const { object } = pass;
    if (!isPausable) return controller.reconcile(pass);
    pass.report({ clear: brakeConditions });
    const pause =
      concerns(object) &&
      pauseCondition(kind, object, planner && pauseScopeOf(planner, object, context.view));
    if (!pause) return controller.reconcile(pass);
    pass.report({ conditions: [pause] });
    await controller.whilePaused?.(pass);
    return stalled;
  }

  async function runPass(key: string, object: T, signal: AbortSignal): Promise<Result> {
    const log = context.log.child({ kind, key });
    const pass = new Pass(object, { cache, kube: context.kube, log, signal });
    let result: Result;
    try {
      result = await reconcileUnlessPaused(pass);
    } catch (error) {
      result = resultOfError(error);
      // Neither stale state nor our own shutdown is the object's fault.
      if (result.is === "conflict" || context.signal.aborted) return result;
      log.warn({ cause: messageOf(error) }, "pass failed");
      pass.report(controller.failure?.(pass.object, messageOf(error), error) ?? {});
    }
    saving.add(key);
    await pass.save(controller.readyType, controller.conditionStore).finally(() => saving.delete(key));
    return result;
  }

  async function attempt(key: string): Promise<Result> {
    // This avoids AbortSignal.any, since each call adds a deadline with that, and Node 24 never frees a nested one.
    const aborter = new AbortController();
    const { signal } = aborter;
    const abort = () => aborter.abort();
    const deadline = setTimeout(abort, passDeadlineMs);
    context.signal.addEventListener("abort", abort);
    const object = cache.get(key);
    try {
      if (object) return await runPass(key, object, signal);
      if (controller.onDeleted && !(await cache.confirmGone(key, signal))) return { is: "conflict" };
      await controller.onDeleted?.(key, new Writer(context.kube, signal));
      await controller.conditionStore?.recordConditions(key, []);
      return done;
    } catch (error) {
      if (isStale(error) || isKubeError(error, 404)) return { is: "conflict" };
      context.log.warn({ kind, key, cause: messageOf(error) }, "pass failed");
      return retry;
    } finally {
      clearTimeout(deadline);
      context.signal.removeEventListener("abort", abort);
    }
  }

  const queue = new WorkQueue({
    name: kind,
    concurrency: controller.concurrency ?? passesPerCall * context.config.concurrency,
    workerPoolOf(key) {
      const object = cache.get(key);
      return controller.tailnetOf?.(key) ?? (object && planner?.kind.tailnetOf(object)) ?? defaultTailnet;
    },
    async work(key) {
      const stopTimer = passSeconds.startTimer({ kind });
      const { is: result, afterMs } = await attempt(key);
      context.log.debug({ kind, key, result, seconds: stopTimer({ result }) }, "pass ended");
      const object = cache.get(key);
      const resyncMs = object && controller.resyncMs?.(object);
      if (resyncMs) queue.addAfter(key, resyncMs);
      if (result === "failed" || result === "conflict") return queue.retry(key);
      queue.resetBackoff(key);
      if (afterMs) queue.addAfter(key, afterMs);
    },
  });

  const enqueue: Enqueue = (key, afterMs) => (afterMs ? queue.addAfter(key, afterMs) : queue.add(key));
  cache.onChange(({ object, before, after }) => {
    const key = keyOf(object.metadata);
    // Enqueuing for our own status would defeat the back-off whenever an error's text varies.
    if (concerns(object) && !(saving.has(key) && onlyStatusDiffers(before, after))) enqueue(key);
  });
  if (planner) watchProxyOwners(planner, controller, enqueue, context);
  controller.watches?.(enqueue);
  enqueueAll(enqueue, cache.list().filter(concerns));
  queue.start();
  return queue;
}
