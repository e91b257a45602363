import type { ChangeListener, Informer, Store } from "@taildeck/kube";
import { Finalizer, type Kind, type Report, type ReportedCondition } from "@taildeck/reconcile/common";
import { type KubeObject, keyOf } from "@taildeck/reconcile/kubernetes";
import { isEqual } from "es-toolkit";
import type { ConditionStore, Pass, Reconciled } from "./pass.ts";
import { done, type Result, retry, stalled } from "./result.ts";
import type { Writer } from "./writer.ts";

export type Enqueue = (key: string, afterMs?: number) => void;

export type Watched = Pick<Store<KubeObject>, "list" | "onChange">;

/** A controller says what it is for, what it owns and what else it watches, and reconciles one object at a time. */
export interface Controller<T extends Reconciled> {
  /** A kind of the table, or else a cache of the operator's own children, which no pause applies to. */
  for: Kind<T> | Informer<T>;
  /**
   * For a kind with proxies, the caches of its children. A change to a child enqueues its owner, and so does one to
   * the owner's class, tailnet, devices, metrics or turn to restart.
   */
  owns?: Watched[];
  /** Subscribes to whatever else should enqueue an object. */
  watches?(enqueue: Enqueue): void;
  /** How long to gather changes to an object's children before its next pass. */
  batchDelay?(key: string): number;
  /** The longest time between two passes, however they end. It is for an input whose changes no watch reports. */
  resyncMs?(object: T): number | undefined;
  /** Whether the object needs a pass at all. Most Services have nothing to do with a tailnet. */
  concerns?(object: T): boolean;
  /** How many passes run at once, if fewer than the operator's setting. */
  concurrency?: number;
  /** The tailnet that a pass may wait on, if not the kind's own. Each has its own workers, so a slow one delays no other. */
  tailnetOf?(key: string): string;
  /** The type of the condition that judges the spec. It is saved with the generation that the pass saw. */
  readyType?: string;
  /** Where the conditions go, for a kind whose status has none. */
  conditionStore?: ConditionStore;

  reconcile(pass: Pass<T>): Promise<Result>;
  /** Runs in place of `reconcile`, to stop serving what is no longer safe. */
  whilePaused?(pass: Pass<T>): Promise<void>;
  /** What to report when `reconcile` throws. `cause` is the error's message. */
  failure?(object: T, cause: string, error: unknown): Report;
  /** Cleans up after an object that was deleted without waiting for our finalizer. */
  onDeleted?(key: string, writer: Writer): Promise<unknown>;
}

/** Ends a pass with the reason why the spec cannot be applied. */
export function stall(pass: Pass, conditions: ReportedCondition[]): Result {
  pass.report({ conditions });
  return stalled;
}

/** Ends a pass with a cause that may go away without any change that we watch. */
export function retryWith(pass: Pass, ...conditions: ReportedCondition[]): Result {
  pass.report({ conditions });
  return retry;
}

/** Ends the pass over an object that is being deleted, and has nothing left to clean up. */
export function finalized(pass: Pass): Result {
  pass.removeFinalizer(Finalizer.default);
  return done;
}

export function enqueueAll(enqueue: Enqueue, objects: KubeObject[]): void {
  for (const { metadata } of objects) enqueue(keyOf(metadata));
}

/** Calls back with both versions of a changed child, since an edit may have removed the labels that name its parent. */
export function onChildChange(caches: Watched[], listener: (child: KubeObject | undefined) => void): void {
  for (const cache of caches) cache.onChange(({ before, after }) => [before, after].forEach(listener));
}

/** Calls back only for a change to the part of an object that `summaryOf` picks out, or for its creation or deletion. */
export function onSummaryChange<T extends KubeObject>(
  cache: Store<T>,
  summaryOf: (object: T) => unknown,
  listener: ChangeListener<T>,
): void {
  cache.onChange((change) => {
    const [was, is] = [change.before, change.after].map((object) => object && summaryOf(object));
    if (!isEqual(was, is)) listener(change);
  });
}

export function onlyStatusDiffers(before: KubeObject | undefined, after: KubeObject | undefined): boolean {
  const withoutStatus = (object: KubeObject) => ({
    ...object,
    status: null,
    metadata: { ...object.metadata, resourceVersion: null },
  });
  return before !== undefined && after !== undefined && isEqual(withoutStatus(before), withoutStatus(after));
}
