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

test("while a group's diagnosis throws, no other kind keeps an outdated verdict", async () => {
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
