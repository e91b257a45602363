import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WorkQueue } from "./work-queue.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each piece of work takes 100 ms; a key's lane is its first letter. */
function queueOf(concurrency) {
  const started = [];
  const work = (key) => {
    started.push(key);
    return new Promise((resolve) => setTimeout(resolve, 100));
  };
  const queue = new WorkQueue({ concurrency, work, laneOf: (key) => key[0] });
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

test("a full lane holds up no other", async () => {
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
