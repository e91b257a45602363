import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseEnv, promisify } from "node:util";
import { AuditLog } from "@taildeck/sandbox/control-plane/audit-log";
import { isRunning } from "@taildeck/sandbox/host/process-identity";
import { operatorUser, repositoryRoot } from "@taildeck/sandbox/taildeck/installation";
import { pickBy } from "es-toolkit";
import { afterAll, describe, expect, test } from "vitest";
import { eventually } from "../support/eventually.ts";

// A folder of its own, so that a developer's running demo is left alone.
const stateDirectory = mkdtempSync(join(tmpdir(), "taildeck demo "));
const envFile = join(stateDirectory, "env");
const started = [];
afterAll(async () => {
  for (const { make } of started) make.kill();
  await Promise.all(started.map(({ closed }) => closed));
  rmSync(stateDirectory, { recursive: true });
});

function makeDemo() {
  // Other test files are running the built console, so it must not be rebuilt under them.
  const make = spawn("make", ["--assume-old=console", "demo", `DEMO_DIR=${stateDirectory}`], {
    cwd: repositoryRoot,
  });
  const run = { make, output: "", closed: once(make, "close") };
  for (const stream of [make.stdout, make.stderr]) stream.on("data", (text) => (run.output += text));
  started.push(run);
  return run;
}

async function ready(run) {
  await eventually(() => run.output.includes("Ctrl-C stops") || run.make.exitCode !== null, {
    timeoutMs: 200_000,
  });
  expect(run.output).toContain("Taildeck is ready");
  const env = parseEnv(readFileSync(envFile, "utf8"));
  const workspace = dirname(env.KUBECONFIG);
  const ledger = readFileSync(join(workspace, "processes.jsonl"), "utf8").trim().split("\n");
  const processes = ledger.map((line) => JSON.parse(line));
  const leftovers = () => [...processes.filter(isRunning), ...[workspace, envFile].filter(existsSync)];
  return { run, env, workspace, processes, leftovers };
}

const first = await ready(makeDemo());

