import { operatorStateOf, ownersOf } from "@taildeck/reconcile/common";
import { proxyGroups } from "@taildeck/reconcile/crds";
import { configMaps, leases, namespaces, services } from "@taildeck/reconcile/kubernetes";
import { expect, test } from "vitest";
import { backUp } from "../support/backup.ts";
import { loadBalancer } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const settings = { OPERATOR_ID: "", OPERATOR_POLL_SECONDS: "1" };
const original = await useCluster({ operator: settings });
const { tailnet, tailnets } = original;
const restored = await useCluster({ operator: false, tailnets });

const identityOf = async (cluster) => (await cluster.get(configMaps, "tailscale/taildeck-operator")).data;
const uidOf = async (cluster) => (await cluster.get(namespaces, "kube-system")).metadata.uid;
const owners = () => ownersOf(tailnet.services.get("svc:shop-web")).map(({ operatorID }) => operatorID);
const running = (cluster) => observe(cluster).condition(services, "shop/alone", "TailscaleProxyRunning");

await original.create(loadBalancer("shop/alone"));
await observe(original).readyGroup("edge");
await Promise.all([observe(original).publish("shop/web", "edge"), running(original)]);
await original.quiet();
// The group comes back as a StatefulSet, and the standalone proxy as a bare Pod.
const isLeftOut = ({ kind, metadata }) => kind === (metadata.name.startsWith("edge") ? "Pod" : "StatefulSet");
await restored.create(...(await backUp(original, "shop")).filter((object) => !isLeftOut(object)));

const { operatorID } = await identityOf(original);
const devices = [...tailnet.devices.keys()];
const { addrs } = tailnet.services.get("svc:shop-web");

test("a restored cluster changes nothing until it is told, in its own name, what it is", async () => {
  const mark = restored.mark();
  await restored.operator.start({ ...settings, OPERATOR_RESTORED_AS: `successor:${await uidOf(original)}` });
  await restored.quiet();
  expect(restored.writesSince(mark)).toEqual({ kube: [], tailnet: [] });
  expect(operatorStateOf(await restored.list(leases, "tailscale"), new Date()).hold).toMatchObject({
    reason: "RestoredCluster",
    fix: expect.stringContaining(`copy:${await uidOf(restored)}`),
  });
});

test("a copy gets its own ID and devices, and deleting everything in it costs the original nothing", async () => {
  await restored.operator.restart({ ...settings, OPERATOR_RESTORED_AS: `copy:${await uidOf(restored)}` });
  await Promise.all([observe(restored).serving("shop/web"), running(restored)]);
  expect(owners()).toEqual([operatorID, (await identityOf(restored)).operatorID]);
  expect(tailnet.devices.size).toBe(2 * devices.length);

  await restored.delete(services, "shop/web");
  await restored.delete(services, "shop/alone");
  await restored.delete(proxyGroups, "edge");
  await eventually(() => expect([owners(), [...tailnet.devices.keys()]]).toEqual([[operatorID], devices]));
  await restored.gone(proxyGroups, "edge");
  expect(tailnet.services.get("svc:shop-web").addrs).toEqual(addrs);
});

test("a successor keeps the ID, the devices and the addresses", async () => {
  await Promise.all(["shop/web", "shop/alone"].map((key) => restored.gone(services, key)));
  await Promise.all([original.operator.stop(), restored.operator.stop()]);
  const backup = (await backUp(original, "shop")).filter(({ kind }) => kind !== "Pod");
  await original.node.stop();
  await restored.kubectl("delete", "--namespace=shop", "deployments", "--all");
  await restored.kubectl(
    "delete",
    "--namespace=tailscale",
    "--selector=tailscale.com/managed",
    "serviceaccounts,roles,rolebindings,secrets",
  );
  await restored.kubectl("delete", "--namespace=tailscale", "configmaps", "--all");
  await restored.create(...backup);

  const mark = restored.mark();
  await restored.operator.start({ ...settings, OPERATOR_RESTORED_AS: `successor:${await uidOf(restored)}` });
  await Promise.all([observe(restored).serving("shop/web"), running(restored)]);
  await restored.quiet();
  expect(await identityOf(restored)).toMatchObject({ operatorID, clusterUID: await uidOf(restored) });
  expect(restored.writesSince(mark).tailnet).toEqual([]);
  expect([[...tailnet.devices.keys()], tailnet.hostsOf("svc:shop-web").length]).toEqual([devices, 2]);
});
