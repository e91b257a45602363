import type { Finding } from "@taildeck/reconcile/health/finding";
import type { Health } from "@taildeck/reconcile/health/health";
import { underBrake } from "@taildeck/reconcile/health/paused";
import { dated } from "@taildeck/reconcile/health/since";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import { brakeOn, type Kind } from "./brakes.ts";
import type { Scene } from "./scene.ts";

/** A verdict as the API gives it: dated, excused by a pause, and Unknown while the cluster cannot be read. */
export function shownHealth(
  kind: Kind,
  object: KubeObject,
  verdict: Finding,
  before: Health | undefined,
  scene: Scene,
): Health {
  const { gap, clock } = scene;
  const shown: Finding = gap
    ? { ...gap, status: "Unknown" }
    : underBrake(verdict, brakeOn(kind, object, scene));
  return dated(shown, before, object, clock.now);
}
