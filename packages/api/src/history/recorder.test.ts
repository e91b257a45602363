import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "es-toolkit";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../store/store.ts";
import { maxPendingChanges, recordHistory } from "./recorder.ts";
import { buildTimeline } from "./timeline.ts";

const web = { kind: "Service", namespace: "shop", name: "web" };
const rowWith = (status) => ({
  ...web,
  uid: "web",
  health: { status, reason: status, message: "", since: new Date().toISOString() },
});

/** The real recorder and SQLite store, with a stand-in observer whose one Service starts Healthy. Only `Date` is faked. */
async function startRecorder() {
  vi.setSystemTime(Date.now());
  const start = Date.now();
  const directory = mkdtempSync(join(tmpdir(), "taildeck-recorder-"));
  const log = pino({ level: "silent" });
  const store = await openStore({ directory }, log);
  let rows = [rowWith("Healthy")];
  const observer = {
    services: () => rows,
    onTransition: (listener) => Object.assign(observer, { listener }),
  };
  const stopper = new AbortController();
  const settings = { retention: { healthDays: 30, auditDays: 30, revisions: 10 } };
  const recording = recordHistory({ observer, store, settings, log, signal: stopper.signal });
  onTestFinished(async () => {
    stopper.abort();
    await recording;
    await store.close();
    rmSync(directory, { recursive: true });
    vi.useRealTimers();
  });

  const at = (second) => vi.setSystemTime(start + second * 1000);
  function change(second, status) {
    at(second);
    const row = status ? rowWith(status) : rows[0];
    rows = status ? [row] : [];
    observer.listener({ row, isGone: !status, at: new Date() });
    at(second + 0.5);
  }
  const read = () => store.health.read(web, new Date(0), new Date());
  const secondOf = (time) => (new Date(time) - start) / 1000;
  const transitions = async () => (await read()).transitions.map(({ status, at }) => [secondOf(at), status]);
  async function spans() {
    const { transitions, periods } = await read();
    return buildTimeline(transitions, periods, new Date()).spans.map(({ from, reason }) => [
      secondOf(from),
      reason,
    ]);
  }
  await expect.poll(transitions, patiently).toHaveLength(1);
  return { observer, store, change, transitions, spans };
}

const patiently = { timeout: 20_000 };

test("changes that come and go between two writes are each recorded at their own time", async () => {
  const { change, transitions } = await startRecorder();
  change(1, "Down");
  change(2, "Healthy");
  change(3, undefined);
  change(4, "Healthy");
  await expect.poll(transitions, patiently).toEqual([
    [0, "Healthy"],
    [1, "Down"],
    [2, "Healthy"],
    [3, null],
    [4, "Healthy"],
  ]);
});

test("changes reach the timeline although the lease ran out before they were written", async () => {
  const { change, spans } = await startRecorder();
  change(60, "Down");
  change(62, "Healthy");
  await expect
    .poll(async () => (await spans()).slice(1), patiently)
    .toEqual([
      [60, "Down"],
      [62, "Healthy"],
    ]);
});

test.for([
  ["fails", async () => {}],
  ["is committed but not acknowledged", (write) => write()],
])("after a write that %s, each change is recorded once", async ([, attempt]) => {
  const { store, change, transitions } = await startRecorder();
  const run = store.database.run.bind(store.database);
  const record = store.health.record.bind(store.health);
  vi.spyOn(store.health, "record").mockImplementationOnce((...args) => {
    vi.spyOn(store.database, "run").mockImplementationOnce(async (work) => {
      await attempt(() => run(work));
      change(3, "Degraded");
      throw new Error("the connection was cut");
    });
    return record(...args);
  });
  change(1, "Down");
  change(2, "Healthy");
  await expect.poll(transitions, patiently).toEqual([
    [0, "Healthy"],
    [1, "Down"],
    [2, "Healthy"],
    [3, "Degraded"],
  ]);
});

test("what was seen before the cluster became unreadable is recorded, and nothing after", async () => {
  const { observer, change, transitions } = await startRecorder();
  change(1, "Down");
  observer.unreadable = { reason: "ClusterUnreadable" };
  change(2, "Unknown");
  await expect.poll(transitions, patiently).toEqual([
    [0, "Healthy"],
    [1, "Down"],
  ]);
});

test("more changes than may wait are dropped, and the current state is still recorded", async () => {
  const { change, transitions } = await startRecorder();
  for (const index of range(maxPendingChanges + 10)) change(1, index % 2 ? "Healthy" : "Down");
  change(2, "Degraded");
  await expect.poll(transitions, patiently).toEqual([
    [0, "Healthy"],
    [2.5, "Degraded"],
  ]);
});
