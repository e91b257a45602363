import { dated, type Finding, type Health, underBrake, unknown } from "@taildeck/reconcile/health";
import type { KindName } from "@taildeck/reconcile/kinds";
import type { KubeObject } from "@taildeck/reconcile/kubernetes";
import type { Snapshot } from "../sources/snapshot.ts";
import { brakeOn } from "./brakes.ts";

export const diagnosisFailed: Finding = {
  status: "Unknown",
  reason: "DiagnosisFailed",
  message: "Taildeck failed while diagnosing it.",
  fix: "This is a fault in Taildeck. Please report it, with the console's log and the object's YAML.",
};

/** Dates a verdict and takes a pause into account. While the cluster cannot be read, the result is Unknown. */
export function shownHealth(
  kind: KindName,
  object: KubeObject,
  verdict: Finding,
  before: Health | undefined,
  snapshot: Snapshot,
): Health {
  const { unreadable, clock } = snapshot;
  const shown = unreadable ? unknown(unreadable) : underBrake(verdict, brakeOn(kind, object, snapshot));
  return dated(shown, before, object, clock.now);
}
