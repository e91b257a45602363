import { range } from "es-toolkit";
import { expect, onTestFinished, test } from "vitest";
import { inlineRunner, readDrafts } from "./jobs.ts";
import { ThreadRunner } from "./thread-runner.ts";

const classWith = (count) =>
  `apiVersion: tailscale.com/v1alpha1
kind: ProxyClass
metadata: {name: wide}
spec:
  statefulSet:
    pod:
      nodeSelector:
${range(count)
  .map((number) => `        k${number}: v\n`)
  .join("")}`;

function threadRunner(limits) {
  const worker = new ThreadRunner(limits);
  onTestFinished(() => worker.close());
  return worker;
}

test("a draft that was read on the thread still knows the line of each finding", async () => {
  const { drafts } = await readDrafts(threadRunner(), classWith(2));
  const field = ["spec", "statefulSet", "pod", "nodeSelector", "k1", "deeper"];
  expect(drafts[0].locate({ field, reason: "Any", message: "" })).toMatchObject({
    proxyClass: "wide",
    line: 9,
    column: 9,
  });
});

test("a job that needs too much memory is refused, and the one behind it is done", async () => {
  const worker = threadRunner({ heapMb: 48 });
  const [large, small] = await Promise.allSettled(
    [50_000, 1].map((count) => readDrafts(worker, classWith(count))),
  );
  expect(large.reason).toMatchObject({
    code: "PAYLOAD_TOO_LARGE",
    message: expect.stringContaining("memory"),
  });
  expect(small.value.drafts).toHaveLength(1);
});

test("a job that takes too long is refused", async () => {
  await expect(readDrafts(threadRunner({ deadlineMs: 1 }), classWith(1))).rejects.toThrow("more time");
});

test.each([
  [10, "NotPreviewed"],
  [2_000, "TooLarge"],
])("a class of 10 kB with %d users gives %s", async (users, reason) => {
  const { drafts } = await inlineRunner.run("read", classWith(1_000));
  const proxyGroups = range(users).map((number) => ({
    metadata: { name: `g${number}` },
    spec: { proxyClass: "wide" },
  }));
  const cluster = { proxyClasses: [], services: [], proxyGroups, statefulSets: [] };
  const { errors, warnings } = await inlineRunner.run("plan", drafts, cluster);
  expect([...errors, ...warnings][0].reason).toBe(reason);
});
