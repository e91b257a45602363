import type { Kind } from "@taildeck/reconcile/common";
import type { Finding, Health } from "@taildeck/reconcile/health";
import type { KindName } from "@taildeck/reconcile/kinds";
import { type KubeObject, keyOf, type ObjectName } from "@taildeck/reconcile/kubernetes";
import { isEqual, mapValues, union } from "es-toolkit";
import { cacheOf } from "../sources/caches.ts";
import type { Progress } from "../sources/snapshot.ts";
import type { Round } from "./round.ts";
import { diagnosisFailed, shownHealth } from "./verdict.ts";

export interface Entry<Row> {
  /** The row's health is made from the verdict, in the same way for every kind. */
  row: Omit<Row, "health">;
  verdict: Finding;
  progress: Progress;
}

export interface Diagnoser<Row> {
  /** `before` is from the last diagnosis of the same object. */
  entryOf(object: KubeObject, before: Progress | undefined, round: Round): Entry<Row>;
}

/** These fields of a row say that something works, so they are null when its diagnosis cannot be trusted. */
const assurances = ["serving", "applied", "enforced"];

/** The diagnoses of one kind's objects, for a kind that no other diagnosis depends on. */
export class KindRows<Row> {
  readonly kind: Kind<KubeObject, KindName>;
  readonly #diagnoser: Diagnoser<Row>;
  #entries = new Map<string, { row: Row & { health: Health }; progress: Progress; uid?: string }>();
  /** Whether a diagnosis threw in the last update. An object that has never been diagnosed then has no row. */
  hasFailed = false;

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
  update(round: Round): string[] {
    const before = this.#entries;
    this.#entries = new Map();
    this.hasFailed = false;
    for (const object of cacheOf(round.caches, this.kind).list()) {
      const [key, { uid }] = [keyOf(object.metadata), object.metadata];
      const last = before.get(key)?.uid === uid ? before.get(key) : undefined;
      let entry: Entry<Row> | undefined;
      try {
        entry = this.#diagnoser.entryOf(object, last?.progress, round);
      } catch (error) {
        round.log.error({ err: error, object: key }, `cannot diagnose a ${this.kind.name}`);
        this.hasFailed = true;
        entry = last && { ...last, verdict: diagnosisFailed };
      }
      if (!entry) continue;
      const isTrusted = !round.unreadable && entry.verdict !== diagnosisFailed;
      const row = mapValues(entry.row, (value, field) =>
        isTrusted || !assurances.includes(String(field)) ? value : null,
      );
      const health = shownHealth(this.kind.name, object, entry.verdict, last?.row.health, round);
      this.#entries.set(key, { uid, progress: entry.progress, row: { ...(row as Row), health } });
    }
    return union([...before.keys()], [...this.#entries.keys()]).filter(
      (key) => !isEqual(before.get(key)?.row, this.#entries.get(key)?.row),
    );
  }
}
