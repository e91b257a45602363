import { KubeError } from "@taildeck/kube";
import { recoveryMs } from "@taildeck/reconcile/internal/proxy/workload";
import { restartDeadlineMs, restartedAt } from "@taildeck/reconcile/internal/rollout/rollout";
import { replicaOf, statefulSetOf } from "@taildeck/reconcile/internal/rollout/testing/fixtures";
import { pods, secrets, statefulSets, toBase64 } from "@taildeck/reconcile/kubernetes";
import { mapValues } from "es-toolkit";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeApi, fakeCache, fakeLog } from "../state/testing/fake-api.ts";
import { Pass } from "./pass.ts";
import { Rollouts } from "./rollouts.ts";

beforeEach(() => vi.useFakeTimers({ now: Date.parse("2026-01-01T00:00:00Z") }));
afterEach(() => vi.useRealTimers());

const aMoment = () => vi.advanceTimersByTimeAsync(1_000);

/** Each proxy has one replica, which runs the image `v1`. */
function proxies(limit, ...names) {
  const api = new FakeApi();
  const caches = mapValues({ statefulSets, pods, secrets }, fakeCache);
  const cluster = { ...caches, keyOf: (name) => `tailscale/${name}`, podsFor: () => caches.pods };
  const rollouts = new Rollouts(cluster, limit);
  const turns = [];
  rollouts.onTurn((statefulSet) => turns.push(statefulSet?.metadata.name));
  const stored = (name) => caches.statefulSets.get(`tailscale/${name}`);

  /** Plays Kubernetes and the proxy, once they have seen the StatefulSet's newest template. */
  function setPod(name, image, stage = "running") {
    const statefulSet = stored(name);
    const { generation } = statefulSet.metadata;
    const updateRevision = statefulSet.spec.template.spec.containers[0].image;
    const status = { ...statefulSet.status, observedGeneration: generation, updateRevision };
    caches.statefulSets.wrote(api.store({ ...statefulSet, status }));
    const { pod, state } = replicaOf(0, image, stage, Date.now());
    const metadata = { namespace: "tailscale", name: `${name}-0` };
    const values = { device_id: state.deviceId, pod_uid: state.podUid, device_fqdn: state.fqdn ?? "" };
    caches.secrets.wrote(api.store({ metadata, data: mapValues(values, toBase64) }));
    caches.pods.wrote(api.store({ ...pod, metadata: { ...pod.metadata, ...metadata } }));
  }

  /** Runs a pass that asks for an image, and returns the reason for which it has to wait, if any. */
  async function apply(name, image) {
    const { status: _, ...desired } = statefulSetOf(name, image);
    const pass = new Pass({ metadata: { name } }, { kube: api, log: fakeLog() });
    const report = vi.spyOn(pass, "report");
    await rollouts.apply(pass, desired);
    return report.mock.lastCall?.[0].conditions[0].reason;
  }

  const replace = api.replace.bind(api);
  api.replace = (resource, { metadata, ...rest }) =>
    replace(resource, { ...rest, metadata: { ...metadata, generation: metadata.generation + 1 } });
  for (const name of names) {
    caches.statefulSets.wrote(api.store(statefulSetOf(name, "v1")));
    setPod(name, "v1");
  }
  const applyAll = (image) => Promise.all(names.map((name) => apply(name, image)));
  return { api, caches, turns, stored, setPod, apply, applyAll };
}

test("a proxy that is as desired is not written", async () => {
  const { api, applyAll } = proxies(1, "a", "b");
  expect([await applyAll("v1"), api.writes]).toEqual([[undefined, undefined], []]);
});

test("without a limit all restart at once, and none is stamped", async () => {
  const { api, stored, applyAll } = proxies(undefined, "a", "b");
  await applyAll("v2");
  expect([api.writes, restartedAt(stored("a"))]).toEqual([["replace a", "replace b"], undefined]);
});

test("passes that run side by side take no more turns than the limit", async () => {
  const { api, stored, applyAll } = proxies(2, "a", "b", "c");
  expect(await applyAll("v2")).toEqual([undefined, undefined, "WaitingForTurn"]);
  expect([api.writes, restartedAt(stored("a"))]).toEqual([
    ["replace a", "replace b"],
    new Date().toISOString(),
  ]);
});

test("a new proxy is made without waiting for a turn", async () => {
  const { api, apply } = proxies(1, "a");
  await apply("a", "v2");
  expect([await apply("new", "v2"), api.writes]).toEqual([undefined, ["replace a", "create new"]]);
});

