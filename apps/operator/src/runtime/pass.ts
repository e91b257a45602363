import { type Informer, type KubeClient, messageOf, raiseWarning } from "@taildeck/kube";
import {
  forGeneration,
  mergeReports,
  onlyEventConditions,
  planStatus,
  type Report,
  type Warning,
} from "@taildeck/reconcile/common";
import {
  type Condition,
  hasFinalizer,
  isDeleting,
  type KubeObject,
  keyOf,
} from "@taildeck/reconcile/kubernetes";
import type { Logger } from "pino";
import { ObjectChangedError } from "../state/errors.ts";
import { Writer } from "./writer.ts";

/** Dashboards and alerts made for the official operator select Events by this. */
const component = "tailscale-operator";

export type Reconciled = KubeObject & { status?: object };

/** Where the conditions of a kind that has none are kept, by the object's key. */
export interface ConditionStore {
  conditionsOf(key: string): Condition[];
  recordConditions(key: string, conditions: Condition[]): Promise<void>;
}

/** One reconciliation of one object. What a controller reports is saved on every exit, a thrown error included. */
export class Pass<T extends Reconciled = Reconciled> extends Writer {
  /** The object as of this pass's last write to it. */
  object: T;
  readonly log: Logger;

  readonly #cache: Pick<Informer<T>, "resource" | "wrote" | "deleted">;
  readonly #reports: Report[] = [];
  readonly #released = new Set<string>();
  #isConfirmed = false;

  constructor(
    object: T,
    { cache, kube, log, signal }: { cache: Informer<T>; kube: KubeClient; log: Logger; signal: AbortSignal },
  ) {
    super(kube, signal);
    this.object = object;
    this.log = log;
    this.#cache = cache;
  }

  /** Call this before making anything that deletion has to undo. */
  async addFinalizer(finalizer: string): Promise<void> {
    this.#released.delete(finalizer);
    if (hasFinalizer(this.object, finalizer)) return;
    await this.patch({ metadata: { finalizers: [...(this.object.metadata.finalizers ?? []), finalizer] } });
  }

  /** The finalizer goes when the pass is saved, after its status. */
  removeFinalizer(finalizer: string): void {
    if (hasFinalizer(this.object, finalizer)) this.#released.add(finalizer);
  }

  report(report: Report): void {
    this.#reports.push(report);
  }

  /** Fails as a conflict if the object has changed since the pass read it. */
  async patch(patch: { metadata?: object; spec?: object; status?: object }): Promise<void> {
    const { metadata } = this.object;
    const conditional = {
      ...patch,
      metadata: { ...patch.metadata, resourceVersion: metadata.resourceVersion },
    };
    // This call does not use the pass's signal, so that a pass that ran out of time can still report that.
    const options = { subresource: patch.status && "status" };
    this.object = this.#cache.wrote(
      await this.kube.patch(this.#cache.resource, metadata, conditional, options),
    );
  }

  /** Raises a Warning Event. A failure is only logged, since a namespace that is being deleted accepts no Events. */
  async warn(reason: string, message: string): Promise<void> {
    this.log.warn({ reason }, message);
    await raiseWarning(this.kube, this.object, { component, reason, message }).catch((error) =>
      this.log.warn({ cause: messageOf(error) }, "cannot raise an Event"),
    );
  }

  /** Garbage collection can remove a child before the cache shows why. Making it again would start Pods, and so devices. */
  protected override async beforeCreating({ metadata }: KubeObject): Promise<void> {
    const { uid } = this.object.metadata;
    const isOwned = metadata.ownerReferences?.some((owner) => owner.uid === uid);
    if (!isOwned || this.#isConfirmed || isDeleting(this.object)) return;
    const fresh = await this.kube.get(this.#cache.resource, this.object.metadata, { signal: this.signal });
    if (!fresh || fresh.metadata.uid !== uid || isDeleting(fresh))
      throw new ObjectChangedError("its owner is being deleted");
    this.#isConfirmed = true;
  }

  async save(readyType?: string, store?: ConditionStore): Promise<void> {
    const finalizers =
      this.object.metadata.finalizers?.filter((finalizer) => !this.#released.has(finalizer)) ?? [];
    const willVanish = isDeleting(this.object) && finalizers.length === 0;
    if (!willVanish) {
      const report = mergeReports(...this.#reports);
      report.conditions = report.conditions?.map((each) =>
        each.type === readyType ? forGeneration(this.object, each) : each,
      );
      const events = await (store ? this.#saveApart(report, store) : this.#saveStatus(report));
      for (const { reason, message } of events) await this.warn(reason, message);
    }
    if (this.#released.size === 0) return;
    await this.patch({ metadata: { finalizers } });
    if (willVanish) this.#cache.deleted(this.object);
  }

  async #saveStatus(report: Report): Promise<Warning[]> {
    const change = planStatus(this.object, report, new Date());
    if (change) await this.patch({ status: change.status });
    return change?.events ?? [];
  }

  async #saveApart({ status, ...verdicts }: Report, store: ConditionStore): Promise<Warning[]> {
    const { metadata } = this.object;
    if (planStatus(this.object, { status }, new Date())) await this.patch({ status });
    const stored = { metadata, status: { conditions: store.conditionsOf(keyOf(metadata)) } };
    const change = planStatus(stored, onlyEventConditions(verdicts), new Date());
    if (change) await store.recordConditions(keyOf(metadata), change.status.conditions);
    return change?.events ?? [];
  }
}
