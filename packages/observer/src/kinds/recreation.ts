import { serviceRecreatedReason } from "@taildeck/reconcile/common";
import { latest } from "@taildeck/reconcile/health";
import type { Event } from "@taildeck/reconcile/kubernetes";
import { maxBy } from "es-toolkit";

/** An Event's time has whole seconds, and comes from the operator's clock. */
const clockSkewMs = 10_000;

/** The operator's latest Event about creating an object's deleted Tailscale Service again. */
export interface Recreation {
  resourceVersion?: string;
  at: number;
}

/**
 * An Event about an object that is already being watched counts from the round that first sees it. However late
 * it arrives, no reading of the tailnet is newer, so the outage shows for at least that round.
 */
export function recreationIn(
  events: Event[],
  before: { recreation?: Recreation } | undefined,
  now: number,
): Recreation | undefined {
  const recreations = events.filter(({ reason }) => reason === serviceRecreatedReason);
  const event = maxBy(recreations, ({ metadata }) => Number(metadata.resourceVersion));
  if (!event) return undefined;
  const { resourceVersion, creationTimestamp } = event.metadata;
  if (before?.recreation?.resourceVersion === resourceVersion) return before?.recreation;
  const at = before ? now : Math.min(now, latest(creationTimestamp, event.lastTimestamp) + clockSkewMs);
  return { resourceVersion, at };
}
