import { dated, type Health } from "@taildeck/reconcile/health";
import { diagnosisFailed } from "../kinds/verdict.ts";
import type { Snapshot } from "../sources/snapshot.ts";

/** Remembers which proxies or ProxyGroups could not be diagnosed, so that one of them does not stop the others. */
export class Failures {
  readonly kind: string;
  readonly names = new Set<string>();

  constructor(kind: string) {
    this.kind = kind;
  }

  /** If `diagnose` throws, the object keeps its last entry as Unknown. One that never had an entry gets none. */
  attempt<Entry extends { row: { health: Health } }>(
    name: string,
    before: Entry | undefined,
    { log, clock }: Snapshot,
    diagnose: () => Entry | undefined,
  ): Entry | undefined {
    this.names.delete(name);
    try {
      return diagnose();
    } catch (error) {
      log.error({ err: error, object: name }, `cannot diagnose a ${this.kind}`);
      this.names.add(name);
      if (!before) return undefined;
      const health = dated(diagnosisFailed, before.row.health, { metadata: { name } }, clock.now);
      return { ...before, row: { ...before.row, health } };
    }
  }
}
