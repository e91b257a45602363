// Each test has an API of its own, which a faulty link cuts off. They mostly wait for deadlines, so they do it together.
import { readFileSync } from "node:fs";
import { serviceAccounts } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test, vi } from "vitest";
import { haService, proxyClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { bearer, TestApi } from "../support/api.ts";
import { FaultyLink } from "../support/faulty-link.ts";
import { briskPolling, diagnose } from "../support/health.ts";
import { query } from "../support/postgres.ts";
import { binding } from "../support/rbac.ts";
import { openStream } from "../support/stream.ts";
import { cluster, postgres, serviceAccountToken, useOwnApi } from "./fixture.ts";

vi.setConfig({ maxConcurrency: 10 });

function kubeconfigFor(url) {
  const original = readFileSync(cluster.consoleEnv.KUBECONFIG, "utf8");
  const name = `link-${new URL(url).port}.kubeconfig`;
  return cluster.installation.sandbox.workspace.write(name, original.replace(cluster.controlPlane.url, url));
}

/** Starts an API that reaches one of the things that it depends on through a faulty link. */
async function apiWithFaultyLink(dependency, { onTestFinished, onTestFailed }, env = {}) {
  const DATABASE_URL = await postgres.addDatabase();
  const [target, settingsFor] = {
    kubernetes: [cluster.controlPlane.url, (url) => ({ KUBECONFIG: kubeconfigFor(url) })],
    tailnet: [cluster.tailnets.url, (url) => ({ OPERATOR_LOGIN_SERVER: url })],
    database: [DATABASE_URL, (url) => ({ DATABASE_URL: url })],
  }[dependency];
  const link = await FaultyLink.start(target);
  const api = new TestApi(cluster, { DATABASE_URL, ...env, ...settingsFor(link.url) });
  onTestFailed(() => console.error(api.logs));
  onTestFinished(() => {
    link.close();
    return api.stop();
  });
  await api.start();
  const health = diagnose(api);
  await health.healthy("shop/web");
  const notices = (...expected) =>
    eventually(async () => {
      const shown = (await api.as("admin").overview.notices.query()).notices;
      expect([...new Set(shown.map(({ reason }) => reason))]).toEqual(expected);
    });
  // On a crowded machine, its first connections may have timed out.
  await notices();
  const signIn = () => eventually(() => api.signIn(cluster.tokenOf("admin")));
  const listen = (who) => openStream(api.as(who), { onTestFinished });
  return { api, link, notices, signIn, listen, ...health };
}

const probe = async (api, path) => (await fetch(`${api.url}/api/${path}`)).json();
const logged = (api, msg) => api.entries.filter((entry) => entry.msg === msg).map(({ reason }) => reason);
/** By the second one, whoever listens has been due for another check. */
const twoHeartbeats = (stream) => {
  const from = stream.events.length;
  return eventually(() => stream.events.slice(from).filter(({ type }) => type === "heartbeat").length >= 2);
};

describe.concurrent("outages", () => {
  const impatient = { CLUSTER_SILENCE_SECONDS: "4" };

  test("while Kubernetes hangs it says so and calls nothing healthy, and afterwards it catches up", async (context) => {
    const { api, link, notices, signIn, verdict, healthy } = await apiWithFaultyLink(
      "kubernetes",
      context,
      impatient,
    );
    const browser = await signIn();
    const paths = ["/services", "/services/shop/web", "/proxies", "/proxy-groups", "/proxy-groups/edge"];
    const statusesShown = async () => {
      const replies = await Promise.all(paths.map((path) => api.rest(browser, "GET", path)));
      expect(replies.map(({ status }) => status)).toEqual(paths.map(() => 200));
      const hops = replies[1].body.path.filter(({ kind }) => kind !== "tailnet");
      return JSON.stringify(replies.map(({ body }) => ({ ...body, path: hops }))).match(
        /(?<="status":")\w+/g,
      );
    };
    await eventually(async () => expect(await statusesShown()).toContain("Healthy"));

    link.hang();
    await cluster.create(haService("shop/missed", "absent"));
    await eventually(async () => expect(new Set(await statusesShown())).toEqual(new Set(["Unknown"])));
    await notices("ClusterUnreadable");
    expect(await probe(api, "healthz")).toEqual({ ok: true });
    expect(await probe(api, "readyz")).toEqual({ ok: true, kubernetes: "down", database: "up" });

    link.restore();
    await verdict("shop/missed", "Down/ProxyGroupNotFound");
    await healthy("shop/web");
    await notices();
  });

  test("watches that fall silent are noticed and replaced, though Kubernetes answers", async (context) => {
    const { api, link, verdict, healthy } = await apiWithFaultyLink("kubernetes", context, impatient);
    api.logs = "";
    link.hang();
    link.restore();
    await cluster.create(haService("shop/unheard", "absent"));
    // The log still tells of it once it is over.
    for (const msg of ["a notice began", "a notice ended"])
      await eventually(() => expect(logged(api, msg)).toContain("ClusterUnreadable"));
    await verdict("shop/unheard", "Down/ProxyGroupNotFound");
    await healthy("shop/web");
  });

  test("while Kubernetes refuses, a recent caller still reads, and a new one is told why not", async (context) => {
    const { api, link, listen } = await apiWithFaultyLink("kubernetes", context);
    await eventually(async () => (await api.rest("admin", "GET", "/proxy-classes")).status === 200);
    const stream = await listen("admin");
    link.refuse();
    await twoHeartbeats(stream);
    expect((await api.rest("admin", "GET", "/proxy-classes")).status).toBe(200);
    expect(await api.rest("viewer", "GET", "/proxy-classes")).toMatchObject({
      status: 503,
      body: { message: expect.stringContaining("cannot reach the Kubernetes API") },
    });

    // It also starts without Kubernetes, and does not count that time as watched.
    await api.stop();
    const periods = () => query(api.databaseUrl, 'SELECT * FROM "WatchPeriod" ORDER BY id');
    const before = await periods();
    await api.start();
    expect(await probe(api, "readyz")).toMatchObject({ ok: true, kubernetes: "down" });
    await api.stop();
    expect(await periods()).toEqual(before);
  });

  test("while a tailnet hangs its Services turn Unknown, and afterwards Healthy", async (context) => {
    const { link, notices, verdict, healthy } = await apiWithFaultyLink("tailnet", context, briskPolling);
    link.hang();
    await verdict("shop/web", "Unknown/TailnetUnreachable", { serving: null });
    await notices("TailnetUnreachable");
    link.restore();
    await healthy("shop/web");
    await notices();
  });

  test("while the database hangs it says so and health stays current, and afterwards history is back", async (context) => {
    const { api, link, notices, healthy } = await apiWithFaultyLink("database", context);
    link.hang();
    expect((await api.rest("admin", "GET", "/audit")).status).toBe(503);
    await notices("DatabaseUnreachable");
    await healthy("shop/web");
    expect(await probe(api, "readyz")).toEqual({ ok: true, kubernetes: "up", database: "down" });
    // A migration has no deadline, and the link would answer the keep-alives that end one in a real network.
    link.refuse();
    link.restore();
    await notices();
    await eventually(async () => (await api.rest("admin", "GET", "/audit")).status === 200);
  });

  test("while the database refuses, live pages and saves work, and history catches up", async (context) => {
    const { api, link, signIn, listen } = await apiWithFaultyLink("database", context);
    const browser = await signIn();
    const stream = await listen(browser);
    link.refuse();

    const yaml = JSON.stringify(proxyClass("offline"));
    const saved = await api.as(browser).proxyClasses.save.mutate({ name: "offline", yaml });
    expect(saved).toMatchObject({ action: "create", revision: null });
    await eventually(() => expect(stream.changes).toContain("ProxyClass offline"));
    await twoHeartbeats(stream);
    for (const who of [browser, "viewer"]) expect((await api.rest(who, "GET", "/services")).status).toBe(200);
    expect(await api.rest("admin", "GET", "/audit")).toMatchObject({
      status: 503,
      body: { message: expect.stringContaining("database") },
    });
    expect((await api.rest({}, "POST", "/session", { token: cluster.tokenOf("admin") })).status).toBe(503);

    link.restore();
    await eventually(async () => {
      const { items } = await api.as("admin").revisions.list.query({ name: "offline" });
      expect(items).toMatchObject([{ number: 1, author: "admin", source: "console" }]);
    });
  });
});

// These two need no outage, but they wait as long, and so they run beside the others.
const directApi = await useOwnApi();

test.concurrent("revoking a role or a token takes effect, on an open stream too", async ({
  onTestFinished,
}) => {
  const [granted] = await cluster.create(binding("taildeck-viewer", "system:serviceaccount:default:robot"));
  const robot = bearer(await serviceAccountToken("robot"));
  const listing = (status) =>
    eventually(async () =>
      expect((await directApi.rest(robot, "GET", "/proxy-classes")).status).toBe(status),
    );
  await cluster.untilAllowed("system:serviceaccount:default:robot", "list", "proxyclasses");
  await listing(200);
  const stream = await openStream(directApi.as(robot), { onTestFinished });
  await cluster.kubectl("delete", "clusterrolebinding", granted.metadata.name);
  await listing(403);
  await eventually(() => expect(stream.events).toContainEqual({ type: "heartbeat" }));
  await cluster.delete(serviceAccounts, "default/robot");
  await eventually(() => expect(stream.endedBy).toBe("UNAUTHORIZED"));
});

test.concurrent("deleting a ServiceAccount ends its sessions and their streams, for good", async ({
  onTestFinished,
}) => {
  await cluster.create(binding("taildeck-admin", "system:serviceaccount:default:former"));
  await cluster.untilAllowed("system:serviceaccount:default:former", "create", "proxyclasses");
  const token = await serviceAccountToken("former");
  const [watching, saving] = [await directApi.signIn(token), await directApi.signIn(token)];
  const yaml = JSON.stringify(proxyClass("by-former"));
  const save = async () => (await directApi.rest(saving, "PUT", "/proxy-classes/by-former", { yaml })).status;
  await eventually(async () => expect(await save()).toBe(200));
  const stream = await openStream(directApi.as(watching), { onTestFinished });

  await cluster.delete(serviceAccounts, "default/former");
  await serviceAccountToken("former");
  await eventually(() => expect(stream.endedBy).toBe("UNAUTHORIZED"), { timeoutMs: 60_000 });
  expect(await save()).toBe(401);
});
