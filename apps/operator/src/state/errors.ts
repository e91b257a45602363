import { isKubeError } from "@taildeck/kube";

/** A pass was working from outdated state. It is run again, and no failure is reported on its object. */
abstract class StaleStateError extends Error {}

/** This replica has lost the Lease, and so may not write. */
export class NotLeaderError extends StaleStateError {}

/** Another pass changed a record of the ledger after this one read it. */
export class RecordChangedError extends StaleStateError {}

/** The object was paused, moved or deleted while its pass ran. */
export class ObjectChangedError extends StaleStateError {}

/** Whether the pass only has to start over. A conflict from Kubernetes counts, since it means that a cache lags. */
export function isStale(error: unknown): boolean {
  if (error instanceof StaleStateError || isKubeError(error, 409)) return true;
  return error instanceof Error && isStale(error.cause);
}
