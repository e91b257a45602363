import { Finalizer, serviceRecreatedReason } from "@taildeck/reconcile/common";
import { indexServices } from "@taildeck/reconcile/health";
import { toBase64 } from "@taildeck/reconcile/kubernetes";
import { expect, test } from "vitest";
import { offlineObserver } from "../testing/offline-observer.ts";

const hourAgo = "2026-01-01T11:00:00Z";
const event = (resourceVersion) => ({
  metadata: { namespace: "shop", name: "web.1", uid: "event", resourceVersion, creationTimestamp: hourAgo },
  involvedObject: { uid: "web" },
  reason: serviceRecreatedReason,
});

/** One Service with a route on its group. Each round has a fresh reading that lists it, if the tailnet `isRead`. */
function startObserver(isRead) {
  const { caches, observer, diagnose, clock, transitions } = offlineObserver();
  clock.now = Date.parse("2026-01-01T12:00:00Z");
  const value = indexServices([{ name: "svc:shop-web", addrs: ["100.64.0.1"] }]);
  const services = () => (isRead ? { value, at: clock.now } : undefined);
  observer.tailnets.evidence = (name) => ({ name, services: services(), hostsOf() {} });
  const routes = {
    "svc:shop-web": { IPv4Mapping: { TailscaleServiceIP: "100.64.0.1", ClusterIP: "10.0.0.1" } },
  };
  caches.proxyGroups.wrote({ metadata: { name: "edge", uid: "edge" }, spec: { type: "ingress" } });
  caches.configMaps.wrote({
    metadata: { namespace: "tailscale", name: "edge-ingress-config" },
    binaryData: { "ingress-config.json": toBase64(JSON.stringify(routes)) },
  });
  const annotations = { "tailscale.com/expose": "true", "tailscale.com/proxy-group": "edge" };
  caches.services.wrote({
    metadata: { namespace: "shop", name: "web", uid: "web", annotations, finalizers: [Finalizer.haService] },
    spec: { clusterIP: "10.0.0.1", clusterIPs: ["10.0.0.1"] },
  });
  async function round() {
    clock.now += 5_000;
    await diagnose();
  }
  const deletions = () => transitions.map(({ row }) => row.health.reason === "TailscaleServiceDeleted");
  return { caches, round, deletions };
}

test.for([true, false])(
  "each late Event makes one outage that ends, when a reading exists: %s",
  async (isRead) => {
    const { caches, round, deletions } = startObserver(isRead);
    await round();
    for (const resourceVersion of ["1", "2"]) {
      caches.serviceEvents.wrote(event(resourceVersion));
      await round();
      await round();
    }
    expect(deletions()).toEqual([false, true, false, true, false]);
  },
);

test("an old Event that is there from the start makes no outage", async () => {
  const { caches, round, deletions } = startObserver(true);
  caches.serviceEvents.wrote(event("1"));
  await round();
  await round();
  expect(deletions()).toEqual([false]);
});
