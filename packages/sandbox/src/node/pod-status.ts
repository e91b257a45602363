import type { Container, Pod } from "@taildeck/reconcile/kubernetes";
import { timestamp } from "../tailnet/identifiers.ts";

export type PodStatus = NonNullable<Pod["status"]>;
type ContainerStatus = NonNullable<PodStatus["containerStatuses"]>[number];

export const nodeAddress = "192.0.2.1";

/** All of a simulated Pod's main containers are in the same stage. */
export type Stage =
  | { is: "creating" }
  | { is: "unpullable" }
  | { is: "unstartable" }
  | { is: "crashed"; exitCode: number; message: string }
  | { is: "running" };

export const isUnpullable = ({ image = "" }: Container): boolean => image.includes("does-not-exist");
export const isUnstartable = ({ image = "" }: Container): boolean => image.includes("cannot-start");
const isNeverReady = ({ image = "" }: Container): boolean => image.includes("never-ready");
const hasStarted = (stage: Stage) => stage.is === "running" || stage.is === "crashed";

export function unschedulableStatus(pod: Pod): PodStatus {
  const message = "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector.";
  return {
    phase: "Pending",
    conditions: [condition(pod, "PodScheduled", { reason: "Unschedulable", message })],
  };
}

/** When a kubelet falls silent, Kubernetes marks its Pods as not ready and leaves the rest of their status as it was. */
export function lostStatus(pod: Pod): PodStatus {
  const conditions = pod.status?.conditions ?? [];
  return { conditions: conditions.map((old) => (old.type === "Ready" ? condition(pod, "Ready", {}) : old)) };
}

/** Times are kept from the Pod's present status wherever they are still true, so a settled Pod is never written. */
export function podStatus(pod: Pod, stage: Stage, ips: string[], restartCount: number): PodStatus {
  const { containers, initContainers = [] } = pod.spec;
  const startTime = pod.status?.startTime ?? timestamp();
  const isInitializing =
    stage.is === "creating" ? initContainers.length > 0 : initContainers.some(isUnpullable);
  const completed = { terminated: { exitCode: 0, reason: "Completed", finishedAt: startTime } };

  const initContainerStatuses = initContainers.map((container) =>
    isInitializing
      ? unstarted(container, stage)
      : { ...identityOf(container), ready: true, state: completed },
  );
  const containerStatuses = containers.map((container) => {
    if (hasStarted(stage)) return started(pod, container, stage, restartCount);
    return isInitializing ? waiting(container, "PodInitializing") : unstarted(container, stage);
  });
  const unready = containerStatuses.filter(({ ready }) => !ready).map(({ name }) => name);
  const message = `containers with unready status: [${unready.join(" ")}]`;
  const notReady = unready.length > 0 ? { reason: "ContainersNotReady", message } : undefined;
  const gates = pod.spec.readinessGates?.map(({ conditionType }) => conditionType) ?? [];
  const ofGates = pod.status?.conditions?.filter(({ type }) => gates.includes(type)) ?? [];
  const isGated = ofGates.filter(({ status }) => status === "True").length < gates.length;

  return {
    phase: hasStarted(stage) ? "Running" : "Pending",
    startTime,
    hostIP: nodeAddress,
    ...(ips.length > 0 && { podIP: ips[0], podIPs: ips.map((ip) => ({ ip })) }),
    conditions: [
      condition(pod, "PodReadyToStartContainers", stage.is === "creating" ? {} : undefined),
      condition(pod, "Initialized", isInitializing ? { reason: "ContainersNotInitialized" } : undefined),
      condition(pod, "Ready", notReady ?? (isGated ? { reason: "ReadinessGatesNotReady" } : undefined)),
      condition(pod, "ContainersReady", notReady),
      condition(pod, "PodScheduled"),
      ...ofGates,
    ],
    containerStatuses,
    ...(initContainers.length > 0 && { initContainerStatuses }),
  };
}

/** The condition is False if a cause is given, and True otherwise. */
function condition(pod: Pod, type: string, cause?: { reason?: string; message?: string }) {
  const status = cause ? "False" : "True";
  const previous = pod.status?.conditions?.find((old) => old.type === type && old.status === status);
  return { type, status, lastTransitionTime: previous?.lastTransitionTime ?? timestamp(), ...cause };
}

function identityOf({ name, image = "" }: Container): ContainerStatus {
  return { name, image, imageID: "", ready: false, started: false, restartCount: 0 };
}

function waiting(container: Container, reason: string, message?: string): ContainerStatus {
  return { ...identityOf(container), state: { waiting: { reason, ...(message && { message }) } } };
}

function unstarted(container: Container, stage: Stage): ContainerStatus {
  if (stage.is === "unstartable")
    return waiting(
      container,
      "CreateContainerConfigError",
      "container has runAsNonRoot and image will run as root",
    );
  return stage.is === "unpullable" && isUnpullable(container)
    ? waiting(container, "ImagePullBackOff", `Back-off pulling image "${container.image}"`)
    : waiting(container, "ContainerCreating");
}

function started(pod: Pod, container: Container, stage: Stage, restartCount: number): ContainerStatus {
  const { name } = container;
  const previous = pod.status?.containerStatuses?.find(
    (old) => old.name === name && old.restartCount === restartCount,
  );
  if (stage.is === "crashed") {
    const finishedAt = previous?.lastState?.terminated?.finishedAt ?? timestamp();
    const backOff = `back-off 5m0s restarting failed container=${name} pod=${pod.metadata.name}`;
    const terminated = { exitCode: stage.exitCode, reason: "Error", message: stage.message, finishedAt };
    return { ...waiting(container, "CrashLoopBackOff", backOff), restartCount, lastState: { terminated } };
  }
  const state = { running: { startedAt: previous?.state?.running?.startedAt ?? timestamp() } };
  return { ...identityOf(container), restartCount, ready: !isNeverReady(container), started: true, state };
}
