import { withRegistry } from "../kubernetes/image.ts";
import { isDeleting, isPodReady } from "../kubernetes/objects.ts";
import type { Event, KubeObject, ObjectMeta, Pod, StatefulSet } from "../kubernetes/types.ts";
import { proxyContainerOf } from "../proxy/container.ts";
import type { Replica } from "../proxy/replica.ts";
import { type Clock, latest } from "./evidence.ts";
import { down, type Finding, plural, quoted, waiting } from "./finding.ts";
import type { Reason } from "./reasons.ts";

export interface ReplicaEvidence extends Replica {
  /** The Pod and its state Secret both have this name. */
  name: string;
  /** When its Pod, readiness or device last changed. It is 0 if that was before the console started. */
  changedAt: number;
}

export interface ProxyEvidence {
  statefulSet: StatefulSet;
  replicas: ReplicaEvidence[];
  /** The StatefulSet's last attempt to create a Pod, if that failed. */
  failedCreate?: Event;
  /** The template's PriorityClass, if it is known not to exist. */
  missingPriorityClass?: string;
  /** The template's PriorityClass, if it is known to exist. */
  priorityClass?: ObjectMeta;
  /** The field in which a user changes the Pods, for a kind that has no ProxyClass. */
  podField?: string;
}

type PodField = Pick<ProxyEvidence, "podField">;

/** Says where a setting of the Pods is changed. `variable` is the operator's default for proxies without a class. */
function placeOf({ podField }: PodField, variable?: string): string {
  return podField ?? (variable ? `the ProxyClass (or the operator's ${variable})` : "the ProxyClass");
}

/** The kubelet's reasons for a container that waits for its image. */
const imageFailures = new Set([
  "ErrImagePull",
  "ImagePullBackOff",
  "ImageInspectError",
  "InvalidImageName",
  "ErrImageNeverPull",
  "RegistryUnavailable",
  "SignatureValidationFailed",
]);
/** The kubelet's other failures are all named alike: CreateContainerConfigError, RunContainerError, PostStartHookError and so on. */
const isStartFailure = (reason: string): boolean => reason.endsWith("Error");

export function isRollingOut({ metadata, status }: StatefulSet): boolean {
  return (
    (status?.observedGeneration ?? 0) < (metadata.generation ?? 0) ||
    status?.currentRevision !== status?.updateRevision ||
    // A revert makes the two revisions equal while Pods of a third remain.
    (status?.updatedReplicas ?? 0) < (status?.replicas ?? 0)
  );
}

export function kubectl({ metadata }: KubeObject, command: string): string {
  return `\`kubectl -n ${metadata.namespace} ${command}\``;
}

/** The command that prints a replica's log. It names the container, since kubectl would take a sidecar that comes first. */
export function logCommand(statefulSet: StatefulSet, pod = `${statefulSet.metadata.name}-0`): string {
  const container = proxyContainerOf(statefulSet.spec.template.spec)?.name ?? "tailscale";
  return kubectl(statefulSet, `logs ${pod} -c ${container}`);
}

const podCondition = (pod: Pod | undefined, type: string) =>
  pod?.status?.conditions?.find((condition) => condition.type === type);

export function startedAt({ statefulSet }: ProxyEvidence, { pod, changedAt }: ReplicaEvidence): number {
  return latest(changedAt, (pod ?? statefulSet).metadata.creationTimestamp);
}

export function priorityClassProblem(name: string, field: PodField) {
  return {
    reason: "PriorityClassMissing",
    fix: `Create the PriorityClass "${name}", or correct priorityClassName in ${placeOf(field, "PROXY_PRIORITY_CLASS_NAME")}.`,
  } as const;
}

