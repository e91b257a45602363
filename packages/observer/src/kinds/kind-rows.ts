import type { Kind } from "@taildeck/reconcile/common";
import type { KindName } from "@taildeck/reconcile/kinds";
import { type KubeObject, keyOf, type ObjectName } from "@taildeck/reconcile/kubernetes";
import { isEqual, union } from "es-toolkit";
import { cacheOf } from "../sources/caches.ts";
import type { Progress, Snapshot } from "../sources/snapshot.ts";
import type { ProxyEntry } from "./proxies.ts";

export interface Entry<Row> {
  row: Row;
  progress: Progress;
}

/** A snapshot in which the proxies have been diagnosed. They are keyed by the name of their StatefulSet. */
export type SnapshotWithProxies = Snapshot & { proxies: ReadonlyMap<string, ProxyEntry> };

export interface Diagnoser<Row> {
  /** `before` is the last diagnosis of the same object. */
  entryOf(object: KubeObject, before: Entry<Row> | undefined, snapshot: SnapshotWithProxies): Entry<Row>;
}

/** The diagnoses of one kind's objects, for a kind that no other diagnosis depends on. */
export class KindRows<Row> {
  readonly kind: Kind<KubeObject, KindName>;
  readonly #diagnoser: Diagnoser<Row>;
  #entries = new Map<string, Entry<Row> & { uid?: string }>();

  constructor(kind: Kind<KubeObject, KindName>, diagnoser: Diagnoser<Row>) {
    this.kind = kind;
    this.#diagnoser = diagnoser;
  }

  get rows(): Row[] {
    return [...this.#entries.values()].map(({ row }) => row);
  }

  get(name: ObjectName): Row | undefined {
    return this.#entries.get(keyOf(name))?.row;
  }

  /** Diagnoses every object of the kind, and returns the keys of those whose row has changed. */
  update(snapshot: SnapshotWithProxies): string[] {
    const before = this.#entries;
    const entries = cacheOf(snapshot.caches, this.kind)
      .list()
      .map((object) => {
        const [key, { uid }] = [keyOf(object.metadata), object.metadata];
        const last = before.get(key);
        const entry = this.#diagnoser.entryOf(object, last?.uid === uid ? last : undefined, snapshot);
        return [key, { ...entry, uid }] as const;
      });
    this.#entries = new Map(entries);
    return union([...before.keys()], [...this.#entries.keys()]).filter(
      (key) => !isEqual(before.get(key)?.row, this.#entries.get(key)?.row),
    );
  }
}
