import type { Informer } from "@taildeck/kube";
import { type Container, type Pod, pods } from "@taildeck/reconcile/kubernetes";
import { isMatch } from "es-toolkit/compat";
import {
  ContainerExit,
  decode,
  environmentOf,
  type Files,
  mountedFiles,
  type VolumeSources,
} from "./container.ts";
import { isUnpullable, isUnstartable, type PodStatus, podStatus, type Stage } from "./pod-status.ts";
import { type ProxyHost, type Reload, TailscaleProxy } from "./proxy.ts";
import {
  configDirectoryVariable,
  configSecretVariable,
  recordingsVariable,
  watchedSecretOf,
} from "./proxy-inputs.ts";

export interface PodHost extends ProxyHost, VolumeSources {
  pods: Informer<Pod>;
}

/** The faults that a test has injected into the Pods of one name. */
export interface PodFaults {
  crashed?: boolean;
  isLost?: boolean;
  restartOnce?: boolean;
  holdsTermination?: boolean;
  frozen?: Reload[];
}

/** The kubelet's work for one Pod, for as long as that UID exists. */
export interface Runner {
  readonly uid: string | undefined;
  /** "retry" means that the container failed for a cause that no watch reports, such as RBAC. */
  sync(pod: Pod, faults: PodFaults): Promise<"settled" | "retry">;
  terminate(): Promise<void>;
  kill(): void;
}

/** `resync` asks for another `sync`. */
export type RunnerFactory = (host: PodHost, pod: Pod, ips: string[], resync: () => void) => Runner;

const hasVariable = ({ env = [] }: Container, ...names: string[]): boolean =>
  env.some(({ name }) => names.includes(name));

const runsTailscale = (container: Container): boolean =>
  hasVariable(container, configDirectoryVariable, configSecretVariable, recordingsVariable);

export function watchedSecretKey(pod: Pod): string | undefined {
  const container = pod.spec.containers.find((each) => hasVariable(each, configSecretVariable));
  return container && watchedSecretOf(environmentOf(pod, container));
}

/** Writes only what differs, and returns the Pod as it then is. */
export async function reportStatus(host: PodHost, pod: Pod, status: PodStatus): Promise<Pod> {
  if (isMatch(pod.status ?? {}, status)) return pod;
  const patch = { metadata: { uid: pod.metadata.uid }, status };
  return host.pods.wrote(await host.kube.patch(pods, pod.metadata, patch, { subresource: "status" }));
}

/** Simulates a Pod without running a container. If the Pod is a proxy, it acts as one would. */
export class PodRunner implements Runner {
  readonly uid: string | undefined;
  readonly #host: PodHost;
  readonly #ips: string[];
  #pod: Pod;
  #files: Files | undefined;
  #proxy: TailscaleProxy | undefined;
  #isUp = false;
  #restarts = 0;

  constructor(host: PodHost, pod: Pod, ips: string[]) {
    this.uid = pod.metadata.uid;
    this.#host = host;
    this.#pod = pod;
    this.#ips = ips;
  }

  async sync(pod: Pod, faults: PodFaults): Promise<"settled" | "retry"> {
    this.#pod = pod;
    const container = pod.spec.containers.find(runsTailscale);
    // Mounted files outlive their source, as under a real kubelet.
    this.#files = this.#currentFiles(pod, container) ?? this.#files;
    if (faults.restartOnce) this.kill();
    faults.restartOnce = false;

    const blocked = this.#obstacle(pod, faults);
    if (blocked) {
      this.kill();
      await this.#report(blocked);
      return "settled";
    }
    try {
      if (container && this.#files) await this.#runProxy(container, this.#files, faults.frozen);
      else await this.#report({ is: "running" });
      return "settled";
    } catch (error) {
      if (!(error instanceof ContainerExit)) throw error;
      this.kill();
      await this.#report({ is: "crashed", exitCode: error.exitCode, message: error.message });
      return "retry";
    }
  }

  async terminate(): Promise<void> {
    await this.#proxy?.terminate();
  }

  kill(): void {
    this.#proxy?.kill();
    this.#proxy = undefined;
    if (this.#isUp) this.#restarts++;
    this.#isUp = false;
  }

  #currentFiles(pod: Pod, container: Container = { name: "" }): Files | undefined {
    const watched = watchedSecretKey(pod);
    if (!watched) return mountedFiles(pod, container, this.#host);
    const secret = this.#host.secrets.get(watched);
    return secret && new Map(Object.entries(decode(secret.data)));
  }

  #obstacle({ spec }: Pod, { crashed }: PodFaults): Stage | undefined {
    if (!this.#files) return { is: "creating" };
    if ([...(spec.initContainers ?? []), ...spec.containers].some(isUnpullable)) return { is: "unpullable" };
    if (spec.containers.some(isUnstartable)) return { is: "unstartable" };
    return crashed ? { is: "crashed", exitCode: 137, message: "killed by the sandbox" } : undefined;
  }

  async #runProxy(container: Container, files: Files, frozen: Reload[] = []): Promise<void> {
    const addressed = { ...this.#pod, status: podStatus(this.#pod, { is: "creating" }, this.#ips, 0) };
    this.#proxy ??= await TailscaleProxy.start(this.#host, addressed, container, files);
    // Proxies have no probes, so one is ready before it has logged in.
    await this.#report({ is: "running" });
    if ((await this.#proxy.reload(files, frozen)) === "running") return;
    this.kill();
    await this.#runProxy(container, files, frozen);
  }

  async #report(stage: Stage): Promise<void> {
    if (stage.is === "crashed") this.#restarts ||= 1;
    const status = podStatus(this.#pod, stage, stage.is === "creating" ? [] : this.#ips, this.#restarts);
    this.#pod = await reportStatus(this.#host, this.#pod, status);
    this.#isUp = stage.is === "running";
  }
}
