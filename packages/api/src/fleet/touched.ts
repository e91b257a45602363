import type { Health } from "@taildeck/reconcile/health/health";
import type { Backlog } from "./backlog.ts";
import type { Scene } from "./scene.ts";
import type { ServiceEntry } from "./services.ts";

/** A certificate expires without any object changing. */
const certificateRecheckMs = 60_000;

export const isUnsettled = ({ row }: { row: { health: Health } }): boolean => row.health.status !== "Healthy";

/** Whether time, or a change to something else, may have changed the Service's diagnosis. */
export function isTouched(entry: ServiceEntry, backlog: Backlog, { clock }: Scene): boolean {
  const { row, groups, awaits } = entry;
  const age = clock.now - entry.diagnosedAt;
  // After a start thousands lack nothing but a reading of their hosts, which touches them when it comes.
  const isQueued = row.health.reason === "AwaitingTailnet" && awaits.every((source) => source === "hosts");
  const agesNow = backlog.waiting && (!isQueued || age > clock.graceMs / 4);
  return (
    (backlog.unsettled && isUnsettled(entry) && !isQueued) ||
    (agesNow && entry.path.some(({ status }) => status === "Progressing")) ||
    (backlog.waiting && entry.certificate !== undefined && age > certificateRecheckMs) ||
    (backlog.devices && row.mode.includes("egress")) ||
    entry.tailnets.some((name) => backlog.tailnets.has(name)) ||
    groups.some((name) => backlog.groups.has(name))
  );
}
