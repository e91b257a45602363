import { setTimeout as delay } from "node:timers/promises";
import { type KubeObject, keyOf, parseKey, type Resource } from "@taildeck/reconcile/kubernetes";
import { ExponentialBackoff, halfJitterGenerator, type IBackoff } from "cockatiel";
import { randomInt } from "es-toolkit";
import type { KubeClient, Scope } from "./client.ts";
import { isKubeError, KubeError, messageOf } from "./errors.ts";
import type { Log } from "./log.ts";
import { type Listing, VersionedStore, versionOf } from "./versioned-store.ts";

const relistEveryMs = 30 * 60_000;
const minWatchMs = 500;
const backoff = new ExponentialBackoff({
  initialDelay: 100,
  maxDelay: 5_000,
  generator: halfJitterGenerator,
});
const maxRetryAfterMs = 60_000;
const lookForCrdEveryMs = 5_000;

export interface InformerOptions<Raw, T> extends Scope {
  log: Log;
  /** Decides what is kept in memory. The default drops `managedFields`. */
  transform?: (object: Raw) => T;
  /** Each watch lasts from this long to half as long again. A quiet watch shows that it is alive only by being renewed. */
  watchSeconds?: number;
}

export function withoutManagedFields<T extends KubeObject>(object: T): T {
  const { managedFields: _, ...metadata } = object.metadata;
  return { ...object, metadata };
}

/** A cache that follows one resource by list and watch. */
export class Informer<Raw extends KubeObject, T extends KubeObject = Raw> extends VersionedStore<Raw, T> {
  readonly resource: Resource<Raw>;
  /** When the API server last showed that the cache is current, in epoch milliseconds. */
  lastContact = 0;
  /** Why the cache is not being kept current, if it is not. */
  failure: unknown;
  /** False while an optional kind has no CRD. The cache is then empty, and current. */
  isInstalled = true;

  readonly #client: KubeClient;
  readonly #scope: Scope;
  readonly #log: Log;
  readonly #watchSeconds: number;
  readonly #firstList = Promise.withResolvers<void>();
  /** Resolves after the first complete list. */
  readonly synced = this.#firstList.promise;
  /** The callers of `catchUp` that wait for the next list. */
  readonly #awaitingList: (() => void)[] = [];
  readonly #crdListeners: (() => void)[] = [];
  #watching = new AbortController();
  /** This is set from when a list emptied the cache until later lists have confirmed that. */
  #emptied: { since: number; timer: NodeJS.Timeout } | undefined;

  constructor(
    client: KubeClient,
    resource: Resource<Raw>,
    { log, transform, watchSeconds = 30, ...scope }: InformerOptions<Raw, T>,
  ) {
    super(transform ?? (withoutManagedFields as (object: KubeObject) => T), (error) =>
      log.error({ err: error, resource: resource.plural }, "a cache listener failed"),
    );
    this.resource = resource;
    this.#client = client;
    this.#scope = scope;
    this.#log = log;
    this.#watchSeconds = watchSeconds;
  }

