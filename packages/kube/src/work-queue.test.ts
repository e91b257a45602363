import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WorkQueue } from "./work-queue.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each piece of work takes 100 ms; a key's pool is its first letter. */
function queueOf(concurrency) {
  const started = [];
  const work = (key) => {
    started.push(key);
    return new Promise((resolve) => setTimeout(resolve, 100));
  };
  const queue = new WorkQueue({ concurrency, work, workerPoolOf: (key) => key[0] });
  queue.start();
  return { queue, started };
}

test("a key added many times is worked on once, and once more if added meanwhile", async () => {
  const { queue, started } = queueOf(4);
  for (const key of ["a", "a", "a"]) queue.add(key);
  await vi.advanceTimersByTimeAsync(50);
  for (const key of ["a", "a"]) queue.add(key);
  await vi.advanceTimersByTimeAsync(10);
  expect(started).toEqual(["a"]);
  await vi.runAllTimersAsync();
  expect(started).toEqual(["a", "a"]);
});

test("a full pool holds up no other", async () => {
  const { queue, started } = queueOf(2);
  for (const key of ["a1", "a2", "a3", "b1"]) queue.add(key);
  await vi.advanceTimersByTimeAsync(50);
  expect(started).toEqual(["a1", "a2", "b1"]);
  await vi.advanceTimersByTimeAsync(100);
  expect(started.at(-1)).toBe("a3");
});

test("of several delays the earliest counts", async () => {
  const { queue, started } = queueOf(1);
  for (const delay of [5000, 1000, 3000]) queue.addAfter("a", delay);
  await vi.advanceTimersByTimeAsync(999);
  expect(started).toEqual([]);
  await vi.advanceTimersByTimeAsync(2);
  expect(started).toEqual(["a"]);
  await vi.runAllTimersAsync();
  expect(started).toEqual(["a"]);
});

test("stopping waits for the work under way and starts no more", async () => {
  const { queue, started } = queueOf(1);
  for (const key of ["a1", "a2"]) queue.add(key);
  await vi.advanceTimersByTimeAsync(10);
  const stopped = vi.fn();
  void queue.stop().then(stopped);
  await vi.advanceTimersByTimeAsync(50);
  expect(stopped).not.toHaveBeenCalled();
  await vi.runAllTimersAsync();
  expect([stopped.mock.calls.length, started]).toEqual([1, ["a1"]]);
});

/** The time that passes until a retry of `key` is worked on. */
async function retryDelay({ queue, started }, key) {
  const [before, count] = [Date.now(), started.length];
  queue.retry(key);
  await vi.advanceTimersToNextTimerAsync();
  const delay = Date.now() - before;
  await vi.runAllTimersAsync();
  expect(started.slice(count)).toEqual([key]);
  return delay;
}

test("retries of a key wait twice as long each time, up to a minute, until it is reset", async () => {
  const worker = queueOf(1);
  for (let failures = 0; failures < 14; failures++) {
    const longest = Math.min(50 * 2 ** failures, 60_000);
    const delay = await retryDelay(worker, "a");
    expect(delay).toBeGreaterThanOrEqual(longest / 2);
    expect(delay).toBeLessThanOrEqual(longest);
  }
  expect(await retryDelay(worker, "b")).toBeLessThanOrEqual(50);
  worker.queue.resetBackoff("a");
  expect(await retryDelay(worker, "a")).toBeLessThanOrEqual(50);
});

test("retries are still spread out at the longest delay", async () => {
  const worker = queueOf(1);
  const delays = [];
  for (let failures = 0; failures < 30; failures++) delays.push(await retryDelay(worker, "a"));
  expect(new Set(delays.slice(15)).size).toBeGreaterThan(1);
});
