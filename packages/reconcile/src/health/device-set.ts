// What Connectors, Recorders and PeerRelays have in common: each runs devices of its own in one StatefulSet.

import { conditionOf, type HasConditions, isOutdated } from "../kubernetes/conditions.ts";
import { isDeleting } from "../kubernetes/objects.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import { deletionFinding } from "./deletion.ts";
import { deviceTagsFinding } from "./device-tags.ts";
import { type Clock, latest, type TailnetEvidence } from "./evidence.ts";
import {
  down,
  type Finding,
  gravest,
  healthy,
  invalidSpec,
  plural,
  unapplied,
  waitingForOperator,
} from "./finding.ts";
import { type ProxyDiagnosis, provisioningFinding, type ReplicaSummary, scaledToZero } from "./proxy.ts";
import { type ClassEvidence, classFinding } from "./proxy-class.ts";

export type DeviceSetKind = "Connector" | "Recorder" | "PeerRelay";

export interface DeviceSet extends KubeObject {
  spec: { tailnet?: string; proxyClass?: string; tags?: string[] };
}

export interface DeviceSetEvidence {
  tailnet: TailnetEvidence;
  class: ClassEvidence;
  proxy?: ProxyDiagnosis;
  /** When the object, or what its proxies are told, last changed; 0 if before anyone watched. */
  changedAt: number;
}

/** What one kind makes of its object. */
interface Particulars {
  kind: DeviceSetKind;
  object: KubeObject & HasConditions;
  desired: number;
  violation?: string;
  /** What the operator has yet to do, apart from making the replicas. */
  task?: string;
  /** Absent while there is no StatefulSet. */
  replicas?: ReplicaSummary;
  /** A fault in what the replicas do. */
  finding?: Finding;
  /** Ends "2 replicas online" when all is well. */
  whenWell: string;
}

export interface DeviceSetDiagnosis {
  verdict: Finding;
  serving: boolean | null;
  applied: boolean;
  replicas: { ready: number; desired: number };
}

export function changedAtOf({ metadata }: KubeObject, { changedAt }: DeviceSetEvidence): number {
  return latest(changedAt, metadata.creationTimestamp);
}

/** The object's Ready condition, if the operator gave this reason for its present spec. */
export function reported(kind: DeviceSetKind, object: KubeObject & HasConditions, reason: string) {
  const ready = conditionOf(object, `${kind}Ready`);
  return ready?.reason === reason && ready.observedGeneration === object.metadata.generation
    ? ready
    : undefined;
}

function remainingTask(
  { kind, object, desired, task }: Particulars,
  { proxy }: DeviceSetEvidence,
): string | undefined {
  if (!proxy) return `create the ${kind}'s proxies`;
  if (proxy.replicas.length !== desired) return `scale the ${kind} to ${plural(desired, "replica")}`;
  return task ?? (isOutdated(object, `${kind}Ready`) ? `apply the latest spec of the ${kind}` : undefined);
}

/** Why the latest spec is not in force, if it is not. */
function blockerOf(particulars: Particulars, evidence: DeviceSetEvidence, clock: Clock): Finding | undefined {
  const { kind, object, desired, violation } = particulars;
  if (evidence.tailnet.unusable) return down(evidence.tailnet.unusable);
  if (violation) return invalidSpec(kind, violation.replace(`${kind} is invalid: `, "").split("\n"));
  if (desired === 0) return scaledToZero(`Raise spec.replicas of the ${kind}.`);
  const task = remainingTask(particulars, evidence);
  return (
    classFinding(evidence.class) ??
    provisioningFinding(reported(kind, object, `${kind}CreationFailed`)) ??
    (task ? waitingForOperator(clock, changedAtOf(object, evidence), task) : undefined)
  );
}

export function diagnoseDeviceSet(
  particulars: Particulars,
  evidence: DeviceSetEvidence,
  clock: Clock,
): DeviceSetDiagnosis {
  const { kind, object, desired, replicas, finding, whenWell } = particulars;
  const { ready, serving } = replicas ?? { ready: 0, serving: false };
  const blocker = isDeleting(object)
    ? deletionFinding(
        object,
        clock,
        `Check that the operator is running and can use the ${kind}'s tailnet, where it has devices to remove.`,
      )
    : unapplied(blockerOf(particulars, evidence, clock), serving);
  const ofTags = deviceTagsFinding(object);
  return {
    verdict:
      gravest(isDeleting(object) ? [blocker] : [blocker, replicas?.finding, finding, ofTags]) ??
      healthy(`${plural(ready, "replica")} online${whenWell}`),
    serving,
    applied: !blocker && !ofTags,
    replicas: { ready, desired },
  };
}
