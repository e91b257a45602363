import { clamp } from "es-toolkit";
import type { KubeObject } from "../kubernetes/types.ts";
import { latest } from "./evidence.ts";
import type { Finding } from "./finding.ts";
import type { Health } from "./health.ts";

/** A status keeps its `since` for as long as it lasts. One that began before the console started takes it from the evidence. */
export function dated(
  { status, reason, message, fix, since }: Finding,
  before: Pick<Health, "status" | "since"> | undefined,
  { metadata }: KubeObject,
  now: number,
): Health {
  if (before?.status === status) return { status, reason, message, fix, since: before.since };
  const began = before ? now : clamp(latest(since) || now, latest(metadata.creationTimestamp), now);
  return { status, reason, message, fix, since: new Date(began).toISOString() };
}
