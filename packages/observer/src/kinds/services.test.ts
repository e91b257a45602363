import { claimKey, claimRecords } from "@taildeck/reconcile/exposure";
import { expect, test } from "vitest";
import { offlineObserver } from "../testing/offline-observer.ts";

const onGroup = (annotations, spec, uid = "first") => ({
  metadata: {
    namespace: "shop",
    name: "web",
    uid,
    annotations: { "tailscale.com/proxy-group": "edge", ...annotations },
  },
  spec,
});
const exposed = onGroup(
  { "tailscale.com/expose": "true" },
  { clusterIP: "10.0.0.1", clusterIPs: ["10.0.0.1"] },
);
const egress = (uid) =>
  onGroup({ "tailscale.com/tailnet-ip": "100.64.0.9" }, { type: "ExternalName", ports: [{ port: 80 }] }, uid);
const group = (type) => ({ metadata: { name: "edge", uid: "edge" }, spec: { type, tailnet: "staging" } });

function startConsole() {
  const { caches, observer, diagnose } = offlineObserver();
  const web = { kind: "Service", namespace: "shop", name: "web" };
  return { caches, diagnose: () => diagnose().then(() => observer.service(web).row) };
}

test("a Service stays on its tailnet when its group is deleted, and a new one of its name is on none", async () => {
  const { caches, diagnose } = startConsole();
  caches.proxyGroups.wrote(group("egress"));
  caches.services.wrote(egress("first"));
  await diagnose();
  caches.proxyGroups.deleted(group("egress"));
  expect(await diagnose()).toMatchObject({ tailnet: "staging", health: { reason: "ProxyGroupNotFound" } });
  caches.services.wrote(egress("second"));
  expect(await diagnose()).toMatchObject({ tailnet: null, health: { reason: "ProxyGroupNotFound" } });
});

test.for([
  ["staging", "shop/web", "staging"],
  ["", "shop/web", "(default)"],
  ["staging", "bank/web", null],
])(
  "after a start, a claim in %j by %s puts a Service without a group on %j",
  async ([tailnet, holder, shown]) => {
    const { caches, diagnose } = startConsole();
    const claim = { tailnet, name: "svc:shop-web", kind: "Service", holder, group: "edge" };
    caches.configMaps.wrote({
      metadata: {
        namespace: "tailscale",
        name: claimRecords.configMapOf(claimKey(claim)),
        labels: { "taildeck/ledger": "true" },
      },
      data: { [claimKey(claim)]: JSON.stringify(claim) },
    });
    caches.services.wrote(exposed);
    expect(await diagnose()).toMatchObject({ tailnet: shown, clusterAddresses: ["10.0.0.1"] });
  },
);
