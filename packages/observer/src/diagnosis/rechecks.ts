import type { Health } from "@taildeck/reconcile/health";
import type { ServiceEntry } from "../kinds/services.ts";
import type { Snapshot } from "../sources/snapshot.ts";
import type { DirtySet } from "./dirty-set.ts";

/** A certificate expires without any object changing. */
const certificateRecheckMs = 60_000;

export const isUnsettled = ({ row }: { row: { health: Health } }): boolean => row.health.status !== "Healthy";

/** Whether time, or a change to something else, may have changed the Service's diagnosis. */
export function needsRecheck(entry: ServiceEntry, dirty: DirtySet, { clock }: Snapshot): boolean {
  const { row, groups, awaits } = entry;
  const age = clock.now - entry.diagnosedAt;
  // After a start, thousands of Services only await a reading of their hosts. Each is marked dirty when its reading arrives.
  const isQueued = row.health.reason === "AwaitingTailnet" && awaits.every((source) => source === "hosts");
  const agesNow = dirty.waiting && (!isQueued || age > clock.graceMs / 4);
  return (
    (dirty.unsettled && isUnsettled(entry) && !isQueued) ||
    (agesNow && entry.path.some(({ status }) => status === "Progressing")) ||
    (dirty.waiting && entry.certificate !== undefined && age > certificateRecheckMs) ||
    (dirty.waiting && entry.recreation !== undefined && row.health.reason === "TailscaleServiceDeleted") ||
    (dirty.devices && row.mode.includes("egress")) ||
    entry.tailnets.some((name) => dirty.tailnets.has(name)) ||
    groups.some((name) => dirty.objects.ProxyGroup.has(name))
  );
}
