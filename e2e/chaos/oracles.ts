// Each of these checks returns a list of what is wrong, so an empty list means that all is well.

import {
  type HasConditions,
  isDeleting,
  isPodReady,
  type KubeObject,
  type Pod,
  type StatefulSet,
} from "@taildeck/reconcile/kubernetes";
import { countBy, difference } from "es-toolkit";
import { differencesBetween, show } from "../interop/differential/diff.ts";
import { referenceTo, type Snapshot } from "../interop/differential/observer.ts";
import type { Step } from "./scenarios/scenario.ts";
import type { Monitor } from "./testbed/monitor.ts";
import { snapshotOf } from "./testbed/snapshot.ts";

function unreadinessOf(object: KubeObject & HasConditions): string[] {
  const { kind, metadata, status } = object;
  if (isDeleting(object)) return [`is held by ${metadata.finalizers}`];
  if (kind === "Pod") return isPodReady(object as Pod) ? [] : ["is not ready"];
  if (kind === "StatefulSet") {
    const { spec, status: rollout } = object as StatefulSet;
    const isDone =
      rollout?.observedGeneration === metadata.generation &&
      [rollout?.replicas, rollout?.readyReplicas, rollout?.updatedReplicas].every(
        (count) => count === spec.replicas,
      );
    return isDone ? [] : ["has not rolled out"];
  }
  return (status?.conditions ?? [])
    .filter(
      ({ status, observedGeneration = metadata.generation }) =>
        status !== "True" || observedGeneration !== metadata.generation,
    )
    .map(({ type, status, message }) => `has ${type} ${status}: ${message}`);
}

/** What keeps a state from being one that a step may end in, judged without another run to compare. */
export function unfinished(monitor: Monitor, step: Step): string[] {
  const { objects, onTailnets } = monitor;
  return [
    ...difference(step.tailnet, onTailnets).map((name) => `the tailnet lacks ${name}`),
    ...difference(onTailnets, step.tailnet).map((name) => `the tailnet still has ${name}`),
    ...objects.flatMap((object) => unreadinessOf(object).map((what) => `${referenceTo(object)} ${what}`)),
    ...Object.keys(snapshotOf(monitor)).filter((reference) =>
      /^(Unused auth key|Ledger _conditions)/.test(reference),
    ),
  ];
}

export function orphans(monitor: Monitor, before: Snapshot): string[] {
  return difference(Object.keys(snapshotOf(monitor)), Object.keys(before)).map(
    (left) => `${left} is left behind`,
  );
}

export function differences(monitor: Monitor, undisturbed: Snapshot): string[] {
  return differencesBetween(undisturbed, snapshotOf(monitor)).map(
    ({ object, path, official: expected, taildeck: found }) =>
      path || (expected && found)
        ? `${object} ${path}: ${show(found)}, not ${show(expected)}`
        : `${object} is ${expected ? "missing" : "left behind"}`,
  );
}

/** Devices, Tailscale Services, their hosts and Pods that went although they were still wanted. */
export function losses({ churn, present }: Monitor, step: Step): string[] {
  const wanted = [
    ...present,
    ...step.tailnet.map((name) => `${name.startsWith("svc:") ? "TailscaleService" : "Device"} ${name}`),
  ];
  const lost = new Set(difference(wanted, step.interrupts ?? []).map((name) => `lost ${name}`));
  return churn.filter((line) => lost.has(line)).map((line) => `${line}, which was still wanted`);
}

/** Restarts, deletions and second copies that the undisturbed run did without. */
export function excess({ churn }: Monitor, undisturbed: string[]): string[] {
  const allowed = countBy(undisturbed, (line) => line);
  return Object.entries(countBy(churn, (line) => line))
    .filter(([line, times]) => times > (allowed[line] ?? 0))
    .map(([line, times]) => `${line} ${times} times, and ${allowed[line] ?? 0} times when undisturbed`);
}
