import { basename, dirname } from "node:path/posix";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import type { Container, Pod } from "@taildeck/reconcile/kubernetes/types";
import type { ControlPlane } from "../control-plane/control-plane.ts";
import type { Environment } from "../host/environment.ts";
import type { Program } from "../host/program.ts";
import type { Workspace } from "../host/workspace.ts";
import { environmentOf, type Files, mountedFiles } from "../node/container.ts";
import { isProxy, type PodHost, type Runner, reportStatus, type Switches } from "../node/pod-runner.ts";
import { podStatus, type Stage } from "../node/pod-status.ts";
import { echoSpec } from "./echo-spec.ts";
import { Jail } from "./jail.ts";
import { Network } from "./network.ts";
import { Volume } from "./volume.ts";

const restartDelayMs = 2_000;
const leastGraceMs = 2_000;
const killed: Stage = { is: "crashed", exitCode: 137, message: "killed by the sandbox" };

export interface RealPodHost extends PodHost {
  workspace: Workspace;
  controlPlane: ControlPlane;
  serviceEnv: Environment;
}

/** One run of a container, from its start to its exit. */
interface Run {
  jail: Jail;
  /** By mount path. */
  volumes: Map<string, Volume>;
  program: Program;
}

/** Runs a proxy's Pod as Tailscale's containerboot, and any other Pod as an echo server. */
export class RealPodRunner implements Runner {
  readonly uid: string | undefined;
  readonly key: string;
  /** Of the latest run. */
  program: Program | undefined;
  readonly #host: RealPodHost;
  readonly #address: string;
  readonly #resync: () => void;
  readonly #container: Container;
  #pod: Pod;
  #files: Files | undefined;
  #network: Network | undefined;
  #run: Run | undefined;
  #restarts = 0;
  #restartAt = 0;
  #removal: Promise<void> | undefined;

  constructor(host: RealPodHost, pod: Pod, address: string, resync: () => void) {
    this.uid = pod.metadata.uid;
    this.key = keyOf(pod.metadata);
    this.#host = host;
    this.#pod = pod;
    this.#address = address;
    this.#resync = resync;
    this.#container = pod.spec.containers.find(isProxy) ?? { name: "app" };
  }

  /** Undefined while no container runs. */
  get jail(): Jail | undefined {
    return this.#run?.jail;
  }

  async sync(pod: Pod, switches: Switches): Promise<"settled" | "retry"> {
    this.#pod = pod;
    // Mounted files outlive their source, as under a real kubelet.
    this.#files = mountedFiles(pod, this.#container, this.#host) ?? this.#files;
    if (!this.#files) return this.#report({ is: "creating" });
    if (switches.crashed || switches.restartOnce) await this.#endRun();
    switches.restartOnce = false;
    if (switches.crashed) return this.#report(killed);

    if (this.#run?.program.isRunning === false) await this.#reportExit(this.#run.program);
    if (Date.now() < this.#restartAt) return "retry";
    this.#run ??= await this.#startRun();
    if (switches.frozen.size === 0) this.#refresh(this.#run.volumes);
    return this.#report({ is: "running" });
  }

  async terminate(): Promise<void> {
    if (!this.#run?.program.isRunning) return;
    const { program } = this.#run;
    const graceMs = (this.#pod.spec.terminationGracePeriodSeconds ?? 30) * 1000;
    const deadline = Date.now() + graceMs;
    const hook = this.#container.lifecycle?.preStop?.httpGet;
    if (hook) {
      const url = `http://${this.#address}:${hook.port}${hook.path}`;
      // A kubelet, too, goes on when the hook fails.
      await fetch(url, { signal: AbortSignal.timeout(graceMs) }).catch(() => {});
    }
    await program.stop(Math.max(deadline - Date.now(), leastGraceMs));
  }

  kill(): void {
    // The runtime waits for the same promise when it stops, and so reports a failure.
    this.remove().catch(() => {});
  }

  remove(): Promise<void> {
    this.#removal ??= this.#endRun().then(() => this.#network?.remove());
    return this.#removal;
  }

  async #startRun(): Promise<Run> {
    const { workspace, controlPlane, serviceEnv } = this.#host;
    const { metadata, spec } = this.#pod;
    const { namespace = "", name } = metadata;
    this.#network ??= await Network.create(this.#address);
    const jail = new Jail(workspace, { network: this.#network });
    await jail.joinCluster(controlPlane, {
      namespace,
      name: spec.serviceAccountName ?? "default",
      pod: name,
    });
    const mountPaths = this.#container.volumeMounts?.map(({ mountPath }) => mountPath) ?? [];
    const volumes = new Map(mountPaths.map((path) => [path, new Volume(jail.outerPath(path))]));
    this.#refresh(volumes);

    const addressed = { ...this.#pod, status: podStatus(this.#pod, { is: "creating" }, [this.#address], 0) };
    const envOf = (container: Container) => ({
      HOSTNAME: name,
      ...serviceEnv,
      ...Object.fromEntries(environmentOf(addressed, container)),
    });
    for (const init of this.#restarts === 0 ? (spec.initContainers ?? []) : []) {
      await jail.run([...(init.command ?? []), ...(init.args ?? [])], envOf(init));
    }
    // Proxies have no probes, so one is ready before it has logged in.
    const containerboot = { command: "containerboot", args: [], isReady: () => true };
    this.program = await jail.start({
      ...(isProxy(this.#container) ? containerboot : echoSpec(this.key)),
      name: `pod-${namespace}-${name}`,
      env: envOf(this.#container),
    });
    void this.program.exited.then(this.#resync);
    return { jail, volumes, program: this.program };
  }

  #refresh(volumes: Run["volumes"]): void {
    for (const [mountPath, volume] of volumes) {
      const files = [...(this.#files ?? [])].filter(([path]) => dirname(path) === mountPath);
      volume.update(Object.fromEntries(files.map(([path, content]) => [basename(path), content])));
    }
  }

  async #endRun(): Promise<void> {
    const run = this.#run;
    if (!run) return;
    this.#run = undefined;
    this.#restarts++;
    await run.program.kill();
  }

  async #reportExit(program: Program): Promise<void> {
    const exitCode = Number(/\d+$/.exec(await program.exited)?.[0] ?? 137);
    await this.#endRun();
    this.#restartAt = Date.now() + restartDelayMs;
    await this.#report({ is: "crashed", exitCode, message: program.lastLines(1) });
  }

  async #report(stage: Stage): Promise<"settled"> {
    const status = podStatus(
      this.#pod,
      stage,
      stage.is === "creating" ? [] : [this.#address],
      this.#restarts,
    );
    this.#pod = await reportStatus(this.#host, this.#pod, status);
    return "settled";
  }
}
