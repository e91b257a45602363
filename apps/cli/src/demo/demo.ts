import { once } from "node:events";
import { join, relative } from "node:path";
import { styleText } from "node:util";
import {
  type App,
  Installation,
  identify,
  isRunning,
  type ProcessIdentity,
  repositoryRoot,
} from "@taildeck/sandbox";
import { findOnPath, installMissingPrograms } from "./programs.ts";
import { deployBrokenSamples, deployWorkingSamples, otherClusters } from "./samples.ts";
import { StateDirectory } from "./state-directory.ts";

export interface DemoOptions {
  stateDir: string;
  stopWithParent: boolean;
}

const cleanupDeadlineMs = 15_000;

const consoleSettings = {
  CLUSTER_NAME: "demo",
  CLUSTERS: JSON.stringify(
    Object.fromEntries(Object.entries(otherClusters).map(([name, id]) => [id, { name }])),
  ),
  HEALTH_GRACE_SECONDS: "20",
};

/** Runs until it is told to stop, and leaves nothing behind. */
export async function runDemo({ stateDir, stopWithParent }: DemoOptions): Promise<void> {
  const parent = stopWithParent ? identify(process.ppid) : undefined;
  const signal = stopSignal(parent);
  const state = new StateDirectory(stateDir);
  await state.acquire(parent, signal);
  let installation: Installation | undefined;
  try {
    await installMissingPrograms(step, signal);
    step("Starting etcd, kube-apiserver and kube-controller-manager");
    installation = await Installation.start({ signal, command: process.argv[1] });
    await serve(installation, state, signal);
  } catch (error) {
    // Stopping kills the programs, which fails whatever was waiting for them.
    if (!signal.aborted) throw error;
  } finally {
    await installation?.stop();
    state.release();
  }
  console.log("\nStopped the demo and removed its data.");
}

function step(text: string): void {
  console.log(`${styleText("dim", "==>")} ${text}`);
}

/** A path as it can be pasted into another shell in this folder. */
function forShell(path = ""): string {
  const nearby = relative(".", path);
  const shortest = nearby.startsWith("..") ? path : `./${nearby}`;
  return /^[\w./-]+$/.test(shortest) ? shortest : `'${shortest.replaceAll("'", "'\\''")}'`;
}

function stopSignal(parent: ProcessIdentity | undefined): AbortSignal {
  const stopping = new AbortController();
  // The listeners stay, because Ctrl-C can arrive twice, from the terminal and from make, during the cleanup.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stopping.abort());
  if (parent) setInterval(() => isRunning(parent) || stopping.abort(), 1000).unref();
  // If the cleanup hangs, the demo exits, and the watchdog processes finish it.
  stopping.signal.addEventListener("abort", () =>
    setTimeout(() => process.exit(1), cleanupDeadlineMs).unref(),
  );
  return stopping.signal;
}

async function serve(installation: Installation, state: StateDirectory, signal: AbortSignal): Promise<void> {
  const { operator, client, sandbox } = installation;
  step("Starting the operator");
  await operator.start();
  step("Putting sample Services on two tailnets");
  const staging = await deployWorkingSamples(installation, signal);
  step("Breaking some of them");
  await deployBrokenSamples(installation, staging, signal);
  step("Starting the console");
  const webConsole = installation.addConsole();
  await webConsole.start(consoleSettings);

  const env = {
    KUBECONFIG: sandbox.controlPlane.kubeconfig,
    CONSOLE_URL: webConsole.url,
    CONSOLE_TOKEN: sandbox.controlPlane.tokenOf("admin"),
    VIEWER_TOKEN: sandbox.controlPlane.tokenOf("viewer"),
    OPERATOR_METRICS_URL: operator.url,
    TAILSCALE_API_URL: sandbox.tailnets.url,
    TAILSCALE_CLIENT_ID: client.id,
    TAILSCALE_CLIENT_SECRET: client.secret,
  };
  state.writeEnv(env);
  console.log(`
${styleText("bold", "Taildeck is ready.")} Sign in at

  ${styleText("cyan", `${env.CONSOLE_URL}/sign-in#token=${env.CONSOLE_TOKEN}`)}

Kubernetes, the operator and the console are real. The tailnets and the node are
simulated: nothing contacts Tailscale, no container runs and no traffic flows.

Put a Service on the tailnet from another shell:

  set -a; . ${forShell(state.envFile)}; set +a
  ${forShell(findOnPath("kubectl"))} apply -f ${forShell(join(repositoryRoot, "examples/hello.yaml"))}

Logs are in ${sandbox.workspace.directory}. Ctrl-C stops everything.`);

  signal.throwIfAborted();
  await Promise.race([once(signal, "abort"), failureOf(operator), failureOf(webConsole)]);
}

async function failureOf({ name, program }: App): Promise<never> {
  const exit = await program?.exited;
  throw new Error(`the ${name} ${exit}\n${program?.lastLines()}`);
}
