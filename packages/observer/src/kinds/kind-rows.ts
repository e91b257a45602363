import type { Store } from "@taildeck/kube/store";
import { keyOf, type ObjectName, parseKey } from "@taildeck/reconcile/kubernetes/objects";
import type { Resource } from "@taildeck/reconcile/kubernetes/resources";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { isEqual, union } from "es-toolkit";
import type { Progress } from "../sources/snapshot.ts";
import type { Change } from "../views/common.ts";

export interface Entry<Row> {
  row: Row;
  progress: Progress;
}

/** The diagnoses of a kind that has few objects, so that all are looked at together. */
export class KindRows<Row extends ObjectName & { uid: string }> {
  readonly resource: Resource<unknown>;
  #entries = new Map<string, Entry<Row>>();

  constructor(resource: Resource<unknown>) {
    this.resource = resource;
  }

  get rows(): Row[] {
    return [...this.#entries.values()].map(({ row }) => row);
  }

  get(name: ObjectName): Row | undefined {
    return this.#entries.get(keyOf(name))?.row;
  }

  /** Diagnoses every object in the cache, and returns those whose row has changed. */
  update<T extends KubeObject>(
    cache: Store<T>,
    entryOf: (object: T, before: Entry<Row> | undefined) => Entry<Row>,
  ): Change[] {
    const before = this.#entries;
    this.#entries = new Map(
      cache.list().map((object) => {
        const key = keyOf(object.metadata);
        const past = before.get(key);
        return [key, entryOf(object, past?.row.uid === object.metadata.uid ? past : undefined)];
      }),
    );
    return union([...before.keys()], [...this.#entries.keys()])
      .filter((key) => !isEqual(before.get(key)?.row, this.#entries.get(key)?.row))
      .map((key) => ({ kind: this.resource.kind as Change["kind"], ...parseKey(key) }));
  }
}
