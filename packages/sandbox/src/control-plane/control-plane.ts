import { execFile } from "node:child_process";
import { generateKeyPairSync, type KeyObject, randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { KubeConfig } from "@kubernetes/client-node";
import { Connection, KubeClient, requestServiceAccountToken } from "@taildeck/kube";
import { type ObjectName, serviceAccounts } from "@taildeck/reconcile/kubernetes";
import { isolated } from "../host/environment.ts";
import { freePort, loopback, retryingTakenPorts } from "../host/ports.ts";
import type { Program } from "../host/program.ts";
import type { Workspace } from "../host/workspace.ts";
import { AuditLog, auditPolicy } from "./audit-log.ts";
import {
  type ApiServerSpec,
  type DualStack,
  essentialControllers,
  startApiServer,
  startControllerManager,
  startEtcd,
  startScheduler,
  tokenIssuer,
} from "./programs.ts";

export const superuser = "sandbox";
export const nodeUser = "sandbox-node";
const controllerManagerUser = "sandbox-controller-manager";
const tokenLifetimeSeconds = 30 * 24 * 3600;

export type Account = Required<ObjectName> & { pod?: string };

export interface ControlPlaneOptions {
  /** Users with static tokens, and their groups. */
  users?: Record<string, string[]>;
  dualStack?: DualStack;
  /** For real kubelets: the API server listens on this address, and the scheduler and all controllers run. */
  realNodes?: { apiServerAddress: string };
  /** YAML to apply before the controllers start; the garbage collector is slow to notice later CRDs. */
  manifests?: (controlPlane: ControlPlane) => Promise<string>;
}

/** Real etcd, kube-apiserver and kube-controller-manager, by default on loopback. */
export class ControlPlane {
  readonly audit: AuditLog;
  /** The issuer and key with which to verify this cluster's ServiceAccount tokens. */
  readonly issuer: { url: string; publicKey: KeyObject };
  readonly #workspace: Workspace;
  readonly #options: ControlPlaneOptions;
  readonly #address: string;
  readonly #tokens = new Map<string, string>();
  readonly #files: ApiServerSpec["files"];
  readonly #clients: KubeClient[] = [];
  readonly #programs = new Map<string, Program>();
  #port = 0;
  #etcdUrl = "";

  constructor(workspace: Workspace, options: ControlPlaneOptions) {
    this.#workspace = workspace;
    this.#options = options;
    this.#address = options.realNodes?.apiServerAddress ?? loopback;
    const masters = [superuser, nodeUser, controllerManagerUser].map((name) => [name, ["system:masters"]]);
    const users: Record<string, string[]> = { ...options.users, ...Object.fromEntries(masters) };
    const rows = Object.entries(users).map(([name, groups]) => {
      const token = randomUUID();
      this.#tokens.set(name, token);
      return [token, name, name, ...(groups.length ? [`"${groups.join(",")}"`] : [])].join(",");
    });
    const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    const policy = auditPolicy(["system:apiserver", controllerManagerUser]);
    this.#files = {
      certificates: workspace.path("certificates"),
      tokens: workspace.write("tokens.csv", rows.join("\n")),
      signingKey: workspace.write(
        "signing.key",
        privateKey.export({ type: "sec1", format: "pem" }).toString(),
      ),
      auditPolicy: workspace.write("audit-policy.json", JSON.stringify(policy)),
      auditLog: workspace.write("audit.log", ""),
    };
    this.issuer = { url: tokenIssuer, publicKey };
    this.audit = new AuditLog(this.#files.auditLog);
  }

  get url(): string {
    return `https://${this.#address}:${this.#port}`;
  }

  /** The file that verifies the API server's certificate. */
  get caFile(): string {
    return `${this.#files.certificates}/apiserver.crt`;
  }

  /** The superuser's kubeconfig file. */
  get kubeconfig(): string {
    return this.#workspace.path(`${superuser}.kubeconfig`);
  }

  async start(): Promise<void> {
    const manifests = this.#options.manifests?.(this);
    // The manifests are rendered while the servers start. A failure surfaces where they are awaited.
    manifests?.catch(() => {});
    const etcd = await startEtcd(this.#workspace);
    this.#keep(etcd.program);
    this.#etcdUrl = etcd.url;
    await retryingTakenPorts(async () => {
      this.#port = await freePort();
      await this.#launchApiServer();
    });
    this.writeKubeconfig(superuser, this.tokenOf(superuser));
    if (manifests) await this.#apply(await manifests);
    await this.#launchControllers();
    if (this.#options.realNodes) this.#keep(await startScheduler(this.#workspace, this.kubeconfig));
  }

  /** After `stopApiServer`, brings it back on the same port with the same data. */
  async startApiServer(): Promise<void> {
    // The controllers have been backing off since the outage began, and might go on for minutes.
    await this.#programs.get("kube-controller-manager")?.kill();
    await this.#launchApiServer();
    await this.#launchControllers();
  }

  /** Kills the API server, so that open connections break as in a crash. */
  async stopApiServer(): Promise<void> {
    await this.#programs.get("kube-apiserver")?.kill();
  }

  async stop(): Promise<void> {
    await Promise.all(this.#clients.map((client) => client.close()));
    // Their data is thrown away, so a graceful stop would only cost time.
    await Promise.all(this.#programs.values().map((program) => program.kill()));
  }

  tokenOf(user: string): string {
    const token = this.#tokens.get(user);
    if (!token) throw new Error(`the sandbox has no user "${user}"; name it in the users option`);
    return token;
  }

  /** Without an audience, the token is for the API server. With a Pod it names that Pod, as a kubelet's does. */
  async serviceAccountToken({ pod, ...account }: Account, audience?: string): Promise<string> {
    return requestServiceAccountToken(this.connect(this.tokenOf(superuser)), account, audience, {
      expirationSeconds: tokenLifetimeSeconds,
      boundObjectRef: pod ? { apiVersion: "v1", kind: "Pod", name: pod } : undefined,
    });
  }

  /** Returns the file's path. */
  writeKubeconfig(name: string, token: string): string {
    return this.#workspace.write(`${name}.kubeconfig`, this.#configFor(token).exportConfig());
  }

  /** A client that is closed along with the control plane. */
  connect(token: string): KubeClient {
    const client = new KubeClient(this.#configFor(token), "taildeck-sandbox");
    this.#clients.push(client);
    return client;
  }

  /** Runs kubectl as the superuser and returns what it prints. */
  kubectl(args: string[], input = ""): Promise<string> {
    return this.run("kubectl", args, input);
  }

  helm(args: string[], input = ""): Promise<string> {
    return this.run("helm", args, input);
  }

  /** Runs a program with the superuser's kubeconfig and returns what it prints. */
  async run(command: string, args: string[], input = ""): Promise<string> {
    const run = promisify(execFile)(command, args, {
      env: isolated({ HOME: this.#workspace.directory, KUBECONFIG: this.kubeconfig }),
      signal: this.#workspace.signal,
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    run.child.stdin?.on("error", () => {}).end(input);
    return (await run).stdout;
  }

  async #launchApiServer(): Promise<void> {
    const program = await startApiServer(this.#workspace, {
      address: this.#address,
      port: this.#port,
      etcdUrl: this.#etcdUrl,
      dualStack: this.#options.dualStack ?? false,
      files: this.#files,
      isReady: () => this.#isApiServerReady(),
    });
    this.#keep(program);
  }

  async #launchControllers(): Promise<void> {
    const kubeconfig = this.writeKubeconfig(controllerManagerUser, this.tokenOf(controllerManagerUser));
    const client = this.connect(this.tokenOf(superuser));
    const hasActed = async () =>
      !!(await client.get(serviceAccounts, { namespace: "default", name: "default" }));
    const controllers = this.#options.realNodes ? ["*"] : essentialControllers;
    const spec = { kubeconfig, caFile: this.caFile, controllers };
    this.#keep(await startControllerManager(this.#workspace, spec, hasActed));
  }

  async #apply(manifests: string): Promise<void> {
    await this.kubectl(["apply", "--server-side", "--validate=false", "--filename=-"], manifests);
    if (!manifests.includes("CustomResourceDefinition")) return;
    await this.kubectl(["wait", "--for=condition=Established", "--timeout=120s", "crd", "--all"]);
  }

  async #isApiServerReady(): Promise<boolean> {
    const connection = new Connection(this.#configFor(this.tokenOf(superuser)));
    try {
      const signal = AbortSignal.timeout(10_000);
      const { statusCode } = await connection.send({ method: "GET", path: "/readyz", headers: {}, signal });
      return statusCode === 200;
    } finally {
      await connection.close();
    }
  }

  #configFor(token: string): KubeConfig {
    const config = new KubeConfig();
    config.loadFromClusterAndUser(
      { name: "sandbox", server: this.url, caFile: this.caFile, skipTLSVerify: false },
      { name: "sandbox", token },
    );
    return config;
  }

  #keep(program: Program): void {
    this.#programs.set(program.name, program);
  }
}
