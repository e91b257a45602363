import type { Urgency } from "@taildeck/tailscale";
import { isEqual } from "es-toolkit";
import type { Snapshot } from "../sources/snapshot.ts";
import type { ServiceEntry } from "./services.ts";

/** What a diagnosis needs to have read from the tailnet. */
export type PollNeeds = Pick<ServiceEntry, "path" | "published" | "tailnets" | "awaits" | "progress">;

function urgencyOf({ awaits, progress, path }: PollNeeds): Urgency {
  // After a start every Service awaits its hosts, for minutes in a large cluster. A Service that changes goes ahead of them.
  if (awaits.includes("hosts")) return progress?.changedAt ? "now" : "soon";
  const isSuspect = path.some(
    ({ kind, problem }) => kind === "replica" && /^(Host|Tailnet)/.test(problem?.reason ?? ""),
  );
  return isSuspect ? "suspect" : "routine";
}

/** Tells the tailnet's poller what a diagnosis needs. */
export function keepPolled(
  before: PollNeeds | undefined,
  after: PollNeeds | undefined,
  { tailnets }: Snapshot,
): void {
  if (before?.published && !isEqual(before.published, after?.published)) {
    tailnets.unfollowHosts(before.published.tailnet, before.published.name);
  }
  if (!after) return;
  const { awaits, published } = after;
  for (const source of awaits) {
    for (const tailnet of after.tailnets) if (source !== "hosts") tailnets.poller(tailnet)?.readSoon(source);
  }
  if (published) tailnets.poller(published.tailnet)?.followHosts(published.name, urgencyOf(after));
}