describe("a running demo", () => {
  const { env, run } = first;
  const kubectl = async (...args) =>
    (await promisify(execFile)("kubectl", [`--kubeconfig=${env.KUBECONFIG}`, ...args])).stdout;
  const api = (path, token, init = {}) =>
    fetch(`${env.CONSOLE_URL}/api/v1${path}`, {
      ...init,
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    });
  const reasons = async () => {
    const { items } = await (await api("/services?limit=100", env.VIEWER_TOKEN)).json();
    return Object.fromEntries(
      items.map(({ namespace, name, health }) => [`${namespace}/${name}`, health.reason]),
    );
  };

  test("writes a private env file, prints a sign-in link and says what is simulated", () => {
    const origin = expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect(env).toEqual({
      KUBECONFIG: expect.any(String),
      CONSOLE_URL: origin,
      CONSOLE_TOKEN: expect.any(String),
      VIEWER_TOKEN: expect.any(String),
      OPERATOR_METRICS_URL: origin,
      TAILSCALE_API_URL: origin,
      TAILSCALE_CLIENT_ID: expect.any(String),
      TAILSCALE_CLIENT_SECRET: expect.any(String),
    });
    expect(statSync(envFile).mode & 0o777).toBe(0o600);
    expect(run.output).toContain(`${env.CONSOLE_URL}/sign-in#token=${env.CONSOLE_TOKEN}`);
    expect(run.output).toContain("simulated");
  });

  test("has the three promised groups ready, and serves the operator's metrics", async () => {
    const groups = JSON.parse(
      await kubectl("get", "proxygroups", "ingress", "egress", "ingress-staging", "-ojson"),
    );
    const serving = { devices: [expect.anything(), expect.anything()] };
    expect(groups.items).toMatchObject([
      { spec: { type: "ingress" }, status: serving },
      { spec: { type: "egress" }, status: serving },
      { spec: { type: "ingress", tailnet: "staging" }, status: serving },
    ]);
    expect(await (await fetch(`${env.OPERATOR_METRICS_URL}/metrics`)).text()).toContain("# TYPE ");
  });

  test("lets the admin's token write, and the viewer's only read", async () => {
    const yaml = "apiVersion: tailscale.com/v1alpha1\nkind: ProxyClass\nmetadata: {name: mine}\nspec: {}\n";
    const save = (token) =>
      api("/proxy-classes/mine", token, { method: "PUT", body: JSON.stringify({ yaml }) });
    expect((await save(env.VIEWER_TOKEN)).status).toBe(403);
    expect((await save(env.CONSOLE_TOKEN)).status).toBe(200);
  });

  test("puts the example on the tailnet, where its OAuth client finds it", async () => {
    await kubectl("apply", "-f", join(repositoryRoot, "examples/hello.yaml"));
    await eventually(async () => expect(await reasons()).toMatchObject({ "default/hello": "Healthy" }));

    const body = new URLSearchParams({
      grant_type: "client_credentials",
      client_id: env.TAILSCALE_CLIENT_ID,
      client_secret: env.TAILSCALE_CLIENT_SECRET,
    });
    const token = await (
      await fetch(`${env.TAILSCALE_API_URL}/api/v2/oauth/token`, { method: "POST", body })
    ).json();
    const headers = { authorization: `Bearer ${token.access_token}` };
    const reply = await fetch(`${env.TAILSCALE_API_URL}/api/v2/tailnet/-/services/svc:hello/devices`, {
      headers,
    });
    await expect(reply.json()).resolves.toMatchObject({ hosts: [{ approvalLevel: "approved:auto" }, {}] });
  });

  test("is broken in just the documented ways", async () => {
    await eventually(async () =>
      expect(pickBy(await reasons(), (reason) => reason !== "Healthy")).toEqual({
        "data/airflow": "ProxyGroupNotFound",
        "data/crm": "TargetNotResolved",
        "payments/fraud-check": "PriorityClassMissing",
        "platform/docs": "PathDropped",
        "platform/backups": "NameTaken",
        "platform/wiki": "HostNotApproved",
        "research/jupyterhub": "DuplicateHostname",
        "shop/recommendations": "NoReadyEndpoints",
        "shop/search": "ReplicaCrashing",
        "staging/pr-4182": "DeviceOffline",
      }),
    );
  });

  test("has a Connector that works, and one whose route awaits approval", async () => {
    await eventually(async () =>
      expect((await (await api("/connectors", env.VIEWER_TOKEN)).json()).items).toMatchObject([
        { name: "datacenter", health: { reason: "RoutesNotApproved" } },
        { name: "cluster-network", health: { reason: "Healthy" } },
      ]),
    );
  });

  test("refuses a second demo, and carries on", async () => {
    const second = makeDemo();
    const [code] = await second.closed;
    expect(code).not.toBe(0);
    expect(second.output).toContain("a demo is already running");
    expect(parseEnv(readFileSync(envFile, "utf8"))).toEqual(env);
    expect(first.processes.every(isRunning)).toBe(true);
  });

  test("settles: the operator writes nothing through a whole poll of the tailnets", async () => {
    const audit = new AuditLog(join(first.workspace, "audit.log"));
    const writes = () => audit.read().filter(({ user, dryRun }) => user === operatorUser && !dryRun);
    await eventually(
      () => {
        const idleMs = Date.now() - writes().at(-1).at;
        expect(idleMs, JSON.stringify(writes().slice(-5))).toBeGreaterThan(35_000);
      },
      { timeoutMs: 90_000 },
    );
  });
});

describe("nothing is left", () => {
  test("after kill -9", async () => {
    const [demo, ...programs] = first.processes;
    expect(programs).toHaveLength(5);
    process.kill(demo.pid, "SIGKILL");
    await eventually(() => expect(first.leftovers()).toEqual([]));
  });

  test("after SIGTERM to make, in a demo that follows the killed one", async () => {
    const { run, leftovers } = await ready(makeDemo());
    expect(run.output).toContain("Cleaning up after an earlier demo");
    run.make.kill("SIGTERM");
    await run.closed;
    expect(run.output).toContain("Stopped the demo");
    expect(leftovers()).toEqual([]);
  });

  test("after make itself is killed during the start", async () => {
    const run = makeDemo();
    await eventually(() => run.output.includes("Starting etcd"));
    run.make.kill("SIGKILL");
    await run.closed;
    expect(run.output).toContain("Stopped the demo");
    expect(readdirSync(stateDirectory)).toEqual([]);
  });
});
