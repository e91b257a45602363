import { existsSync, globSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import { AuditLog, isRunning, operatorUser, repositoryRoot } from "@taildeck/sandbox";
import { pickBy } from "es-toolkit";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { eventually } from "../support/eventually.ts";
import { useFolder } from "../support/folder.ts";
import { describeTrial } from "./trial.ts";

// A folder of its own, so that a developer's running demo is left alone.
const folder = useFolder();
const stateDirectory = join(folder.path, ".demo");
const envFile = join(stateDirectory, "env");
const installed = join(folder.path, "node_modules/taildeck");

// Other test files are running the built console, so it must not be rebuilt under them.
const makeDemo = () =>
  folder.start("make", ["-C", repositoryRoot, "--assume-old=console", "demo", `DEMO_DIR=${stateDirectory}`]);
await folder.run("node", [join(repositoryRoot, "apps/cli/scripts/bundle.ts")]);
await folder.run("node", [join(repositoryRoot, "scripts/write-notices.ts")]);
const tarball = await folder.run("npm", ["pack", "--silent", "--ignore-scripts", repositoryRoot]);
await folder.run("npm", ["install", "--offline", `./${tarball.trim()}`]);

async function ready(run) {
  await run.prints("Ctrl-C stops");
  const env = parseEnv(readFileSync(envFile, "utf8"));
  const workspace = dirname(env.KUBECONFIG);
  const ledger = readFileSync(join(workspace, "processes.jsonl"), "utf8").trim().split("\n");
  const processes = ledger.map((line) => JSON.parse(line));
  const leftovers = () => [...processes.filter(isRunning), ...[workspace, envFile].filter(existsSync)];
  return { run, env, workspace, processes, leftovers };
}

const first = await ready(folder.start(folder.taildeck, ["demo"]));

describe("the installed package", () => {
  const files = globSync("**/{.next/**/,}*", { cwd: installed, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

  test("has its version, and its commands in --help", async () => {
    expect(await folder.run(folder.taildeck, ["--version"])).toBe(`${manifest.version}\n`);
    expect(await folder.run(folder.taildeck, ["--help"])).toMatch(/demo .* console .* operator /s);
  });

  test("tells an old Node so in one line", async () => {
    const pretend = 'Object.defineProperty(process.versions, "node", { value: "22.1.0" })';
    const run = folder.start("node", [`--import=data:text/javascript,${pretend}`, folder.taildeck, "demo"]);
    expect(await run.exitCode).toBe(1);
    expect(run.output).toMatch(/^taildeck: needs Node 24 .*\n$/);
  });

  test("says in one line how to get the demo's programs", async () => {
    const bare = { PATH: folder.path, XDG_CACHE_HOME: folder.path };
    const run = folder.start(process.execPath, [folder.taildeck, "demo", "--state-dir=other"], bare);
    expect(await run.exitCode).toBe(1);
    expect(run.output).toMatch(/^taildeck: the demo needs etcd, .* micromamba .*\n$/);
  });

  test("holds no native code, and no path of the machine that built it", () => {
    const ownPath = new RegExp(`["'\`]((file:)?//)?${RegExp.escape(repositoryRoot)}["'\`/]`);
    expect(files).toContain(join(installed, "apps/console/dist/.next/required-server-files.json"));
    expect(
      files.filter((file) => file.endsWith(".node") || ownPath.test(readFileSync(file, "latin1"))),
    ).toEqual([]);
  });

  test("has a notice for each library that it carries", () => {
    const notices = readFileSync(join(installed, "THIRD-PARTY-NOTICES.txt"), "utf8");
    const names = files.map(
      (file) => file.match(/\/dist\/node_modules\/((@[^/]+\/)?[^/]+)\/package\.json$/)?.[1],
    );
    expect(names).toContain("next");
    expect(names.filter((name) => name && !notices.includes(`=\n${name} `))).toEqual([]);
    expect(notices).toMatch(/=\ncommander .*\n\n.*MIT License/);
  });
});

describe("a running demo", () => {
  const { env, run } = first;
  const kubectl = (...args) => folder.run("kubectl", [`--kubeconfig=${env.KUBECONFIG}`, ...args]);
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

  test("puts the example on the tailnet by the printed commands, where its OAuth client finds it", async () => {
    await folder.run("sh", ["-ec", run.output.match(/^ {2}set -a.*\n.*/m)[0]]);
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

  test.for([
    ["connectors", { datacenter: "RoutesNotApproved", "cluster-network": "Healthy" }],
    ["peer-relays", { singapore: "LoadBalancerPending", frankfurt: "Healthy" }],
    ["recorders", { "ssh-sessions": "Healthy" }],
    ["proxy-group-policies", { "production-only": "Healthy" }],
  ])("has the %s %j", ([path, expected]) =>
    eventually(async () => {
      const { items } = await (await api(`/${path}`, env.VIEWER_TOKEN)).json();
      expect(items.map(({ name, health }) => [name, health.reason])).toEqual(Object.entries(expected));
    }),
  );

  test("refuses a second demo, and carries on", async () => {
    const second = makeDemo();
    expect(await second.exitCode).not.toBe(0);
    expect(second.output).toContain("a demo is already running");
    expect(parseEnv(readFileSync(envFile, "utf8"))).toEqual(env);
    expect(first.processes.every(isRunning)).toBe(true);
  });

  describeTrial(folder, env);

  test("settles: the operator writes nothing through a whole poll of the tailnets", async () => {
    const audit = new AuditLog(join(first.workspace, "audit.log"));
    const writes = () =>
      audit
        .read()
        .filter(({ user, resource, dryRun }) => user === operatorUser && resource !== "leases" && !dryRun);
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
    run.process.kill("SIGTERM");
    await run.exitCode;
    expect(run.output).toContain("Stopped the demo");
    expect(leftovers()).toEqual([]);
  });

  test("after make itself is killed during the start", async () => {
    const run = makeDemo();
    await run.prints("Starting etcd");
    run.process.kill("SIGKILL");
    await run.exitCode;
    expect(run.output).toContain("Stopped the demo");
    expect(readdirSync(stateDirectory)).toEqual([]);
  });
});