function creationFinding(proxy: ProxyEvidence, name: string, clock: Clock): Finding | undefined {
  const { statefulSet, failedCreate, missingPriorityClass, priorityClass } = proxy;
  const since = failedCreate?.metadata.creationTimestamp;
  if (missingPriorityClass) {
    const message = `Pod ${name} cannot be created, because the PriorityClass "${missingPriorityClass}" does not exist.`;
    return down({ ...priorityClassProblem(missingPriorityClass, proxy), message, since });
  }
  if (!failedCreate) return undefined;
  const retry = `Kubernetes tries again after a pause that grows to 17 minutes, or at once after ${kubectl(statefulSet, `annotate statefulset ${statefulSet.metadata.name} --overwrite retry=$RANDOM`)}.`;
  if (priorityClass && failedCreate.message?.includes("no PriorityClass with name")) {
    return waiting(clock, latest(priorityClass.creationTimestamp), {
      reason: "AwaitingRetry",
      message: `The PriorityClass "${priorityClass.name}" exists now, and Kubernetes is yet to retry creating Pod ${name}.`,
      fix: retry,
    });
  }
  return down({
    reason: "PodCannotBeCreated",
    message: `At the last attempt, Pod ${name} could not be created: ${quoted(failedCreate.message?.replace(/^create Pod .*? failed error: /i, ""))}`,
    fix: `Change ${placeOf(proxy)}, or the quota or policy that refuses the Pod. ${retry}`,
    since,
  });
}

/** A runtime such as CRI-O does not assume Docker Hub for a name that has no registry. */
function imageFix(reason: string, image: string, field: PodField): string {
  const setting = `in ${placeOf(field, "PROXY_IMAGE")}`;
  return reason === "ImageInspectError" && !field.podField && withRegistry(image) !== image
    ? `Give the image's full name, such as ${withRegistry(image)}, ${setting}. While another replica runs, the operator keeps the short name, so also change the StatefulSet with \`kubectl set image\`.`
    : `Correct the image or imagePullSecrets ${setting}, and check that the node can reach the registry.`;
}

function containerFinding(pod: Pod, field: PodField): Finding | undefined {
  const { name } = pod.metadata;
  const since = podCondition(pod, "Ready")?.lastTransitionTime;
  const { initContainerStatuses = [], containerStatuses = [] } = pod.status ?? {};
  for (const container of [...initContainerStatuses, ...containerStatuses]) {
    const { reason = "", message } = container.state?.waiting ?? {};
    if (imageFailures.has(reason)) {
      return down({
        reason: "ImagePullFailed",
        message: `Pod ${name} cannot pull the image ${container.image}: ${quoted(message ?? reason)}`,
        fix: imageFix(reason, container.image, field),
        since,
      });
    }
    const exit = container.state?.terminated ?? container.lastState?.terminated;
    // A container that the runtime could not start is retried like one that crashed, but it has no log.
    const startError = exit?.reason === "StartError" && !container.state?.running ? exit : undefined;
    if (isStartFailure(reason) || startError) {
      return down({
        reason: "ContainerCannotStart",
        message: `Container ${container.name} of Pod ${name} cannot start: ${quoted(startError?.message ?? message ?? reason)}`,
        fix: `Correct the container's image, securityContext or env in ${placeOf(field)}.`,
        since,
      });
    }
    // Between restarts, a kubelet may report the last exit in place of the back-off. A proxy that gives up exits with 0.
    const keepsExiting =
      container.state?.terminated && container.restartCount > 0 && containerStatuses.includes(container);
    if (reason === "CrashLoopBackOff" || container.state?.terminated?.exitCode || keepsExiting) {
      // The termination message of a crash may be the end of the log, so it is not quoted.
      const isOutOfMemory = exit?.reason === "OOMKilled";
      const how = isOutOfMemory ? "ran out of memory" : `exited${exit ? ` with code ${exit.exitCode}` : ""}`;
      return down({
        reason: "ReplicaCrashing",
        message: `Container ${container.name} of Pod ${name} ${how}, and has had ${plural(container.restartCount, "restart")}.`,
        fix: isOutOfMemory
          ? `Raise the container's memory limit in ${placeOf(field)}.`
          : `Read why with ${kubectl(pod, `logs ${name} -c ${container.name} --previous`)}.`,
        since,
      });
    }
  }
  return undefined;
}

