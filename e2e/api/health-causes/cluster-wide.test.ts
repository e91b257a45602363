import { claimRecords } from "@taildeck/reconcile/exposure";
import { configMaps, services } from "@taildeck/reconcile/kubernetes";
import { range } from "es-toolkit";
import { expect, onTestFailed, test } from "vitest";
import { haService, loadBalancer, proxyGroup, withHostname, workload } from "../../support/builders.ts";
import { haEgress, observeEgress } from "../../support/egress.ts";
import { eventually } from "../../support/eventually.ts";
import { saying } from "../support/health.ts";
import { enforcePodSecurity } from "../support/pod-security.ts";
import {
  cluster,
  condition,
  event,
  fails,
  healthy,
  node,
  publish,
  reported,
  tailnet,
  verdict,
} from "./fixture.ts";

test("a full ledger refuses a newcomer, and goes on working for the Services that it has", async () => {
  const shard = claimRecords.configMapOf("full-old");
  const name = range(1_000)
    .map((index) => `new-${index}`)
    .find((each) => claimRecords.configMapOf(`full-${each}`) === shard);
  const pad = (_padding) => cluster.patch(configMaps, `tailscale/${shard}`, { data: { _padding } });
  await publish("full/old");
  onTestFailed(() => pad(null));
  await pad("x".repeat(800 * 1024));
  // Its cache has the padding once it has answered a later edit of another ConfigMap.
  await cluster.delete(configMaps, "tailscale/edge-ingress-config");
  await eventually(() => cluster.get(configMaps, "tailscale/edge-ingress-config"));
  await cluster.create(workload(`full/${name}`), haService(`full/${name}`, "edge"));
  await condition(services, `full/${name}`, "TailscaleServicePublished", {
    status: "False",
    reason: "LedgerFull",
  });
  await fails(`full/${name}`, "Down/LimitReached", ["service"], saying("ledger has no room"));
  await healthy("full/old");
  await cluster.remove(services, "full/old");
  await pad(null);
  await healthy(`full/${name}`);
});

test("egress on a ProxyGroup", async () => {
  const key = "via/db";
  const name = `ledger.${tailnet.dnsSuffix}`;
  await cluster.create(haEgress(key, "via", name));
  await fails(key, "Down/ProxyGroupNotFound", ["via"]);
  await cluster.create(proxyGroup("via", { type: "egress" }));
  await fails(key, "Down/TargetNotResolved", ["target"], saying("lists nothing of that name"));

  const target = tailnet.addDevice({ hostname: "ledger" });
  const detail = await healthy(key);
  expect(detail).toMatchObject({ mode: "ha-egress", target: name, replicas: { ready: 2, desired: 2 } });
  expect(detail).toMatchObject({ addresses: [], clusterAddresses: [expect.stringMatching(/^10\./)] });
  expect(detail.path.map(({ kind }) => kind)).toEqual(["service", "replica", "replica", "tailnet", "target"]);
  expect(await observeEgress(cluster).slicesOf(key)).toMatchObject([{ addressType: "IPv4" }]);

  node.freeze("tailscale/via-1");
  await cluster.patch(services, key, { spec: { ports: [{ port: 443 }] } });
  await fails(key, "Degraded/RouteNotApplied", ["via-1"], { serving: true, applied: false });
  node.thaw("tailscale/via-1");

  await cluster.patch(services, key, { spec: { ports: [{ port: 27_017 }] } });
  await event(proxyGroup("via"), "IptablesRefusesIPv6", "nftables");
  await reported("/proxy-groups/via", { status: "Degraded", reason: "IptablesRefusesIPv6" });
  await verdict(key, "Healthy/Healthy", { warnings: [{ reason: "IptablesRefusesIPv6" }] });
  tailnet.setOffline(target.nodeId);
  await fails(key, "Down/TargetOffline", ["target"]);

  for (const pod of ["via-0", "via-1"]) node.freeze(`tailscale/${pod}`);
  tailnet.devices.delete(target.nodeId);
  await publish("via/ledger", "edge", withHostname("ledger"));
  await fails(key, "Down/TargetMoved", ["via-0", "via-1"], { serving: false });
  for (const pod of ["via-0", "via-1"]) node.thaw(`tailscale/${pod}`);
  await verdict(key, "Healthy/Healthy");
});

test("a Pod that the cluster's policy refuses", async () => {
  onTestFailed(() => enforcePodSecurity(cluster, null));
  await enforcePodSecurity(cluster, "baseline");
  await cluster.create(workload("policy/web"), loadBalancer("policy/web"));
  await verdict("policy/web", "Down/PodCannotBeCreated", saying("violates PodSecurity"));
  await enforcePodSecurity(cluster, null);
  await healthy("policy/web");
});

test("an operator that is not running", async () => {
  await publish("orphaned/old");
  await cluster.withoutOperator(async () => {
    await cluster.create(workload("orphaned/web"), haService("orphaned/web", "edge"));
    await fails("orphaned/web", "Down/OperatorNotResponding", ["service"]);

    // Its conditions now stand still, as the official operator's do.
    node.crash("tailscale/edge-1");
    await fails("orphaned/old", "Degraded/ReplicaCrashing", ["edge-1"]).finally(() =>
      node.recover("tailscale/edge-1"),
    );
  });
  await healthy("orphaned/web");
});
