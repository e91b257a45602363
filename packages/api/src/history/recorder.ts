import { setTimeout as delay } from "node:timers/promises";
import type { Runtime } from "../runtime.ts";
import { isUnavailable } from "../store/database.ts";
import { watchLeaseMs } from "../store/health-history.ts";
import { prune } from "../store/retention.ts";

const checkEveryMs = 200;
const renewEveryMs = watchLeaseMs / 4;
const pruneEveryMs = 3_600_000;

/** Records health as it changes, and prunes old history, until the runtime stops. Never rejects. */
export async function recordHistory({ observer, store, settings, log, signal }: Runtime): Promise<void> {
  const report = (error: unknown) => {
    if (!isUnavailable(error)) log.error({ err: error }, "cannot record history");
  };
  const record = () => {
    // A replica that has lost sight of the cluster is not watching, and leaves the recording to one that is.
    if (observer.unreadable) return store.health.release(new Date());
    return store.health.record(observer.services(), new Date());
  };
  let recordAt = 0;
  let pruneAt = 0;
  observer.onTransition(() => {
    recordAt = 0;
  });
  while (!signal.aborted) {
    // The last room on a full volume is kept for revisions and the audit log.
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
  await store.health.release(new Date()).catch(report);
}
