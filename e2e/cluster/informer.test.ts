import { once } from "node:events";
import { Informer, KubeClient, KubeError, loadKubeConfig } from "@taildeck/kube";
import {
  configMaps,
  customResourceDefinitions,
  optionalResource,
  resource,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { serviceMonitors } from "@taildeck/reconcile/proxy";
import { range } from "es-toolkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { serviceMonitorCrd } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { useCluster } from "../support/vitest.ts";

const cluster = await useCluster({ operator: false });
const { kube, controlPlane } = cluster;

const configMap = (namespace, name, value = "") => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { namespace, name, labels: { test: "" } },
  data: { value },
});
const names = (objects) => objects.map(({ metadata }) => metadata.name).sort();

function informerOf(namespace, options) {
  const log = { debug: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const informer = new Informer(kube, configMaps, { namespace, labelSelector: "test", log, ...options });
  const run = () => {
    const running = new AbortController();
    const ended = informer.run(running.signal);
    const stop = () => {
      running.abort();
      return ended;
    };
    onTestFinished(stop);
    return stop;
  };
  return { informer, log, run };
}

test("it lists every page, keeps its indexes current, and survives a listener that throws", async () => {
  await cluster.create(configMap("many", "odd", "x"));
  await Promise.all(
    range(10).map(async (lane) => {
      for (const index of range(51)) await kube.create(configMaps, configMap("many", `c${lane}-${index}`));
    }),
  );
  const { informer, log, run } = informerOf("many");
  const byValue = informer.index(({ data }) => [data.value]);
  run();
  await informer.synced;
  expect([informer.list().length, names(byValue("x"))]).toEqual([511, ["odd"]]);

  informer.onChange(() => JSON.parse("{"));
  await cluster.patch(configMaps, "many/odd", { data: { value: "y" } });
  await eventually(() => expect([names(byValue("x")), names(byValue("y"))]).toEqual([[], ["odd"]]));
  expect(log.error).toHaveBeenCalledOnce();
});

test("it never goes back behind a write or delete that it was told of", async () => {
  const [first, doomed] = await cluster.create(configMap("own", "a", "0"), configMap("own", "doomed"));
  const { informer, run } = informerOf("own");
  run();
  await informer.synced;
  const seen = [];
  informer.onChange(({ after }) => after?.metadata.name === "a" && seen.push(Number(after.data.value)));

  for (const value of range(1, 21))
    informer.wrote(await cluster.patch(configMaps, "own/a", { data: { value: String(value) } }));
  informer.wrote(first);
  informer.deleted(doomed);
  await cluster.patch(configMaps, "own/doomed", { data: { value: "late" } });
  await cluster.create(configMap("own", "barrier"));
  await eventually(() => expect(names(informer.list())).toEqual(["a", "barrier"]));
  expect(seen).toEqual(range(1, 21));
});

test("it keeps what it has through an outage, says so, and then sees what it missed", async () => {
  await cluster.create(configMap("outage", "kept"), configMap("outage", "dropped"));
  const { informer, run } = informerOf("outage");
  const stop = run();
  await informer.synced;
  await stop();
  await cluster.delete(configMaps, "outage/dropped");
  await controlPlane.stopApiServer();
  run();
  await eventually(() => expect(informer.failure).toBeDefined());
  expect(names(informer.list())).toEqual(["dropped", "kept"]);

  await controlPlane.startApiServer();
  await eventually(() => expect([names(informer.list()), informer.failure]).toEqual([["kept"], undefined]));
});

test.for(["", ".", ".."])("the name %j is refused before it can address something else", async (name) => {
  await expect(kube.delete(configMaps, { namespace: "own", name })).rejects.toThrow("is not a valid name");
});

test("leaving a watch that is still open throws nothing at the process", async () => {
  const [{ metadata }] = await cluster.create(configMap("left", "a"), configMap("left", "b"));
  const uncaught = vi.fn();
  process.on("uncaughtExceptionMonitor", uncaught);
  onTestFinished(() => void process.off("uncaughtExceptionMonitor", uncaught));
  const options = {
    resourceVersion: metadata.resourceVersion,
    seconds: 60,
    signal: new AbortController().signal,
  };
  for await (const { type } of await kube.watch(configMaps, { namespace: "left" }, options))
    if (type === "ADDED") break;
  await cluster.get(configMaps, "left/a");
  expect(uncaught).not.toHaveBeenCalled();
});

test("catching up brings in what was written before, without waiting for the watch", async () => {
  const { informer, run } = informerOf("catch-up");
  run();
  await informer.synced;
  const silent = vi
    .spyOn(kube, "watch")
    .mockImplementation((_, __, { signal }) => once(signal, "abort").then(() => []));
  onTestFinished(() => silent.mockRestore());
  await informer.catchUp();
  await cluster.create(configMap("catch-up", "missed"));
  expect(informer.list()).toEqual([]);
  await informer.catchUp();
  expect(names(informer.list())).toEqual(["missed"]);
});

test("it notices that the cluster is behind what it has seen, though the watch only falls silent", async () => {
  const { informer, run } = informerOf("rewound", { watchSeconds: 2 });
  const beforeRestore = vi
    .spyOn(kube, "list")
    .mockResolvedValueOnce({ items: [configMap("rewound", "lost")], resourceVersion: "999999999" });
  onTestFinished(() => beforeRestore.mockRestore());
  run();
  await informer.synced;
  await cluster.create(configMap("rewound", "new"));
  await eventually(() => expect(names(informer.list())).toEqual(["new"]));
});

test("a watch that a busy server turns away is resumed without another list", async () => {
  await cluster.create(configMap("busy", "first"));
  const { informer, run } = informerOf("busy");
  const lists = vi.spyOn(kube, "list");
  vi.spyOn(kube, "watch").mockRejectedValueOnce(new KubeError(429, "too many requests"));
  onTestFinished(() => void vi.restoreAllMocks());
  run();
  await informer.synced;
  await cluster.create(configMap("busy", "second"));
  await eventually(() => expect(names(informer.list())).toEqual(["first", "second"]));
  expect(lists).toHaveBeenCalledTimes(1);
});

test("a client follows its ServiceAccount's token file as the kubelet rotates it", async () => {
  const { workspace } = cluster.installation.sandbox;
  const mount = async (name) =>
    workspace.write("token", await controlPlane.serviceAccountToken({ namespace: "tailscale", name }));
  vi.stubEnv("KUBECONFIG", controlPlane.kubeconfig);
  const config = loadKubeConfig();
  vi.unstubAllEnvs();
  // As client-node sets it up in a Pod.
  config.users = [
    { name: "sandbox", authProvider: { name: "tokenFile", config: { tokenFile: await mount("operator") } } },
  ];
  const client = new KubeClient(config, "test");
  const reviews = resource("authentication.k8s.io/v1", "SelfSubjectReview", "selfsubjectreviews");
  const whoAmI = async () => (await client.create(reviews, {})).status.userInfo.username;
  expect(await whoAmI()).toBe("system:serviceaccount:tailscale:operator");

  await mount("proxies");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 61_000 });
  onTestFinished(() => vi.useRealTimers());
  expect(await whoAmI()).toBe("system:serviceaccount:tailscale:proxies");
  await client.close();
});

