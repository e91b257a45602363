// A device set is a kind, such as a Connector, whose objects run devices of their own in one StatefulSet.

import { reportedFailure } from "../common/cause.ts";
import type { ProxyKind } from "../common/kind.ts";
import { type HasConditions, isOutdated } from "../kubernetes/conditions.ts";
import type { KubeObject } from "../kubernetes/types.ts";
import { blockerFinding, type Planned } from "./blocker.ts";
import { deletionFinding } from "./deletion.ts";
import { deviceTagsFinding } from "./device-tags.ts";
import { type Clock, latest } from "./evidence.ts";
import {
  degradedIfServing,
  type Finding,
  healthy,
  mostSevere,
  plural,
  waitingForOperator,
} from "./finding.ts";
import { type ProxyDiagnosis, type ReplicaSummary, scaledToZero } from "./proxy.ts";
import { provisioningFinding } from "./refusal.ts";

export interface DeviceSetEvidence<OwnPlan = never> extends Planned<OwnPlan> {
  proxy?: ProxyDiagnosis;
  /** When the object or its proxies' config last changed. It is 0 if that was before the console started. */
  changedAt: number;
}

/** What the kind's own diagnosis has found. */
interface KindFindings<T extends KubeObject> {
  kind: ProxyKind<T>;
  object: T;
  /** A blocker that only this kind has. */
  blocker?: Finding;
  /** What the operator has yet to do, apart from making the replicas. */
  task?: string;
  /** This is absent while there is no StatefulSet. */
  replicas?: ReplicaSummary;
  /** A fault in what the replicas do. */
  finding?: Finding;
  /** The rest of the sentence "2 replicas online". */
  healthySuffix: string;
}

export interface DeviceSetDiagnosis {
  verdict: Finding;
  serving: boolean | null;
  applied: boolean;
  replicas: { ready: number; desired: number };
}

export function changedAtOf({ metadata }: KubeObject, { changedAt }: { changedAt: number }): number {
  return latest(changedAt, metadata.creationTimestamp);
}

/** Says what keeps the operator from applying a spec that the plan accepts, if anything does. */
function progressFinding<T extends KubeObject & HasConditions>(
  { kind: { name: kind, replicasOf }, object, task }: KindFindings<T>,
  evidence: DeviceSetEvidence,
  clock: Clock,
): Finding | undefined {
  const wait = (task: string) => waitingForOperator(clock, changedAtOf(object, evidence), task);
  const desired = replicasOf(object);
  if (desired === 0) return scaledToZero(`Raise spec.replicas of the ${kind}.`);
  const isCurrent = !isOutdated(object, `${kind}Ready`);
  const failure = isCurrent && reportedFailure(object, `${kind}Ready`, `${kind}CreationFailed`);
  if (failure) return provisioningFinding("the proxy", failure);
  if (!evidence.proxy) return wait(`create the ${kind}'s proxies`);
  if (evidence.proxy.replicas.length !== desired)
    return wait(`scale the ${kind} to ${plural(desired, "replica")}`);
  if (task) return wait(task);
  return isCurrent ? undefined : wait(`apply the latest spec of the ${kind}`);
}

export function diagnoseDeviceSet<T extends KubeObject & HasConditions>(
  own: KindFindings<T>,
  evidence: DeviceSetEvidence,
  clock: Clock,
): DeviceSetDiagnosis {
  const { kind, object, replicas, finding, healthySuffix } = own;
  const { ready, serving } = replicas ?? { ready: 0, serving: false };
  const state = { serving, replicas: { ready, desired: kind.replicasOf(object) } };
  if (evidence.plan.action === "remove")
    return { ...state, verdict: deletionFinding(kind.name, object, clock), applied: false };
  const blocker = blockerFinding(kind.name, evidence) ?? own.blocker ?? progressFinding(own, evidence, clock);
  const ofTags = deviceTagsFinding(object);
  const verdict =
    mostSevere([degradedIfServing(blocker, serving), replicas?.finding, finding, ofTags]) ??
    healthy(`${plural(ready, "replica")} online${healthySuffix}`);
  return { ...state, verdict, applied: !blocker && !ofTags };
}
