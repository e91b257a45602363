import { countBy, range } from "es-toolkit";
import { expect, test, vi } from "vitest";
import { createCaches } from "../sources/caches.ts";
import { planningOf } from "../sources/snapshot.ts";
import { Tailnets } from "../sources/tailnets.ts";
import { Catalog } from "./catalog.ts";
import { Diagnoses } from "./diagnoses.ts";
import { DirtySet } from "./dirty-set.ts";
import { trackChanges } from "./track-changes.ts";

const size = 700;

const service = (number, group) => ({
  metadata: {
    namespace: "shop",
    name: `app-${number}`,
    uid: `uid-${number}`,
    annotations: { "tailscale.com/expose": "true", "tailscale.com/proxy-group": group },
  },
  spec: { clusterIP: `10.0.${number >> 8}.${number & 255}` },
});

/** More Services than one round looks at again, all on a group that does not exist. The caches watch nothing. */
async function largeCluster() {
  const caches = createCaches(undefined, { namespace: "tailscale", silenceMs: 30_000 }, console);
  const catalog = new Catalog();
  const diagnoses = new Diagnoses(catalog, { change() {}, transition() {} });
  const snapshot = {
    namespace: "tailscale",
    log: console,
    caches,
    ...planningOf(caches, { flavor: "none" }, "tailscale"),
    tailnets: new Tailnets({ caches }),
    operator: { flavor: "none" },
    clock: { now: 1, graceMs: 120_000 },
  };
  for (const number of range(size)) caches.services.wrote(service(number, "edge"));
  let dirty = new DirtySet();
  trackChanges(caches, snapshot.view, () => dirty);
  async function round({ everything = false, ...conditions } = {}) {
    const due = dirty;
    dirty = new DirtySet();
    due.everything ||= everything;
    await diagnoses.update(due, { ...snapshot, ...conditions });
    return countBy(catalog.items("name"), ({ reason }) => reason);
  }
  expect(await round({ everything: true, isFirst: true })).toEqual({ ProxyGroupNotFound: size });
  return { caches, round, diagnoses };
}

test("a Service's own change does not wait behind a group's, which reaches all in the following rounds", async () => {
  const { caches, round } = await largeCluster();
  caches.proxyGroups.wrote({ metadata: { name: "edge" }, spec: { type: "egress" } });
  caches.services.wrote(service(size - 1, ""));
  expect(await round()).toEqual({ ProxyGroupWrongType: 500, ProxyGroupNotFound: 199, NotSelected: 1 });
  expect(await round()).toEqual({ ProxyGroupWrongType: 699, NotSelected: 1 });
});

test("losing sight of the cluster reaches every Service in one round", async () => {
  const { round } = await largeCluster();
  const unreadable = { reason: "ClusterUnreadable", message: "Lost.", fix: "" };
  expect(await round({ everything: true, unreadable })).toEqual({ ClusterUnreadable: size });
});

test("a Service whose deletion a failed round did not reach is dropped all the same", async () => {
  const { caches, round } = await largeCluster();
  caches.services.wrote(service(0, "other"));
  caches.services.deleted(service(1, "edge"));
  await expect(round({ operator: undefined })).rejects.toThrow();
  await round({ everything: true });
  expect(await round()).toEqual({ ProxyGroupNotFound: size - 1 });
});

test("a DNSConfig follows its nameserver's Service and Pods in the next round, and goes when it is deleted", async () => {
  const { caches, round, diagnoses } = await largeCluster();
  const metadata = (name) => ({ namespace: "tailscale", name, uid: name });
  async function nameservers() {
    await round();
    return diagnoses.byKind.DNSConfig.rows.map(({ nameserver }) => [
      nameserver.ip,
      nameserver.replicas.ready,
    ]);
  }
  const config = { metadata: { name: "ts-dns", uid: "ts-dns" }, spec: { nameserver: {} } };
  caches.dnsConfigs.wrote(config);
  expect(await nameservers()).toEqual([[null, 0]]);
  caches.services.wrote({ metadata: metadata("nameserver"), spec: { clusterIP: "10.9.0.53" } });
  expect(await nameservers()).toEqual([["10.9.0.53", 0]]);
  const status = { conditions: [{ type: "Ready", status: "True" }] };
  caches.nameserverPods.wrote({ metadata: metadata("nameserver-a"), spec: { containers: [] }, status });
  expect(await nameservers()).toEqual([["10.9.0.53", 1]]);
  caches.dnsConfigs.deleted(config);
  expect(await nameservers()).toEqual([]);
});

test("a group is diagnosed again after any change, but not in an idle round", async () => {
  const { caches, round, diagnoses } = await largeCluster();
  caches.proxyGroups.wrote({ metadata: { name: "edge" }, spec: { type: "egress" } });
  await round();
  const entry = diagnoses.groups.get("edge");
  await round();
  expect(diagnoses.groups.get("edge")).toBe(entry);
  caches.services.wrote(service(0, "other"));
  await round();
  expect(diagnoses.groups.get("edge")).not.toBe(entry);
});

