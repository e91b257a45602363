import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import type { WatchEvent } from "./client.ts";
import { Store } from "./store.ts";

/** No watch ever confirms a delete that was only imagined. */
const rememberDeleteMs = 30 * 60_000;

// Within one resource these are increasing integers (KEP-5504).
export const versionOf = (object: KubeObject): bigint => BigInt(object.metadata.resourceVersion ?? 0);

export interface Listing<T> {
  items: T[];
  resourceVersion: string;
}

/** Merges what lists, watches and our own writes say of one resource, and never goes back behind any of them. */
export class VersionedStore<Raw extends KubeObject, T extends KubeObject> extends Store<T> {
  /** UIDs that we deleted, by key, until the watch confirms it. */
  readonly #deleted = new Map<string, { uid?: string; at: number }>();
  /** The version up to which the list and watch have told us everything. */
  protected seenUpTo = 0n;
  readonly #transform: (object: Raw) => T;

  constructor(transform: (object: Raw) => T, onListenerError: (error: unknown) => void) {
    super(onListenerError);
    this.#transform = transform;
  }

  /** Takes in the API server's reply to a write, so that the next read sees it. One without a version was only imagined, and yields to any that is real. */
  wrote(object: Raw): T {
    const kept = this.#transform(object);
    if (!kept.metadata.resourceVersion) this.set(keyOf(kept.metadata), kept);
    else if (versionOf(kept) > this.seenUpTo) this.#upsert(kept);
    return kept;
  }

  /** Takes in a delete that the API server has carried out. */
  deleted({ metadata }: KubeObject): void {
    const key = keyOf(metadata);
    if (this.get(key)?.metadata.uid !== metadata.uid) return;
    this.#deleted.set(key, { uid: metadata.uid, at: Date.now() });
    this.set(key, undefined);
  }

  protected hasDeleted(key: string): boolean {
    return this.#deleted.has(key);
  }

  /** What to keep of a listed object: our copy, if it is that very version, so that a list needs no room for a second. */
  protected keep(object: Raw): T {
    const { uid, resourceVersion } = object.metadata;
    const known = this.get(keyOf(object.metadata));
    const isSame = known && known.metadata.resourceVersion === resourceVersion && known.metadata.uid === uid;
    return isSame ? known : this.#transform(object);
  }

  protected takeList(list: Listing<T>): void {
    const listedAt = BigInt(list.resourceVersion);
    // A list older than what we have seen means that the cluster was restored: then it alone is the truth.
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
