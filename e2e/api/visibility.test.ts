import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { deployments, secrets, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { toBase64 } from "@taildeck/reconcile/kubernetes";
import { repositoryRoot, secretMark } from "@taildeck/sandbox";
import { chunk, mapValues, uniq } from "es-toolkit";
import { EventSource } from "eventsource";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  backend,
  connector,
  haService,
  ingress,
  loadBalancer,
  proxyClass,
  proxyGroup,
  proxyGroupPolicy,
  secret,
  workload,
} from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { useCluster } from "../support/vitest.ts";
import { TestApi, useApi } from "./support/api.ts";
import { query } from "./support/postgres.ts";
import { binding, classRole } from "./support/rbac.ts";
import { openStream } from "./support/stream.ts";

const cluster = await useCluster({ users: { alice: [], nobody: [] } });
await cluster.addTailnet("staging");
const onClass = { labels: { "tailscale.com/proxy-class": "shared" } };
const sharedClass = (pod) => proxyClass("shared", { statefulSet: { pod } });
await cluster.create(
  sharedClass({}),
  proxyGroup("edge", { replicas: 1, proxyClass: "shared", tailnet: "staging" }),
  ...["shop", "payroll"].flatMap((namespace) => [
    workload(`${namespace}/web`),
    workload(`${namespace}/api`),
    loadBalancer(`${namespace}/web`, onClass),
    proxyGroupPolicy(`${namespace}/web`, { ingress: ["edge"] }),
    haService(`${namespace}/api`, "edge"),
    ingress(`${namespace}/web`, { group: "edge", spec: { defaultBackend: backend("api") } }),
  ]),
  connector("edge", { exitNode: true }),
  binding("taildeck-viewer", "alice", "shop"),
  classRole("class-author", ["get", "list", "update", "delete"]),
  binding("class-author", "alice"),
);
await cluster.create({
  apiVersion: "tailscale.com/v1alpha1",
  kind: "DNSConfig",
  metadata: { name: "ts-dns" },
  spec: { nameserver: {} },
});
const settings = { TAILNET_POLL_SECONDS: "1", OPERATOR_LOGGING: "debug" };
const api = await useApi(cluster, settings);
const [admin, alice] = [api.as("admin"), api.as("alice")];
await eventually(async () => expect((await admin.services.list.query({ status: "Healthy" })).total).toBe(6), {
  timeoutMs: 180_000,
});

const edit = JSON.stringify(sharedClass({ labels: { edited: "yes" } }));
const renamePort = (key, name) =>
  cluster.patch(services, key, { spec: { ports: [{ name, port: 80, targetPort: 8080 }] } });

