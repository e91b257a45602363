import { type KubeObject, keyOf } from "@taildeck/reconcile/kubernetes";
import type { WatchEvent } from "./client.ts";
import { Store } from "./store.ts";

/** A delete is forgotten after this long, because no watch confirms one that observe-only mode simulated. */
const rememberDeleteMs = 30 * 60_000;

// One resource's versions are increasing integers (KEP-5504).
export const versionOf = (object: KubeObject): bigint => BigInt(object.metadata.resourceVersion ?? 0);

export interface Listing<T> {
  items: T[];
  resourceVersion: string;
}

/** Merges the lists, watch events and own writes of one resource, and always keeps the newest version of an object. */
export class VersionedStore<Raw extends KubeObject, T extends KubeObject> extends Store<T> {
  /** The objects that we deleted, by key. Each is kept until the watch confirms its deletion. */
  readonly #deleted = new Map<string, { uid?: string; at: number }>();
  /** The version up to which the list and watch have told us everything. */
  protected seenUpTo = 0n;
  readonly #transform: (object: Raw) => T;

  constructor(transform: (object: Raw) => T, onListenerError: (error: unknown) => void) {
    super(onListenerError);
    this.#transform = transform;
  }

  /**
   * Stores the API server's reply to a write, so that the next read sees it.
   * A reply without a version comes from observe-only mode, and any real version replaces it.
   */
  wrote(object: Raw): T {
    const kept = this.#transform(object);
    if (!kept.metadata.resourceVersion) this.set(keyOf(kept.metadata), kept);
    else if (versionOf(kept) > this.seenUpTo) this.#upsert(kept);
    return kept;
  }

  /** Records a delete that the API server has carried out. */
  deleted({ metadata }: KubeObject): void {
    const key = keyOf(metadata);
    if (this.get(key)?.metadata.uid !== metadata.uid) return;
    this.#deleted.set(key, { uid: metadata.uid, at: Date.now() });
    this.set(key, undefined);
  }

  protected hasDeleted(key: string): boolean {
    return this.#deleted.has(key);
  }

  /** Reuses the cached copy of a listed object if the version is the same, so that a list does not double memory. */
  protected keep(object: Raw): T {
    const { uid, resourceVersion } = object.metadata;
    const known = this.get(keyOf(object.metadata));
    const isSame = known && known.metadata.resourceVersion === resourceVersion && known.metadata.uid === uid;
    return isSame ? known : this.#transform(object);
  }

  protected takeList(list: Listing<T>): void {
    const listedAt = BigInt(list.resourceVersion);
    // A list older than what we have seen means that the cluster was restored, so the list replaces everything.
    const wasRestored = listedAt < this.seenUpTo;
    const listed = new Map(list.items.map((object) => [keyOf(object.metadata), object]));
    for (const [key, { uid, at }] of this.#deleted) {
      const hasExpired = Date.now() - at > rememberDeleteMs;
      if (wasRestored || hasExpired || listed.get(key)?.metadata.uid !== uid) this.#deleted.delete(key);
    }
    for (const [key, object] of listed) {
      if (wasRestored) this.set(key, object);
      else this.#upsert(object);
    }
    for (const object of this.list()) {
      const key = keyOf(object.metadata);
      if (!listed.has(key) && (wasRestored || versionOf(object) <= listedAt)) this.set(key, undefined);
    }
    this.seenUpTo = listedAt;
  }

  protected takeEvent({ type, object }: WatchEvent<Raw>): void {
    this.seenUpTo = versionOf(object);
    if (type === "DELETED") this.#remove(object);
    else if (type !== "BOOKMARK") this.#upsert(this.#transform(object));
  }

  #upsert(object: T): void {
    const key = keyOf(object.metadata);
    const known = this.get(key);
    if (known && versionOf(known) >= versionOf(object)) return;
    if (this.#deleted.get(key)?.uid !== object.metadata.uid) this.set(key, object);
  }

  #remove(object: Raw): void {
    const key = keyOf(object.metadata);
    if (this.#deleted.get(key)?.uid === object.metadata.uid) this.#deleted.delete(key);
    const known = this.get(key);
    if (known && versionOf(known) <= versionOf(object)) this.set(key, undefined);
  }
}
