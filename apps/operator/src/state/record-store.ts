import { setTimeout as delay } from "node:timers/promises";
import { type KubeClient, type Log, Store } from "@taildeck/kube";
import { isLedger, Label, type RecordType, recordPrefixOf } from "@taildeck/reconcile/common";
import { type ConfigMap, configMaps, type KubeObject, keyOf } from "@taildeck/reconcile/kubernetes";
import { findKey, isEqual, sumBy, union } from "es-toolkit";
import type { Cluster } from "./cluster.ts";
import { RecordChangedError } from "./errors.ts";

/** Each write sends a whole ConfigMap to every watcher. So writes are batched, and the delay grows with the queue. */
const batchDelay = { perEditMs: 5, maxMs: 200 };

/** This stops the API server from noting who wrote each key, which would double a write's cost. */
const withoutFieldTracking = { managedFields: [{}] };

type RecordTypes<Values> = { [Type in keyof Values]: RecordType<Values[Type]> };

/** A stored record, named by its key. Its value is in the field that is called after its type. */
export type Entry<Values> = KubeObject &
  Partial<Values> & {
    type?: keyof Values;
    /** The key without its type's prefix. */
    id: string;
    text: string;
    /** Why the record cannot be read, and what to do about it. */
    error?: string;
  };

interface Edit {
  key: string;
  /** The text that the edit replaces. */
  expected: string | undefined;
  text: string | undefined;
  done: PromiseWithResolvers<void>;
}

export const recordChanged = (key: string): Error =>
  new RecordChangedError(`the ledger's entry ${key} has changed`);

/** Follows and writes the records in the ledger's ConfigMaps. One that cannot be read is logged, and never changed. */
export class RecordStore<Values> extends Store<Entry<Values>> {
  readonly #types: RecordTypes<Values>;
  readonly #kube: KubeClient;
  readonly #cluster: Cluster;
  readonly #log: Log;
  /** The edits that wait for each ConfigMap, by its name. A name is listed for as long as its writer runs. */
  readonly #pending = new Map<string, Edit[]>();

  constructor(types: RecordTypes<Values>, kube: KubeClient, cluster: Cluster, log: Log) {
    super((error) => log.error({ err: error }, "a ledger listener failed"));
    this.#types = types;
    this.#kube = kube;
    this.#cluster = cluster;
    this.#log = log;
    cluster.configMaps.onChange(({ object, before, after }) => {
      const [was = {}, is = {}] = [before, after].map((each) => (each && isLedger(each) ? each.data : {}));
      for (const key of union(Object.keys(was), Object.keys(is))) {
        const text = Object.hasOwn(is, key) ? is[key] : undefined;
        if (text === this.get(key)?.text) continue;
        this.set(key, text === undefined ? undefined : this.#read(key, text, object));
      }
    });
  }

  protected assertReadable(key: string): void {
    const error = this.get(key)?.error;
    if (error) throw new Error(error);
  }

  /** Stores a value if it differs, or removes the record. It fails as a conflict if another edit gets there first. */
  protected async put<Type extends keyof Values>(
    type: Type,
    key: string,
    value?: Values[Type],
  ): Promise<void> {
    this.assertReadable(key);
    const { read, write, configMapOf } = this.#types[type];
    const [entry, text] = [this.get(key), value && write(value)];
    if (isEqual(text && read(text).value, entry?.[type])) return;

    const edit: Edit = { key, expected: entry?.text, text: text || undefined, done: Promise.withResolvers() };
    const pending = this.#pending.get(configMapOf(key));
    if (pending) pending.push(edit);
    else void this.#writeUntilDone(configMapOf(key), [edit]);
    return edit.done.promise;
  }

  protected configMap(name: string): ConfigMap | undefined {
    return this.#cluster.configMaps.get(this.#cluster.keyOf(name));
  }

  #read(key: string, text: string, configMap: ConfigMap): Entry<Values> {
    const prefix = recordPrefixOf(key);
    const type = findKey(this.#types, (each) => each.prefix === prefix) as keyof Values | undefined;
    const { value, problem } = type
      ? this.#types[type].read(text)
      : { problem: "is of a type that only a later release can read; upgrade Taildeck" };
    const error =
      problem && `the ledger's record ${key} in ConfigMap ${keyOf(configMap.metadata)} ${problem}`;
    if (error) this.#log.error({ cause: error }, "leaving alone a record that cannot be read");
    const entry = { metadata: { name: key }, type, id: key.slice(prefix.length), text, error };
    return { ...entry, ...(type && { [type]: value }) } as Entry<Values>;
  }

  async #writeUntilDone(name: string, pending: Edit[]): Promise<void> {
    this.#pending.set(name, pending);
    while (pending.length) {
      const waiting = sumBy([...this.#pending.values()], ({ length }) => length);
      await delay(Math.min(waiting * batchDelay.perEditMs, batchDelay.maxMs));
      const batch = pending.splice(0);
      const written = this.#write(name, batch);
      await written.catch(() => {});
      for (const { done } of batch) written.then(done.resolve, done.reject);
    }
    this.#pending.delete(name);
  }

  async #write(name: string, batch: Edit[]): Promise<void> {
    const edits = new Map<string, string | null>();
    for (const { key, expected, text, done } of batch) {
      if (edits.has(key) || this.get(key)?.text !== expected) done.reject(recordChanged(key));
      else edits.set(key, text ?? null);
    }
    if (edits.size === 0) return;

    const current = this.configMap(name);
    const metadata = {
      name,
      namespace: this.#cluster.namespace,
      labels: { [Label.ledger]: "true" },
      resourceVersion: current?.metadata.resourceVersion,
    };
    const data = Object.fromEntries(edits);
    // With no ConfigMap there was no record to remove, so `data` has no null.
    this.#cluster.configMaps.wrote(
      await (current
        ? this.#kube.patch(configMaps, metadata, { metadata: { ...metadata, ...withoutFieldTracking }, data })
        : this.#kube.create(configMaps, { metadata, data } as ConfigMap)),
    );
  }
}
