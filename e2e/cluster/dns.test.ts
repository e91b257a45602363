import { dnsConfigs } from "@taildeck/reconcile/crds";
import {
  configMaps,
  deployments,
  endpointSlices,
  ingresses,
  pods,
  services,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { describe, expect, test } from "vitest";
import { useApi } from "../api/support/api.ts";
import { egressService, ingress, service } from "../support/builders.ts";
import { refuseUpdates } from "../support/conflicts.ts";
import { haEgress, observeEgress } from "../support/egress.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const cluster = await useCluster({ users: { stranger: [] } });
const api = await useApi(cluster);
const { annotate, condition, event, readyGroup, statefulSetOf } = observe(cluster);

const fqdnKey = "tailscale.com/tailnet-fqdn";
const recordsKey = "tailscale/dnsrecords";
const nameOf = (host) => `${host}.${cluster.tailnet.dnsSuffix}`;
const dnsConfig = (name, nameserver = {}) => ({
  apiVersion: "tailscale.com/v1alpha1",
  kind: "DNSConfig",
  metadata: { name },
  spec: { nameserver },
});
const edit = (nameserver) => cluster.patch(dnsConfigs, "ts-dns", { spec: { nameserver } });
const podKeyOf = async (parent) => `tailscale/${(await statefulSetOf(parent)).metadata.name}-0`;
const ip4 = async () => JSON.parse((await cluster.get(configMaps, recordsKey)).data["records.json"]).ip4;
const expectNoRecord = (host) => eventually(async () => expect((await ip4())[nameOf(host)]).toBeUndefined());

/** Waits until the name leads to the present Pod of the Service's proxy, and returns its address. */
const resolving = (parent, name) =>
  eventually(async () => {
    const { podIP } = (await cluster.get(pods, await podKeyOf(parent))).status;
    expect((await ip4())[name]).toEqual([podIP]);
    return podIP;
  });

async function reach(host) {
  cluster.tailnet.addDevice({ hostname: host });
  await cluster.create(egressService(`app/${host}`, { [fqdnKey]: nameOf(host) }));
  return resolving(`app/${host}`, nameOf(host));
}

const expectHealth = (name, health) =>
  eventually(async () => {
    const { body } = await api.rest("viewer", "GET", "/dns-configs");
    expect(body.items.find((item) => item.name === name).health).toMatchObject(health);
  });

for (const hostname of ["warehouse", "db2"]) cluster.tailnet.addDevice({ hostname });
await cluster.applyExample("dns.yaml");

describe.concurrent("with the sample", () => {
  test("the nameserver runs, and the API shows it to those who may list DNSConfigs", async () => {
    const { status } = await condition(dnsConfigs, "ts-dns", "NameserverReady", {
      reason: "NameserverCreated",
    });
    expect((await cluster.get(services, "tailscale/nameserver")).spec).toMatchObject({
      clusterIP: status.nameserver.ip,
      ports: ["UDP", "TCP"].map((protocol) => ({ protocol, port: 53, targetPort: 1053 })),
    });
    await expectHealth("ts-dns", {
      status: "Healthy",
      message: `2 nameserver Pods ready at ${status.nameserver.ip}.`,
    });
    const address = await resolving("default/warehouse", nameOf("warehouse"));
    await eventually(async () =>
      expect((await api.rest("viewer", "GET", "/dns-records")).body.items).toContainEqual({
        name: nameOf("warehouse"),
        addresses: [address],
      }),
    );
    for (const path of ["/dns-configs", "/dns-records"])
      expect((await api.rest("stranger", "GET", path)).status).toBe(403);
  });

  test("a record follows its proxy's readiness and its target, and outlasts an invalid edit", async () => {
    await reach("db");
    const pod = await podKeyOf("app/db");
    await annotate("app/db", { [fqdnKey]: "nonsense" });
    await condition(services, "app/db", "TailscaleProxyReady", { reason: "ProxyInvalid" });
    cluster.node.crash(pod);
    await expectNoRecord("db");
    cluster.node.recover(pod);
    await resolving("app/db", nameOf("db"));
    await annotate("app/db", { [fqdnKey]: nameOf("db2") });
    await resolving("app/db", nameOf("db2"));
    await expectNoRecord("db");
  });

  test("a proxy's Service that the official operator holds for its record is let go", async () => {
    await reach("held");
    const key = (await podKeyOf("app/held")).replace(/-0$/, "");
    await cluster.patch(services, key, {
      metadata: { finalizers: ["tailscale.com/dns-records-reconciler"] },
    });
    await cluster.delete(services, "app/held");
    await cluster.gone(services, key);
    await expectNoRecord("held");
  });

  test("an Ingress's name leads to its proxy", async () => {
    await cluster.create(service("app/site"), ingress("app/site", { host: "site" }));
    await resolving("app/site", nameOf("site"));
    await cluster.delete(ingresses, "app/site");
    await expectNoRecord("site");
  });

  test("a second DNSConfig is reported and changes nothing", async () => {
    await condition(dnsConfigs, "ts-dns", "NameserverReady");
    const [second] = await cluster.create(dnsConfig("second", { image: { tag: "other" } }));
    await event(second, "MultipleDNSConfigsPresent", "no more than one");
    await expectHealth("second", { status: "Degraded", reason: "DuplicateDNSConfig" });
    await reach("meanwhile");
    expect((await cluster.get(deployments, "tailscale/nameserver")).metadata.generation).toBe(1);
  });
});

test("egress on a group resolves to its cluster IP, without a gap through a move or an invalid edit", async () => {
  const { clusterIpServiceOf, leadsTo } = observeEgress(cluster);
  await Promise.all(["out", "other"].map((name) => readyGroup(name, { type: "egress", replicas: 1 })));
  cluster.tailnet.addDevice({ hostname: "shared" });
  await cluster.create(haEgress("app/shared", "out", nameOf("shared")));
  const { clusterIP } = (await clusterIpServiceOf("app/shared")).spec;
  await eventually(async () => expect((await ip4())[nameOf("shared")]).toEqual([clusterIP]));
  await leadsTo("app/shared", "out-0");

  const version = async () => (await cluster.get(configMaps, recordsKey)).metadata.resourceVersion;
  const before = await version();
  await annotate("app/shared", { "tailscale.com/proxy-group": "other" });
  await leadsTo("app/shared", "other-0");
  await event(await annotate("app/shared", { [fqdnKey]: "nonsense" }), "INVALIDSERVICE", "nonsense");
  await cluster.quiet(500);
  expect(await version()).toBe(before);
  await cluster.delete(services, "app/shared");
  await expectNoRecord("shared");
});

test("five changes of address all arrive, though the first write meets a conflict and no event follows", async () => {
  const hosts = ["a", "b", "c", "d", "e"];
  const before = await Promise.all(hosts.map(reach));
  const keys = await Promise.all(hosts.map((host) => podKeyOf(`app/${host}`)));
  await cluster.quiet(500);
  await cluster.operator.stop();
  await Promise.all(keys.map((key) => cluster.delete(pods, key)));
  await eventually(async () => {
    const slices = await cluster.list(endpointSlices, "tailscale");
    const ready = slices
      .flatMap(({ endpoints }) => endpoints ?? [])
      .filter(({ conditions }) => conditions.ready);
    const moved = ready.filter(({ addresses }) => !before.includes(addresses[0]));
    expect(moved.map(({ targetRef }) => `tailscale/${targetRef.name}`)).toEqual(expect.arrayContaining(keys));
  });
  await refuseUpdates(cluster, configMaps, recordsKey, { times: 1 });
  const mark = cluster.mark();
  await cluster.operator.start();
  for (const host of hosts) await resolving(`app/${host}`, nameOf(host));
  await eventually(() => {
    const writes = cluster.writesSince(mark).kube.filter(({ name }) => name === "dnsrecords");
    expect(writes.map(({ status }) => status)).toEqual([409, 200]);
  });
});

test("a restarted operator writes nothing", async () => {
  await cluster.quiet();
  await cluster.operator.stop();
  const mark = cluster.mark();
  await cluster.operator.start();
  await cluster.quiet();
  expect(cluster.writesSince(mark).kube).toEqual([]);
});

test("a spec that Kubernetes refuses is explained, and the records stay current", async () => {
  await edit({ pod: { tolerations: [{ operator: "Sometimes" }] } });
  await expectHealth("ts-dns", {
    status: "Degraded",
    reason: "ProvisioningFailed",
    message: expect.stringContaining("tolerations[0].operator"),
  });
  await reach("later");
  await edit({ pod: null, image: { tag: "does-not-exist" } });
  await expectHealth("ts-dns", { status: "Down", reason: "ImagePullFailed" });
  const broken = async (user) => (await api.rest(user, "GET", "/overview")).body.brokenDnsConfigs;
  expect(await broken("viewer")).toContainEqual(expect.objectContaining({ name: "ts-dns" }));
  expect(await broken("stranger")).toEqual([]);
});

test("the nameserver moves to a new address only when its Service is deleted", async () => {
  const { clusterIP } = (await cluster.get(services, "tailscale/nameserver")).spec;
  // Kubernetes leaves the start of the range for fixed addresses.
  const wanted = (await cluster.get(services, "default/kubernetes")).spec.clusterIP.replace(/\d+$/, "53");
  await event(
    await edit({ image: null, service: { clusterIP: wanted } }),
    "ClusterIPNotApplied",
    `keeps ${clusterIP}`,
  );
  await expectHealth("ts-dns", { reason: "NameserverAddressDiffers" });
  await cluster.delete(services, "tailscale/nameserver");
  await expectHealth("ts-dns", { status: "Healthy", message: expect.stringContaining(wanted) });
  expect((await cluster.get(dnsConfigs, "ts-dns")).status.nameserver.ip).toBe(wanted);
});

test("the second DNSConfig takes over from the first, and the last takes everything with it", async () => {
  await cluster.delete(dnsConfigs, "ts-dns");
  await expectHealth("second", { status: "Healthy" });
  await resolving("default/warehouse", nameOf("warehouse"));
  await cluster.delete(dnsConfigs, "second");
  for (const kind of [deployments, services]) await cluster.gone(kind, "tailscale/nameserver");
  await cluster.gone(configMaps, recordsKey);
});
