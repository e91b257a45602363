import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";

/** `before` is absent for a new object, `after` for a deleted one. */
export type ChangeListener<T> = (change: { object: T; before?: T; after?: T }) => void;

export type Index<T> = (value: string) => T[];

/** Objects by `namespace/name`, with indexes. What it returns is shared: never mutate it. */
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
    const buckets = new Map<string | undefined, Map<string, T>>();
    const update: ChangeListener<T> = ({ object, before, after }) => {
      const key = keyOf(object.metadata);
      for (const value of before ? valuesOf(before) : []) {
        const bucket = buckets.get(value);
        if (bucket?.delete(key) && bucket.size === 0) buckets.delete(value);
      }
      for (const value of after ? valuesOf(after) : []) {
        if (value !== undefined) buckets.set(value, (buckets.get(value) ?? new Map()).set(key, object));
      }
    };
    for (const object of this.#objects.values()) update({ object, after: object });
    this.#indexers.push(update);
    return (value) => [...(buckets.get(value)?.values() ?? [])];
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
