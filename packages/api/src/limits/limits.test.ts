import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { Limits, maxCallsPerUser } from "./limits.ts";
import { Quota } from "./quota.ts";

test("a call does not wait for another user's burst", async () => {
  const limits = new Limits();
  const served = [];
  const call = (username) => limits.call(username, async () => served.push(username));
  const burst = range(100).map(() => call("mallory"));
  await nextTurnOfLoop();
  await Promise.all([...burst, call("alice")]);
  expect(served.indexOf("alice")).toBeLessThan(4);
});

test("calls past the limit are refused until earlier ones end, even by failing", async () => {
  const limits = new Limits();
  const { promise, resolve } = Promise.withResolvers();
  const fail = () => promise.then(() => Promise.reject(new Error("failed")));
  const underWay = Promise.allSettled(range(maxCallsPerUser).map(() => limits.call("mallory", fail)));
  const call = (username) => limits.call(username, async () => "served");

  await expect(call("mallory")).rejects.toMatchObject({ code: "TOO_MANY_REQUESTS" });
  expect(await call("alice")).toBe("served");
  resolve();
  await underWay;
  expect(await call("mallory")).toBe("served");
});

test("a quota also holds for all users together, and an amount is given back only once", () => {
  const quota = new Quota({ perUser: 2, total: 3, userLimit: "two" });
  const release = quota.take("alice", 2);
  quota.take("bob");
  expect(() => quota.take("carol")).toThrow("all users together");
  release();
  release();
  quota.take("carol", 2);
  expect(() => quota.take("alice")).toThrow("all users together");
});

test("one user's previews leave room for another's", async () => {
  const limits = new Limits();
  const { promise, resolve } = Promise.withResolvers();
  let started = 0;
  const slowPreview = () => {
    started++;
    return promise;
  };
  const previews = Promise.all(range(12).map(() => limits.plan("mallory", slowPreview)));
  expect(await limits.plan("alice", async () => "served")).toBe("served");
  expect(started).toBe(1);
  resolve();
  await previews;
});
