import { KubeError } from "@taildeck/kube/errors";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Cluster } from "../state/cluster.ts";
import { fakeLog } from "../state/testing/fake-api.ts";
import { startController } from "./start.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.for([
  ["is left alone for minutes", undefined, 1],
  ["still gets the passes that its controller asks for by the clock", 30_000, 3],
])("an object whose child Kubernetes refuses %s", async ([, resyncMs, passes]) => {
  const cluster = new Cluster(undefined, { namespace: "tailscale" }, console);
  cluster.services.wrote({ metadata: { namespace: "shop", name: "web" }, spec: {} });
  const reconcile = vi.fn().mockRejectedValue(new KubeError(422, "the child is invalid"));
  const queue = startController(
    { for: cluster.services, reconcile, resyncMs: () => resyncMs },
    { cluster, log: { ...fakeLog(), child: fakeLog } },
    { concurrency: 1, signal: new AbortController().signal },
  );
  await vi.advanceTimersByTimeAsync(61_000);
  await queue.stop();
  expect(reconcile).toHaveBeenCalledTimes(passes);
});