test("when a proxy is back, only the one that has waited longest is called", async () => {
  const { api, turns, setPod, apply, applyAll } = proxies(1, "a", "b", "c");
  await applyAll("v2");
  await aMoment();
  expect(turns).toEqual([]);
  setPod("a", "v2");
  await vi.advanceTimersToNextTimerAsync();
  expect(turns).toEqual(["b"]);
  await apply("b", "v2");
  await aMoment();
  expect([turns, api.writes]).toEqual([["b"], ["replace a", "replace b"]]);
});

test("a proxy that does not take its turn leaves it to the next, and no timer outlasts them", async () => {
  const { turns, setPod, applyAll } = proxies(1, "a", "b", "c");
  await applyAll("v2");
  setPod("a", "v2");
  await aMoment();
  expect([turns, vi.getTimerCount()]).toEqual([["b", "c"], 0]);
});

test("a restart that fails halts the others, tells them so, and can itself be reverted", async () => {
  const { api, turns, setPod, apply, applyAll } = proxies(1, "a", "b", "c");
  await applyAll("v2");
  setPod("a", "v2", "unpullable");
  await aMoment();
  expect([turns, await apply("b", "v2")]).toEqual([["b", "c"], "RolloutHalted"]);
  await apply("a", "v1");
  setPod("a", "v2", "unpullable");
  await apply("a", "v1");
  expect(api.writes).toEqual(["replace a", "replace a", "delete a-0"]);
});

test("a restart that never finishes halts the others in time", async () => {
  const { turns, apply, applyAll } = proxies(1, "a", "b");
  await applyAll("v2");
  await vi.advanceTimersByTimeAsync(restartDeadlineMs);
  expect(turns).toEqual([]);
  await aMoment();
  expect([turns, await apply("b", "v2")]).toEqual([["b"], "RolloutHalted"]);
});

test("a write keeps its turn for however long it waits to be sent", async () => {
  const { api, apply } = proxies(1, "a", "b");
  api.beforeWrite = () => new Promise(() => {});
  void apply("a", "v2");
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  expect(await apply("b", "v2")).toBe("WaitingForTurn");
});

test.each([400, 403, 422])("a write that is refused with %i gives its turn back at once", async (status) => {
  const { api, stored, apply } = proxies(1, "a", "b");
  api.beforeWrite = vi.fn().mockRejectedValueOnce(new KubeError(status, "refused"));
  await expect(apply("a", "v2")).rejects.toThrow("refused");
  await apply("b", "v2");
  expect(restartedAt(stored("b"))).toBeDefined();
});

test("a write whose reply is lost keeps its turn for a minute", async () => {
  const { api, turns, apply } = proxies(1, "a", "b");
  api.beforeWrite = vi.fn().mockRejectedValueOnce(new KubeError(504, "timed out"));
  await expect(apply("a", "v2")).rejects.toThrow("timed out");
  expect(await apply("b", "v2")).toBe("WaitingForTurn");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(turns).toEqual([]);
  await aMoment();
  expect([turns, await apply("b", "v2")]).toEqual([["b"], undefined]);
});

test("a proxy whose write failed does not wait for its own turn to end", async () => {
  const { api, stored, apply } = proxies(1, "a");
  api.beforeWrite = vi.fn().mockRejectedValueOnce(new KubeError(504, "timed out"));
  await expect(apply("a", "v2")).rejects.toThrow("timed out");
  await apply("a", "v2");
  expect(restartedAt(stored("a"))).toBeDefined();
});

test("a proxy that is deleted while it restarts frees its turn", async () => {
  const { caches, turns, stored, applyAll } = proxies(1, "a", "b");
  await applyAll("v2");
  caches.statefulSets.deleted(stored("a"));
  await aMoment();
  expect(turns).toEqual(["b"]);
});

test("a proxy that goes down while it waits has time to recover, and is then updated without a turn", async () => {
  const { api, turns, stored, setPod, apply } = proxies(1, "a", "b");
  await apply("a", "v2");
  setPod("b", "v1", "starting");
  expect(await apply("b", "v2")).toBe("WaitingForTurn");
  await vi.advanceTimersByTimeAsync(recoveryMs - 1_000);
  expect(turns).toEqual([]);
  await aMoment();
  expect([turns, await apply("b", "v2")]).toEqual([["b"], undefined]);
  expect([api.writes, restartedAt(stored("b"))]).toEqual([["replace a", "replace b"], undefined]);
});

test("an outdated Pod that has only just exited is deleted once it has had time to recover", async () => {
  const { api, turns, setPod, apply } = proxies(undefined, "a");
  await apply("a", "v2");
  setPod("a", "v1", "stumbled");
  await apply("a", "v2");
  expect(api.writes).toEqual(["replace a"]);
  await vi.advanceTimersByTimeAsync(recoveryMs);
  await apply("a", "v2");
  expect([turns, api.writes]).toEqual([["a"], ["replace a", "delete a-0"]]);
});
