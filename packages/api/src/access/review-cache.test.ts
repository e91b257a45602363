import { KubeError } from "@taildeck/kube";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ReviewCache, reviewLifetimeMs } from "./review-cache.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => vi.useRealTimers());

const later = (ms) => vi.setSystemTime(Date.now() + ms);

test("equal questions share a review until it is old", async () => {
  const cache = new ReviewCache();
  const review = vi.fn().mockResolvedValueOnce(true).mockResolvedValue(false);
  expect(await Promise.all([cache.get("q", review), cache.get("q", review)])).toEqual([true, true]);
  later(reviewLifetimeMs - 1);
  expect(await cache.get("q", review)).toBe(true);
  later(1);
  expect(await cache.get("q", review)).toBe(false);
  expect(review).toHaveBeenCalledTimes(2);
});

test("an answer outlasts an outage by five minutes, however often it is used", async () => {
  const cache = new ReviewCache();
  const unreachable = () => Promise.reject(new Error("unreachable"));
  await cache.get("q", async () => true);
  for (let minute = 1; minute < 5; minute++) {
    later(60_000);
    expect(await cache.get("q", unreachable)).toBe(true);
  }
  await expect(cache.get("never asked", unreachable)).rejects.toThrow("unreachable");
  later(60_000);
  await expect(cache.get("q", unreachable)).rejects.toThrow("unreachable");
});

test("once a review has hung, known answers do not wait for the next, until one is answered", async () => {
  const cache = new ReviewCache();
  for (const question of ["first", "second"]) await cache.get(question, async () => true);
  later(reviewLifetimeMs);
  await cache.get("first", () => Promise.reject(new DOMException("too late", "TimeoutError")));

  const hanging = Promise.withResolvers();
  expect(await cache.get("second", () => hanging.promise)).toBe(true);
  hanging.resolve(false);
  await vi.waitFor(async () => expect(await cache.get("second", vi.fn())).toBe(false));
  later(reviewLifetimeMs);
  expect(await cache.get("first", async () => false)).toBe(false);
});

test("a refusal to review is no outage", async () => {
  const cache = new ReviewCache();
  await cache.get("q", async () => true);
  later(reviewLifetimeMs);
  await expect(cache.get("q", () => Promise.reject(new KubeError(403, "forbidden")))).rejects.toThrow(
    "forbidden",
  );
});

test("a flood of new questions does not hold up one that was granted before", async () => {
  const cache = new ReviewCache();
  await cache.get("signed in", async () => true);
  later(reviewLifetimeMs);
  const { promise: hanging, resolve } = Promise.withResolvers();
  for (let token = 0; token < 100; token++) void cache.get(`made up ${token}`, () => hanging);
  expect(await cache.get("signed in", async () => "renewed")).toBe("renewed");
  resolve(undefined);
});
