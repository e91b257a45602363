import { KubeError } from "@taildeck/kube";
import { pending, trueCondition } from "@taildeck/reconcile/internal/common/report";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { clusterCaches } from "../state/cluster.ts";
import { FakeApi, fakeLog } from "../state/testing/fake-api.ts";
import { done } from "./result.ts";
import { startController } from "./start.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.for([
  ["is left alone for minutes", undefined, 1],
  ["still gets the passes that its controller asks for by the clock", 30_000, 3],
])("an object whose child Kubernetes refuses %s", async ([, resyncMs, passes]) => {
  const cluster = clusterCaches(undefined, { namespace: "tailscale" }, console);
  cluster.services.wrote({ metadata: { namespace: "shop", name: "web" }, spec: {} });
  const reconcile = vi.fn().mockRejectedValue(new KubeError(422, "the child is invalid"));
  const queue = startController(
    { for: cluster.services, reconcile, resyncMs: () => resyncMs, concurrency: 1 },
    { cluster, log: { ...fakeLog(), child: fakeLog }, signal: new AbortController().signal },
  );
  await vi.advanceTimersByTimeAsync(61_000);
  await queue.stop();
  expect(reconcile).toHaveBeenCalledTimes(passes);
});

test.for([
  ["succeeds", async (pass) => pass.report({ conditions: [trueCondition("Ready", "Applied")] }), "True"],
  ["throws", () => Promise.reject(new Error("no luck")), "False"],
])(
  "a pass that %s saves its generation with the ready condition, and with no other",
  async ([, apply, status]) => {
    const [kube, cluster] = [new FakeApi(), clusterCaches(undefined, { namespace: "tailscale" }, console)];
    cluster.services.wrote(
      kube.store({ metadata: { namespace: "shop", name: "web", generation: 3 }, spec: {} }),
    );
    const controller = {
      for: cluster.services,
      concurrency: 1,
      readyType: "Ready",
      failure: (_, cause) => ({ conditions: [pending("Ready", "Failed", cause)] }),
      async reconcile(pass) {
        pass.report({ conditions: [trueCondition("Running", "Running")] });
        await apply(pass);
        return done;
      },
    };
    const { signal } = new AbortController();
    const context = { kube, cluster, log: { ...fakeLog(), child: fakeLog }, signal };
    const queue = startController(controller, context);
    await vi.advanceTimersByTimeAsync(1);
    await queue.stop();
    const [running, ready] = kube.objects.get("shop/web").status.conditions;
    expect(running).not.toHaveProperty("observedGeneration");
    expect(ready).toMatchObject({ type: "Ready", status, observedGeneration: 3 });
  },
);