test("a role that lacks an optional kind is no fault while the cluster lacks it too", async () => {
  const log = { debug: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const viewer = controlPlane.connect(cluster.tokenOf("viewer"));
  const absent = new Informer(viewer, optionalResource("tailscale.com/v1alpha1", "Future", "futures"), {
    log,
  });
  const forbidden = new Informer(viewer, optionalResource("apps/v1", "DaemonSet", "daemonsets"), { log });
  const running = new AbortController();
  onTestFinished(() => running.abort());
  for (const informer of [absent, forbidden]) void informer.run(running.signal);
  await absent.synced;
  await eventually(() => expect(forbidden.failure).toMatchObject({ status: 403 }));
  expect([absent.isInstalled, forbidden.isInstalled]).toEqual([false, true]);
});

test("an optional kind is empty and current without its CRD, and is followed as that comes and goes", async () => {
  const log = { debug: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const informer = new Informer(kube, serviceMonitors, { log });
  const running = new AbortController();
  onTestFinished(() => running.abort());
  void informer.run(running.signal);
  await informer.synced;
  expect([informer.isInstalled, informer.failure, informer.lastContact > 0]).toEqual([
    false,
    undefined,
    true,
  ]);
  const changes = [];
  informer.onCrdChange(() => changes.push(informer.isInstalled));

  await cluster.create(serviceMonitorCrd);
  await eventually(() => kube.create(serviceMonitors, { metadata: { namespace: "default", name: "web" } }));
  await informer.catchUp();
  expect(names(informer.list())).toEqual(["web"]);

  await eventually(async () => expect(await kube.serves(serviceMonitors)).toBe(true));
  const lists = vi.spyOn(kube, "list").mockRejectedValueOnce(new KubeError(404, "from a load balancer"));
  onTestFinished(() => lists.mockRestore());
  await informer.catchUp();
  expect([changes, names(informer.list())]).toEqual([[true], ["web"]]);

  await cluster.delete(customResourceDefinitions, serviceMonitorCrd.metadata.name);
  await eventually(() => expect([changes, informer.list()]).toEqual([[true, false], []]));
});
