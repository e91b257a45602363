// What the diagnoses of a Service and an Ingress share when the object has a proxy of its own.

import { reportedFailure } from "../../common/cause.ts";
import { ConditionType } from "../../common/names.ts";
import { blockerFinding, type Planned } from "../../health/blocker.ts";
import { deviceTagsFinding } from "../../health/device-tags.ts";
import type { Clock } from "../../health/evidence.ts";
import { degradedIfServing, type Finding, mostSevere, waitingForOperator } from "../../health/finding.ts";
import { allPass, soleReplicaStep } from "../../health/path.ts";
import { type ProxyDiagnosis, summarizeProxy } from "../../health/proxy.ts";
import { provisioningFinding } from "../../health/refusal.ts";
import type { HasConditions } from "../../kubernetes/conditions.ts";

interface OwnProxy extends Planned<undefined> {
  kind: "Service" | "Ingress";
  object: HasConditions;
  proxy?: ProxyDiagnosis;
  /** The hostname that the object asks for. */
  hostname: string;
  /** A fault of the object itself that only its kind has. */
  refusal?: Finding;
  /** What the operator has yet to do, apart from creating and naming the proxy. */
  task?: string;
  /** A fault of the replica that only this kind can have. */
  finding?: Finding;
  /** Whether traffic passes the hops other than the replica. */
  passes: boolean | null;
  changedAt: number;
}

function remainingTask({ proxy, hostname, task }: OwnProxy): string | undefined {
  if (!proxy) return "create the proxy";
  return (proxy.replicas[0]?.config?.hostname ?? hostname) === hostname
    ? task
    : `rename the proxy to ${hostname}`;
}

/** `ofObject` is what is wrong with the object's own spec. `state` has the fields of the assessment that both kinds fill alike. */
export function assessOwnProxy(own: OwnProxy, clock: Clock) {
  const { kind, object, plan, proxy } = own;
  const { ready, desired, ...replicas } = summarizeProxy(proxy);
  const serving = allPass(replicas.serving, own.passes);
  const blocker = blockerFinding(kind, own);
  const isInvalid = plan?.action === "blocked" && plan.reason === "InvalidSpec";
  const ofObject = degradedIfServing(isInvalid ? blocker : own.refusal, serving);
  const task = remainingTask(own);
  const ofProxy =
    blocker ??
    provisioningFinding("the proxy", reportedFailure(object, ConditionType.proxyReady, "ProxyFailed")) ??
    (task ? waitingForOperator(clock, own.changedAt, task) : undefined);
  const ofTags = deviceTagsFinding(object);
  const ofReplica = mostSevere([
    ofObject ? undefined : degradedIfServing(ofProxy, serving),
    replicas.finding,
    own.finding,
    ofTags,
  ]);
  const addresses = proxy?.replicas[0]?.state?.addresses ?? [];
  const applied = !ofObject && !ofProxy && !ofTags;
  const state = { serving, applied, replicas: { ready, desired }, addresses };
  return { ofObject, replica: soleReplicaStep(proxy, ofReplica), state };
}
