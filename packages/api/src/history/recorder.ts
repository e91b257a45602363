import { setTimeout as delay } from "node:timers/promises";
import type { Observer } from "@taildeck/observer";
import type { Logger } from "pino";
import { isUnavailable } from "../store/database.ts";
import { type HealthChange, watchLeaseMs } from "../store/health-history.ts";
import { prune, type Retention } from "../store/retention.ts";
import type { Store } from "../store/store.ts";

const checkEveryMs = 200;
const renewEveryMs = watchLeaseMs / 4;
const pruneEveryMs = 3_600_000;
export const maxPendingChanges = 20_000;

interface Dependencies {
  observer: Observer;
  store: Store;
  settings: { retention: Retention };
  log: Logger;
  signal: AbortSignal;
}

/** Records every change of health, and prunes old history, until `signal` aborts. Never rejects. */
export async function recordHistory({ observer, store, settings, log, signal }: Dependencies): Promise<void> {
  const report = (error: unknown) => {
    if (!isUnavailable(error)) log.error({ err: error }, "cannot record history");
  };
  /** The changes that are not yet in the database, oldest first. */
  let pending: HealthChange[] = [];
  let hasOverflowed = false;
  let recordAt = 0;
  let pruneAt = 0;
  observer.onTransition((change) => {
    recordAt = 0;
    if (observer.unreadable || hasOverflowed || pending.push(change) <= maxPendingChanges) return;
    // A partial list of changes would give a false timeline, so the next write records only the current state.
    log.error(
      { capacity: maxPendingChanges },
      "too many changes of health await the database; dropping them",
    );
    pending = [];
    hasOverflowed = true;
  });

  async function record(): Promise<void> {
    const changes = pending.slice();
    const isWatching = !observer.unreadable;
    if (isWatching || changes.length > 0)
      await store.health.record(isWatching ? observer.services() : undefined, new Date(), changes);
    pending.splice(0, changes.length);
    hasOverflowed = false;
    // A replica that cannot read the cluster leaves the recording to one that can.
    if (!isWatching) await store.health.release(new Date());
  }

  while (!signal.aborted) {
    // If both Kubernetes and the database are down, pending changes are dropped. Writing them later would mark the outage as watched.
    if (observer.unreadable && store.database.outage) pending = [];
    // Health is not recorded during an outage, which leaves a full volume's last space to revisions and the audit log.
    if (Date.now() >= recordAt && !store.database.outage) {
      recordAt = Date.now() + renewEveryMs;
      await record().catch(report);
    }
    if (Date.now() >= pruneAt && store.database.isUp) {
      pruneAt = Date.now() + pruneEveryMs;
      await prune(store.database, settings.retention, new Date()).catch(report);
    }
    await delay(checkEveryMs, undefined, { signal }).catch(() => {});
  }
  if (pending.length > 0 && !store.database.outage) await record().catch(report);
  await store.health.release(new Date()).catch(report);
}
