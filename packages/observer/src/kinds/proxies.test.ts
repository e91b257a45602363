import { expect, test } from "vitest";
import { createCaches } from "../sources/caches.ts";
import { planningOf } from "../sources/snapshot.ts";
import { Tailnets } from "../sources/tailnets.ts";
import { proxyEntryOf } from "./proxies.ts";

test("a replica shows the image and restarts of its own container, not of a sidecar before it", () => {
  const namespace = "tailscale";
  const caches = createCaches(undefined, { namespace, silenceMs: 30_000 }, console);
  const snapshot = {
    namespace,
    caches,
    ...planningOf(caches, { flavor: "none" }, namespace),
    tailnets: new Tailnets({ caches }),
    operator: { flavor: "none" },
    clock: { now: 1, graceMs: 120_000 },
  };
  const containers = [
    { name: "linkerd-proxy", image: "linkerd:v2", restartCount: 7 },
    { name: "tailscale", image: "tailscale:v1", restartCount: 1 },
  ];
  caches.pods.wrote({
    metadata: { namespace, name: "edge-0" },
    spec: { containers },
    status: { containerStatuses: containers },
  });
  const statefulSet = { metadata: { namespace, name: "edge" }, spec: { template: { spec: { containers } } } };

  const { row } = proxyEntryOf(statefulSet, { type: "proxygroup", name: "edge" }, undefined, snapshot);
  expect(row).toMatchObject({ image: "tailscale:v1", pods: [{ image: "tailscale:v1", restarts: 1 }] });
});
