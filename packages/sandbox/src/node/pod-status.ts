import type { Container, Pod } from "@taildeck/reconcile/kubernetes/types";
import { timestamp } from "../tailnet/identifiers.ts";

export type PodStatus = NonNullable<Pod["status"]>;

export const nodeAddress = "192.0.2.1";

/** All of a Pod's containers share one fate here. */
export type Stage =
  | { is: "creating" }
  | { is: "unpullable" }
  | { is: "crashed"; exitCode: number; message: string }
  | { is: "running" };

/** An image with this in its name cannot be pulled. */
export const isUnpullable = ({ image = "" }: Container): boolean => image.includes("does-not-exist");

/** A container of an image with this in its name runs, but fails its readiness probe. */
const isNeverReady = ({ image = "" }: Container): boolean => image.includes("never-ready");

function condition(pod: Pod, type: string, holds: boolean, cause: { reason: string; message?: string }) {
  const status = holds ? "True" : "False";
  const previous = pod.status?.conditions?.find((old) => old.type === type && old.status === status);
  return {
    type,
    status,
    lastTransitionTime: previous?.lastTransitionTime ?? timestamp(),
    ...(!holds && cause),
  };
}

export function unschedulableStatus(pod: Pod): PodStatus {
  const message = "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector.";
  return {
    phase: "Pending",
    conditions: [condition(pod, "PodScheduled", false, { reason: "Unschedulable", message })],
  };
}

/** The same Pod and stage always give the same status, so a settled Pod is never written. */
export function podStatus(pod: Pod, stage: Stage, ips: string[], restartCount: number): PodStatus {
  const { containers, initContainers = [] } = pod.spec;
  const hasStarted = stage.is === "running" || stage.is === "crashed";
  const startTime = pod.status?.startTime ?? timestamp();
  const isStuckInInit = !hasStarted && initContainers.some(isUnpullable);

  const statusOf = (container: Container, isInit: boolean) => {
    const { name, image = "" } = container;
    const base = { name, image, imageID: "", ready: false, started: false, restartCount: 0, lastState: {} };
    if (stage.is === "unpullable" && isUnpullable(container) && isInit === isStuckInInit) {
      const waiting = { reason: "ImagePullBackOff", message: `Back-off pulling image "${image}"` };
      return { ...base, state: { waiting } };
    }
    if (!hasStarted) {
      return {
        ...base,
        state: { waiting: { reason: isStuckInInit ? "PodInitializing" : "ContainerCreating" } },
      };
    }
    const ran = { startedAt: startTime, finishedAt: startTime };
    if (isInit)
      return { ...base, ready: true, state: { terminated: { exitCode: 0, reason: "Completed", ...ran } } };
    if (stage.is === "crashed") {
      const message = `back-off 5m0s restarting failed container=${name} pod=${pod.metadata.name}`;
      const terminated = { exitCode: stage.exitCode, reason: "Error", message: stage.message, ...ran };
      const state = { waiting: { reason: "CrashLoopBackOff", message } };
      return { ...base, restartCount, state, lastState: { terminated } };
    }
    const previous = pod.status?.containerStatuses?.find((old) => old.name === name);
    const startedAt =
      (previous?.restartCount === restartCount && previous.state?.running?.startedAt) || timestamp();
    return {
      ...base,
      restartCount,
      ready: !isNeverReady(container),
      started: true,
      state: { running: { startedAt } },
    };
  };

  const containerStatuses = containers.map((container) => statusOf(container, false));
  const unready = containerStatuses.filter(({ ready }) => !ready).map(({ name }) => name);
  const notReady = {
    reason: "ContainersNotReady",
    message: `containers with unready status: [${unready.join(" ")}]`,
  };
  return {
    phase: hasStarted ? "Running" : "Pending",
    startTime,
    hostIP: nodeAddress,
    ...(ips.length > 0 && { podIP: ips[0], podIPs: ips.map((ip) => ({ ip })) }),
    conditions: [
      condition(pod, "Initialized", hasStarted || initContainers.length === 0, {
        reason: "ContainersNotInitialized",
      }),
      condition(pod, "Ready", unready.length === 0, notReady),
      condition(pod, "ContainersReady", unready.length === 0, notReady),
      condition(pod, "PodScheduled", true, { reason: "Unschedulable" }),
    ],
    containerStatuses,
    ...(initContainers.length > 0 && {
      initContainerStatuses: initContainers.map((container) => statusOf(container, true)),
    }),
  };
}