  /** Resolves once the running cache holds all that was written before this call. */
  catchUp(): Promise<void> {
    this.#watching.abort();
    return new Promise((resolve) => this.#awaitingList.push(resolve));
  }

  /** Calls back when `isInstalled` has changed. */
  onCrdChange(listener: () => void): void {
    this.#crdListeners.push(listener);
  }

  /** Follows the resource, through any failure, until `signal` aborts. Never rejects. */
  async run(signal: AbortSignal): Promise<void> {
    let relistAt = 0;
    let retry: IBackoff<unknown> | undefined;
    signal.addEventListener("abort", () => this.#watching.abort(), { once: true });
    while (!signal.aborted) {
      this.#watching = new AbortController();
      const watching = this.#watching.signal;
      try {
        if (Date.now() >= relistAt || this.#awaitingList.length) {
          const waiting = this.#awaitingList.length;
          await this.#relist(signal);
          for (const resolve of this.#awaitingList.splice(0, waiting)) resolve();
          relistAt = this.isInstalled ? Date.now() + relistEveryMs : 0;
        }
        if (!this.isInstalled) {
          await delay(lookForCrdEveryMs, undefined, { signal: watching });
          continue;
        }
        // The pause keeps a server that closes each watch at once from being asked in a tight loop.
        await Promise.all([this.#watch(watching), delay(minWatchMs, undefined, { signal: watching })]);
        retry = undefined;
      } catch (error) {
        if (signal.aborted) return;
        if (watching.aborted) continue;
        // An overloaded server is spared the list, and the watch resumes where it was.
        if (!isKubeError(error, 429)) relistAt = 0;
        if (!isKubeError(error, 410)) this.#fail(error);
        const askedMs = isKubeError(error) ? Math.min(error.retryAfterMs, maxRetryAfterMs) : 0;
        retry = (retry ?? backoff).next(undefined);
        await delay(Math.max(askedMs, retry.duration), undefined, { signal }).catch(() => {});
      }
    }
  }

  /** Asks the API server whether an object that the cache lacks is really gone. If the cache is wrong, it lists again. */
  async confirmGone(key: string, signal: AbortSignal): Promise<boolean> {
    if (this.hasDeleted(key)) return true;
    const found = await this.#client.get(this.resource, parseKey(key), { signal });
    if (found && versionOf(found) <= this.seenUpTo) void this.catchUp();
    return !found;
  }

  /** A list that is empty, or older than the cache, could make controllers delete things. It is therefore fetched twice. */
  async #list(signal: AbortSignal): Promise<Listing<T>> {
    const transform = (object: Raw) => this.keep(object);
    const ask = () => this.#client.list(this.resource, this.#scope, { signal, transform });
    const list = await ask();
    return list.items.length === 0 || BigInt(list.resourceVersion) < this.seenUpTo ? ask() : list;
  }

  /** A watch never corrects a wrong list, so a list that empties the cache is repeated at growing intervals. */
  #relistIfEmptied(items: T[]): void {
    const since = this.#emptied?.since ?? Date.now();
    const wasEmptied =
      items.length === 0 &&
      (this.#emptied !== undefined || this.list().some((object) => versionOf(object) > 0n));
    const afterMs = Math.max(minWatchMs, Date.now() - since);
    clearTimeout(this.#emptied?.timer);
    this.#emptied =
      wasEmptied && afterMs < relistEveryMs
        ? { since, timer: setTimeout(() => void this.catchUp(), afterMs).unref() }
        : undefined;
  }

  /** Rights are checked before the kind is looked up, so a role that predates a missing CRD gets 403. */
  async #meansNoCrd(error: unknown, signal: AbortSignal): Promise<boolean> {
    if (!this.resource.isOptional || !isKubeError(error, 403, 404)) return false;
    if (!this.isInstalled && error.status === 404) return true;
    return !(await this.#client.serves(this.resource, { signal }));
  }

  async #relist(signal: AbortSignal): Promise<void> {
    const list = await this.#list(signal).catch(async (error: unknown) => {
      if (!(await this.#meansNoCrd(error, signal))) throw error;
    });
    if (list) {
      this.#relistIfEmptied(list.items);
      this.takeList(list);
    } else for (const { metadata } of this.list()) this.set(keyOf(metadata), undefined);
    this.#noteContact();
    this.#firstList.resolve();
    if (this.isInstalled === Boolean(list)) return;
    this.isInstalled = Boolean(list);
    for (const listener of this.#crdListeners) listener();
  }

  async #watch(signal: AbortSignal): Promise<void> {
    const resourceVersion = String(this.seenUpTo);
    const events = await this.#client.watch(this.resource, this.#scope, {
      resourceVersion,
      seconds: randomInt(this.#watchSeconds, 1.5 * this.#watchSeconds),
      signal,
    });
    this.#noteContact();
    let isSilent = true;
    for await (const event of events) {
      // Lines that were read already go on arriving after an abort, and must not undo a newer list.
      signal.throwIfAborted();
      isSilent = false;
      this.#noteContact();
      this.takeEvent(event);
    }
    // After etcd is restored from a backup, the server accepts a watch from a version in its future, and sends nothing.
    if (isSilent && BigInt(await this.#client.versionOf(this.resource, this.#scope, signal)) < this.seenUpTo)
      throw new KubeError(410, "the cluster has gone back to an earlier version");
  }

  #fail(error: unknown): void {
    const cause = messageOf(error);
    if (cause !== messageOf(this.failure))
      this.#log.warn({ resource: this.resource.plural, cause }, "cannot watch; retrying");
    this.failure = error;
  }

  #noteContact(): void {
    this.lastContact = Date.now();
    this.failure = undefined;
  }
}