test("an object whose diagnosis throws is Unknown, and holds back no other", async () => {
  const { caches, round, diagnoses } = await largeCluster();
  const { Recorder: recorders } = diagnoses.byKind;
  const write = (name, spec) => caches.recorders.wrote({ metadata: { name, uid: name }, spec });
  const states = () => recorders.rows.map(({ name, health, serving }) => [name, health.reason, serving]);
  const logged = [];
  const log = { error: ({ object }) => logged.push(object) };
  write("old", {});
  await round();
  // No API server accepts this storage, and reading it throws.
  for (const name of ["old", "new"]) write(name, { storage: null });
  write("sound", { replicas: 0, enableUI: true });
  expect(await round({ log })).toEqual({ ProxyGroupNotFound: size });
  expect(states()).toEqual([
    ["old", "DiagnosisFailed", null],
    ["sound", "ScaledToZero", false],
  ]);
  expect([recorders.hasFailed, logged]).toEqual([true, ["old", "new"]]);
  for (const name of ["old", "new"]) write(name, { replicas: 0, enableUI: true });
  await round();
  expect(states()).toEqual(["old", "new", "sound"].map((name) => [name, "ScaledToZero", false]));
  expect(recorders.hasFailed).toBe(false);
});

test("a proxy or group whose diagnosis throws makes only what builds on it Unknown, until it is mended", async () => {
  const { caches, round, diagnoses } = await largeCluster();
  const log = { error() {} };
  const writeProxy = (name, type, parent, namespace, spec) =>
    caches.statefulSets.wrote({
      metadata: {
        namespace: "tailscale",
        name,
        labels: {
          "tailscale.com/managed": "true",
          "tailscale.com/parent-resource": parent,
          "tailscale.com/parent-resource-ns": namespace,
          "tailscale.com/parent-resource-type": type,
        },
      },
      spec,
    });
  const writeProxies = (spec) => {
    writeProxy("ts-app-0", "svc", "app-0", "shop", spec);
    writeProxy("hub", "proxygroup", "hub", "", spec);
    writeProxy("ts-office", "connector", "office", "", spec);
  };
  const writeGroup = (name, spec) => caches.proxyGroups.wrote({ metadata: { name, uid: name }, spec });
  async function failed() {
    // The Services are checked again over two rounds.
    await round({ log, everything: true });
    await round({ log });
    const entries = [...diagnoses.services.values(), ...diagnoses.groups.values()];
    return [...entries.map(({ row }) => row), ...diagnoses.byKind.Connector.rows, ...diagnoses.proxyRows()]
      .filter(({ health }) => health.reason === "DiagnosisFailed")
      .map(({ name }) => name);
  }
  for (const [number, group] of ["", "hub", "spoke"].entries()) caches.services.wrote(service(number, group));
  caches.connectors.wrote({ metadata: { name: "office", uid: "office" }, spec: { exitNode: true } });
  for (const name of ["hub", "spoke"]) writeGroup(name, { type: "ingress" });

  // No API server accepts a StatefulSet without a template, and reading one throws.
  writeProxies({ replicas: 1 });
  expect(await failed()).toEqual(["app-0", "app-1", "hub", "office"]);
  expect(diagnoses.failedKinds()).toEqual(["proxy"]);

  writeProxies({ replicas: 1, template: { spec: { containers: [{ name: "tailscale" }] } } });
  expect(await failed()).toEqual([]);
  expect(diagnoses.failedKinds()).toEqual([]);

  writeProxy("ts-app-0", "svc", "app-0", "shop", { replicas: 1 });
  caches.proxyGroups.wrote({
    metadata: { name: "spoke", uid: "spoke" },
    spec: { type: "ingress" },
    status: { conditions: [null] },
  });
  expect(await failed()).toEqual(["app-0", "app-2", "spoke", "ts-app-0"]);
  expect(diagnoses.failedKinds()).toEqual(["proxy", "ProxyGroup"]);
});

test("while a round fails, no kind keeps an outdated verdict", async () => {
  const { caches, round, diagnoses } = await largeCluster();
  caches.recorders.wrote({ metadata: { name: "ssh", uid: "ssh" }, spec: {} });
  await round();
  vi.spyOn(caches.proxyGroups, "get").mockImplementationOnce(() => {
    throw new Error("broken");
  });
  caches.proxyGroups.wrote({ metadata: { name: "edge" }, spec: { type: "egress" } });
  await expect(round()).rejects.toThrow("broken");
  expect(diagnoses.byKind.Recorder.rows).toMatchObject([{ health: { reason: "DiagnosisFailed" } }]);
});
