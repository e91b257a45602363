import type { KubeObject } from "@taildeck/reconcile/kubernetes";

/** `before` is absent for a new object, `after` for a deleted one. */
export type ChangeListener<T> = (change: { object: T; before?: T; after?: T }) => void;

export type Index<T> = (value: string) => T[];

/** Most index values belong to one object, which is stored without a Set to save memory. */
class Buckets<T> {
  readonly #buckets = new Map<string, T | Set<T>>();

  get(value: string): T[] {
    const bucket = this.#buckets.get(value);
    if (bucket === undefined) return [];
    return bucket instanceof Set ? [...bucket] : [bucket];
  }

  add(value: string, object: T): void {
    const bucket = this.#buckets.get(value);
    if (bucket instanceof Set) bucket.add(object);
    else this.#buckets.set(value, bucket === undefined ? object : new Set([bucket, object]));
  }

  remove(value: string, object: T): void {
    const bucket = this.#buckets.get(value);
    const isEmpty = bucket instanceof Set ? bucket.delete(object) && bucket.size === 0 : bucket === object;
    if (isEmpty) this.#buckets.delete(value);
  }
}

/** Holds objects by `namespace/name`, with indexes. All callers share the objects, so none may change them. */
export class Store<T extends KubeObject> {
  readonly #objects = new Map<string, T>();
  readonly #indexers: ChangeListener<T>[] = [];
  readonly #listeners = new Set<ChangeListener<T>>();
  readonly #onListenerError: (error: unknown) => void;

  constructor(onListenerError: (error: unknown) => void) {
    this.#onListenerError = onListenerError;
  }

  get(key: string): T | undefined {
    return this.#objects.get(key);
  }

  list(): T[] {
    return [...this.#objects.values()];
  }

  /** Returns a lookup from each of an object's values to the object. */
  index(valuesOf: (object: T) => (string | undefined)[]): Index<T> {
    const buckets = new Buckets<T>();
    const update: ChangeListener<T> = ({ before, after }) => {
      if (before)
        for (const value of valuesOf(before)) if (value !== undefined) buckets.remove(value, before);
      if (after) for (const value of valuesOf(after)) if (value !== undefined) buckets.add(value, after);
    };
    for (const object of this.#objects.values()) update({ object, after: object });
    this.#indexers.push(update);
    return (value) => buckets.get(value);
  }

  /** Listeners run after the indexes are updated. Returns a function that unsubscribes. */
  onChange(listener: ChangeListener<T>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected set(key: string, after: T | undefined): void {
    const before = this.#objects.get(key);
    const object = after ?? before;
    if (!object) return;
    if (after) this.#objects.set(key, after);
    else this.#objects.delete(key);
    for (const listener of [...this.#indexers, ...this.#listeners]) {
      try {
        listener({ object, before, after });
      } catch (error) {
        this.#onListenerError(error);
      }
    }
  }
}
