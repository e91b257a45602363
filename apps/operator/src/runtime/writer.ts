import { type Informer, isKubeError, type KubeClient } from "@taildeck/kube";
import { isDeleting, type KubeObject, keyOf, type StatefulSet } from "@taildeck/reconcile/kubernetes";
import { isSameChild, updatedChild, updatedStatefulSet } from "@taildeck/reconcile/proxy";

/** Writes only what differs from the cache, and tells the cache what it wrote. */
export class Writer {
  readonly signal: AbortSignal;
  protected readonly kube: KubeClient;

  constructor(kube: KubeClient, signal: AbortSignal) {
    this.kube = kube;
    this.signal = signal;
  }

  async ensure<T extends KubeObject>(cache: Informer<T>, desired: T, update = updatedChild<T>): Promise<T> {
    const current = this.currentOf(cache, desired);
    if (!current) {
      await this.beforeCreating?.(desired);
      return cache.wrote(await this.kube.create(cache.resource, desired, { signal: this.signal }));
    }
    const next = update(current, desired);
    return next ? this.#replace(cache, next) : current;
  }

  async ensureStatefulSet(cache: Informer<StatefulSet>, desired: StatefulSet): Promise<void> {
    const current = this.currentOf(cache, desired);
    if (!current) return void (await this.ensure(cache, desired));
    const { next, changed, recreate } = updatedStatefulSet(current, desired);
    if (recreate) await this.#makeWayFor(cache, desired, current);
    else if (changed && !isDeleting(current)) await this.#replace(cache, next);
  }

  /** Deletes these very objects in turn, never a successor of the same name. A StatefulSet goes only after its Pods. */
  async remove<T extends KubeObject>(cache: Informer<T>, ...objects: T[]): Promise<void> {
    const { kind } = cache.resource;
    const propagation = kind === "StatefulSet" ? "Foreground" : undefined;
    for (const object of objects) {
      if (isDeleting(object)) continue;
      const { name, namespace, uid } = object.metadata;
      // Since we read it, a Secret may have come to name a device that we have not deleted, and a Pod to be ready.
      const resourceVersion = ["Secret", "Pod"].includes(kind) ? object.metadata.resourceVersion : undefined;
      const remaining = await this.kube.delete(
        cache.resource,
        { name, namespace, uid, resourceVersion },
        { propagation, signal: this.signal },
      );
      if (remaining) cache.wrote(remaining);
      else cache.deleted(object);
    }
  }

  /** Throws if the name is taken by something that was not made for this parent. */
  currentOf<T extends KubeObject>(cache: Informer<T>, desired: T): T | undefined {
    const key = keyOf(desired.metadata);
    const current = cache.get(key);
    if (current && !isSameChild(current, desired)) {
      throw new Error(
        `${cache.resource.kind} ${key} already exists and belongs to something else; delete it or choose another name`,
      );
    }
    return current;
  }

  protected beforeCreating?(child: KubeObject): Promise<void>;

  /** Deletes `current` so that the next pass can create `desired`, unless Kubernetes would refuse `desired`. */
  async #makeWayFor(cache: Informer<StatefulSet>, desired: StatefulSet, current: StatefulSet): Promise<void> {
    if (isDeleting(current)) return;
    // An object is validated before its name is found to be taken.
    await this.kube
      .create(cache.resource, desired, { query: { dryRun: "All" }, signal: this.signal })
      .catch((error) => {
        if (!isKubeError(error, 409)) throw error;
      });
    await this.remove(cache, current);
  }

  async #replace<T extends KubeObject>(cache: Informer<T>, next: T): Promise<T> {
    return cache.wrote(await this.kube.replace(cache.resource, next, { signal: this.signal }));
  }
}