/** Every GET route of the OpenAPI document but the stream, for every object that could stand in its path. */
async function readEverything(who) {
  const { paths } = (await api.rest({}, "GET", "/openapi.json")).body;
  const proxies = (await admin.proxies.list.query({})).items.map(({ name }) => name);
  const names = ["web", "api", "edge", "shared", "staging", "(default)", ...proxies];
  const urls = Object.keys(paths)
    .filter((path) => paths[path].get && path !== "/changes")
    .flatMap((path) => ["shop", "payroll"].map((namespace) => path.replace("{namespace}", namespace)))
    .flatMap((path) => names.map((name) => path.replace("{name}", name).replace("{number}", "1")))
    .flatMap((url) => (/^\/services\/.+\//.test(url) ? [url, `${url}?kind=Ingress`] : [url]));
  const read = async (url) => ({ url, ...(await api.rest(who, "GET", url)) });
  const batches = chunk(uniq(urls), 16);
  return (await Array.fromAsync(batches, (batch) => Promise.all(batch.map(read)))).flat();
}

const textOf = (replies) => JSON.stringify(replies.map(({ body }) => body));

describe("a user of one namespace", () => {
  test("finds no trace of another on any route", async () => {
    const replies = await readEverything("alice");
    const answered = replies.filter(({ status }) => status === 200);
    expect(textOf(answered)).toContain("shop");
    expect(answered.map(({ url }) => url)).toContain("/proxy-group-policies/shop/web");
    expect(textOf(answered)).not.toContain("payroll");
    // One that exists and one that does not look alike.
    const guesses = replies.filter(({ url }) => /\/payroll\/(web|edge)/.test(url));
    expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([403]));
    expect(textOf(await readEverything("admin"))).toContain("payroll");
    const strangers = (await readEverything("nobody")).filter(({ status }) => status === 200);
    expect(textOf(strangers)).not.toMatch(/shop|payroll|edge|shared/);
  });

  test("is told that a class has other users, but not which or how many", async () => {
    const own = { kind: "Service", namespace: "shop", name: "web" };
    expect(await alice.proxyClasses.get.query({ name: "shared" })).toMatchObject({
      users: [own],
      userCount: 1,
      hasHiddenUsers: true,
    });
    expect((await alice.proxyClasses.list.query({})).items).toContainEqual(
      expect.objectContaining({ name: "shared", userCount: 1, hasHiddenUsers: true }),
    );
    expect(await admin.proxyClasses.get.query({ name: "shared" })).toMatchObject({
      userCount: 3,
      hasHiddenUsers: false,
    });
    await expect(alice.proxyClasses.delete.mutate({ name: "shared" })).rejects.toThrow(
      "is used by Service shop/web and objects that you may not see.",
    );
    expect(await alice.proxyClasses.preview.mutate({ yaml: edit })).toMatchObject({
      affected: [{ parent: own, interrupts: [own] }],
      hasHiddenAffected: true,
      hasHiddenInterrupts: true,
    });
  });

  test("who may see a group sees only their own Services interrupted by it", async () => {
    await cluster.kubectl(
      "create",
      "clusterrole",
      "groups",
      "--verb=list",
      "--resource=proxygroups.tailscale.com",
    );
    await cluster.create(binding("groups", "alice"));
    const interrupted = async (client) =>
      (await client.proxyClasses.preview.mutate({ yaml: edit })).affected.find(({ name }) => name === "edge")
        .interrupts;
    await eventually(async () =>
      expect(await interrupted(alice)).toEqual([
        { kind: "Service", namespace: "shop", name: "api" },
        { kind: "Ingress", namespace: "shop", name: "web" },
      ]),
    );
    expect(await interrupted(admin)).toHaveLength(4);
    expect((await admin.proxyClasses.preview.mutate({ yaml: edit })).hasHiddenInterrupts).toBe(false);
  });

  test("hears only of their own on the stream", async () => {
    const [hers, all] = [await openStream(alice), await openStream(admin)];
    await renamePort("payroll/web", "first");
    await eventually(() => expect(all.changes).toContain("Service payroll/web"));
    await renamePort("shop/web", "first");
    await eventually(() => expect(hers.changes).toContain("Service shop/web"));
    expect(hers.changes.join()).not.toContain("payroll");
  });
});

describe("the live stream", () => {
  test("resumes with what was missed", async () => {
    const [stream, witness] = [await openStream(admin), await openStream(admin)];
    expect(stream.events[0]).toEqual({ type: "resync" });
    stream.close();
    await renamePort("shop/web", "missed");
    await eventually(() => expect(witness.changes).toContain("Service shop/web"));
    const resumed = await openStream(admin, { lastEventId: stream.lastEventId });
    expect(resumed.events[0].type).toBe("changes");
    expect(resumed.changes).toContain("Service shop/web");
  });

  test("is also REST, for any reader of server-sent events", async () => {
    const received = [];
    const source = new EventSource(`${api.url}/api/v1/changes`, {
      fetch: (url, init) => fetch(url, { ...init, headers: api.headersOf("alice") }),
    });
    onTestFinished(() => source.close());
    source.onmessage = ({ data }) => received.push(JSON.parse(data));
    await eventually(() => expect(received[0]).toEqual({ type: "resync" }));
    for (const key of ["payroll/web", "shop/web"]) await renamePort(key, "rest");
    await eventually(() =>
      expect(received.flatMap(({ changes = [] }) => changes)).toContainEqual({
        kind: "Service",
        namespace: "shop",
        name: "web",
      }),
    );
    expect(JSON.stringify(received)).not.toContain("payroll");
  });

  test("comes back after a restart, and says to read everything again", async () => {
    const stream = await openStream(admin);
    await api.restart();
    await eventually(() => expect(stream.events.filter(({ type }) => type === "resync")).toHaveLength(2));
  });
});

describe("an outage of one Service", () => {
  const subject = { namespace: "shop", name: "web" };

  test("is recorded once by two replicas, and lowers its uptime", async () => {
    const replica = await new TestApi(cluster, { ...settings, DATABASE_URL: api.databaseUrl }).start();
    onTestFinished(() => replica.stop());
    // It may also have been Down before its backend first started.
    const sql = `SELECT 1 FROM "HealthTransition" WHERE subject = 'Service/shop/web' AND status = 'Down'`;
    const earlier = await query(api.databaseUrl, sql);
    await cluster.patch(deployments, "shop/web", { spec: { replicas: 0 } });
    for (const each of [api, replica]) {
      await eventually(async () =>
        expect((await each.as("alice").services.get.query(subject)).health.status).toBe("Down"),
      );
      await eventually(async () => {
        const { spans, day } = await each.as("alice").history.timeline.query(subject);
        expect([spans[0].reason, spans.at(-1).status]).toEqual(["NotWatched", "Down"]);
        expect(day.ratio).toBeGreaterThan(0);
        expect(day.ratio).toBeLessThan(1);
      });
    }
    expect(await query(api.databaseUrl, sql)).toHaveLength(earlier.length + 1);
  });

  test("keeps its start over a restart, and the time between is unknown", async () => {
    const { since } = (await alice.services.get.query(subject)).health;
    await api.stop();
    const stoppedAt = new Date().toISOString();
    await api.start();
    await eventually(async () => {
      expect((await alice.services.get.query(subject)).health).toMatchObject({ status: "Down", since });
      const { spans } = await alice.history.timeline.query(subject);
      expect(spans.at(-1).status).toBe("Down");
      expect(spans.find(({ from, to }) => from <= stoppedAt && stoppedAt < to).reason).toBe("NotWatched");
    });
  });

  test("is what the typed client example prints", async () => {
    // After the restart, the others are Healthy again only once their hosts have been read.
    await eventually(async () =>
      expect((await admin.services.list.query({ status: "Healthy" })).total).toBe(5),
    );
    const env = { CONSOLE_URL: api.url, CONSOLE_TOKEN: cluster.tokenOf("viewer") };
    const script = `${repositoryRoot}/packages/api/scripts/example-client.ts`;
    const { stdout } = await promisify(execFile)(process.execPath, [script], { env });
    expect(stdout).toMatch(/^shop\/web is Down: \S.*\n$/);
  });
});

test("marked secrets in every key of every Secret reach no response, event, log or table", async () => {
  const browser = await api.signIn(cluster.tokenOf("admin"));
  const stream = await openStream(api.as(browser));
  const replies = [];
  const env = [{ name: "HTTPS_PROXY", value: `http://ada:${secretMark}@proxy` }];
  const unused = proxyClass("proxied", { statefulSet: { pod: { tailscaleContainer: { env } } } });
  replies.push(await api.rest(browser, "PUT", "/proxy-classes/proxied", { yaml: JSON.stringify(unused) }));
  replies.push(await api.rest({}, "POST", "/session", { token: secretMark }));
  await cluster.create(
    secret("tailscale/operator", { "_current-profile": "profile-1", "profile-1": "{}", _machinekey: "" }),
  );
  const look = async () => {
    replies.push(
      ...(await readEverything(browser)),
      await api.rest(browser, "POST", "/proxy-classes/preview", { yaml: edit }),
    );
  };

  // First as they are: the sandbox marks each key and token that it makes, inside well-formed files.
  expect(
    await cluster.kubectl(
      "get",
      "secrets",
      "-n",
      "tailscale",
      "-o",
      "go-template={{range .items}}{{range .data}}{{base64decode .}}{{end}}{{end}}",
    ),
  ).toContain(secretMark);
  await look();

  await cluster.operator.stop();
  for (const planted of [
    `tskey-auth-${secretMark}`,
    `{"${secretMark}": ${secretMark}`,
    `{"Config": {"PrivateNodeKey": "${secretMark}"}, "AuthKey": "${secretMark}"}`,
  ]) {
    for (const { metadata, data = {} } of await cluster.list(secrets, "tailscale")) {
      await cluster.patch(secrets, `tailscale/${metadata.name}`, {
        data: mapValues({ ...data, "tls.key": "" }, () => toBase64(planted)),
      });
    }
    await api.restart();
    await look();
  }

  const tables = await query(api.databaseUrl, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  const rows = await Promise.all(
    tables.map(({ tablename }) => query(api.databaseUrl, `SELECT * FROM "${tablename}"`)),
  );
  expect(rows.map(({ length }) => length)).not.toContain(0);
  const sinks = {
    responses: textOf(replies),
    stream: JSON.stringify(stream.events),
    log: api.logs,
    tables: JSON.stringify(rows),
  };
  const encodings = [0, 1, 2].map((shift) => toBase64(secretMark.slice(shift)).slice(0, 12));
  const marks = [secretMark, ...encodings, cluster.tokenOf("admin"), browser.cookie.split("=")[1]];
  const leaks = Object.entries(sinks).flatMap(([sink, text]) =>
    marks
      .filter((mark) => text.includes(mark))
      .map((mark) => `${sink}: ${text.slice(Math.max(0, text.indexOf(mark) - 200)).slice(0, 300)}`),
  );
  expect(leaks).toEqual([]);
});