function placementFinding(pod: Pod, field: PodField): Finding | undefined {
  const { name } = pod.metadata;
  const scheduled = podCondition(pod, "PodScheduled");
  if (scheduled?.status === "False") {
    return down({
      reason: "PodUnschedulable",
      message: `No node can take Pod ${name}: ${quoted(scheduled.message)}`,
      fix: `Add capacity, or loosen nodeSelector, affinity, tolerations or resource requests in ${placeOf(field)}. Under the official operator, then run ${kubectl(pod, `delete pod ${name}`)}.`,
      since: scheduled.lastTransitionTime,
    });
  }
  if (pod.status?.phase !== "Failed") return undefined;
  return down({
    reason: "ReplicaGone",
    message: `Pod ${name} has stopped: ${quoted(pod.status.message ?? pod.status.reason)}`,
    fix: `The StatefulSet replaces it. If this recurs, look at the node in ${kubectl(pod, `describe pod ${name}`)}.`,
  });
}

/** When a node stops reporting, Kubernetes marks its Pods as not ready and leaves the rest of their status as it was. */
function lostNodeFinding(pod: Pod): Finding | undefined {
  const ready = podCondition(pod, "Ready");
  const areContainersReady = podCondition(pod, "ContainersReady")?.status === "True";
  if (!areContainersReady || ready?.status !== "False" || ready.reason === "ReadinessGatesNotReady")
    return undefined;
  const node = pod.spec.nodeName;
  return down({
    reason: "ReplicaNotReady",
    message: `Pod ${pod.metadata.name} is on node ${node}, which has stopped reporting or is not ready.`,
    fix: `Bring the node back: until then the Pod is not replaced, even if you delete it. If the node is switched off, free its Pods with \`kubectl taint node ${node} node.kubernetes.io/out-of-service=nodeshutdown:NoExecute\`.`,
    since: ready.lastTransitionTime,
  });
}

/** What Kubernetes says keeps the Pod from running, if anything. */
export function podFault(pod: Pod, field: PodField = {}): Finding | undefined {
  return placementFinding(pod, field) ?? containerFinding(pod, field);
}

/** Why the replica has no ready Pod, if it has none. */
export function podFinding(
  proxy: ProxyEvidence,
  replica: ReplicaEvidence,
  clock: Clock,
): Finding | undefined {
  const { statefulSet } = proxy;
  const { name, pod, state } = replica;
  if (pod && isPodReady(pod)) return undefined;
  const isLeaving = pod !== undefined && isDeleting(pod);
  const fault = pod
    ? (lostNodeFinding(pod) ?? (!isLeaving && podFault(pod, proxy)))
    : creationFinding(proxy, name, clock);
  if (fault) return fault;

  const fix = `Read the Events in ${kubectl(statefulSet, pod ? `describe pod ${name}` : `describe statefulset ${statefulSet.metadata.name}`)}.`;
  const since = pod?.metadata.deletionTimestamp ? undefined : podCondition(pod, "Ready")?.lastTransitionTime;
  const hasRun = pod !== undefined && !isLeaving && state?.podUid === pod.metadata.uid;
  // The state of a recorder or a relay names no Pod.
  const mayHaveRun = hasRun || (pod !== undefined && !isLeaving && state?.fqdn && !state.podUid);
  // A new proxy writes its state before the kubelet reports it ready.
  if (mayHaveRun && clock.now - latest(pod.metadata.creationTimestamp) >= clock.graceMs) {
    const node = pod.spec.nodeName ? `, on node ${pod.spec.nodeName},` : "";
    return down({ reason: "ReplicaNotReady", message: `Pod ${name}${node} is no longer ready.`, fix, since });
  }

  let situation = "does not exist";
  if (pod) situation = isLeaving ? "is shutting down" : "has not become ready";
  const stuck = {
    reason: pod && !isLeaving ? "ReplicaNotReady" : "ReplicaGone",
    message: `Pod ${name} ${situation}.`,
  } as const;
  const wait = (reason: Reason, message: string) =>
    waiting(clock, startedAt(proxy, replica), { reason, message, stuck, fix });
  if (hasRun || !state?.fqdn) return wait("ReplicaStarting", `Pod ${name} is starting.`);
  if (isRollingOut(statefulSet))
    return wait("RollingOut", `Pod ${name} is being replaced, because its template changed.`);
  // It has served before and nobody planned this, so it is an outage however short.
  return down({
    reason: "ReplicaGone",
    message: `Pod ${name} was deleted, evicted or lost with its node, and its replacement is not ready yet.`,
    fix: `The StatefulSet replaces it by itself. ${fix}`,
    since,
  });
}
