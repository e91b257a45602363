import { WorkQueue } from "@taildeck/kube";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { metricsOf } from "./metrics.ts";
import { whyNotLive, whyNotReady } from "./probes.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function busyOperator() {
  const queue = new WorkQueue({ name: "Service", concurrency: 1, work: () => new Promise(() => {}) });
  queue.add("stuck");
  queue.add("behind it");
  queue.start();
  const informers = [{ resource: { plural: "services" }, lastContact: Date.now() }];
  return { cluster: { informers }, queues: [queue], hasStarted: true, isLeading: true };
}

test("a silent watch makes it unready, and only a pass that never ends makes it dead", async () => {
  const status = busyOperator();
  const verdicts = () => [whyNotReady(status), whyNotLive(status)];
  expect(whyNotReady({ ...status, hasStarted: false })).toBe("starting");
  await vi.advanceTimersByTimeAsync(120_000);
  expect(verdicts()).toEqual([undefined, undefined]);
  await vi.advanceTimersByTimeAsync(1);
  expect(verdicts()).toEqual(["the cache of services is not current", undefined]);
  await vi.advanceTimersByTimeAsync(480_000);
  expect(whyNotLive(status)).toBe("a pass for Service has outlived its deadline");
});

test("the metrics show the queue and the age of the watch", async () => {
  const status = busyOperator();
  await vi.advanceTimersByTimeAsync(7_000);
  expect((await metricsOf(status)).split("\n")).toEqual(
    expect.arrayContaining([
      'taildeck_queue_depth{kind="Service"} 2',
      'taildeck_queue_oldest_seconds{kind="Service"} 7',
      'taildeck_watch_age_seconds{resource="services"} 7',
    ]),
  );
});
