import { proxyClasses, proxyGroups, tailnets } from "@taildeck/reconcile/crds";
import { claimRecords } from "@taildeck/reconcile/exposure";
import {
  conditionOf,
  configMaps,
  events,
  pods,
  services,
  statefulSets,
} from "@taildeck/reconcile/kubernetes";
import { credentialsOf, secretMark } from "@taildeck/sandbox";
import { expect, test } from "vitest";
import {
  egressService,
  haService,
  loadBalancer,
  proxyClass,
  proxyGroup,
  secret,
  service,
  tailnet as tailnetObject,
} from "../support/builders.ts";
import { behindTls, startForwardProxy } from "../support/corporate-network.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const settings = { OPERATOR_VERSION: "v1.2.3", OPERATOR_POLL_SECONDS: "2" };
const cluster = await useCluster({ operator: settings });
const { operator, tailnet, installation, controlPlane } = cluster;
const { annotate, condition, ledger, publish, readyGroup, routesOf, serving } = observe(cluster);

const noWrites = { kube: [], tailnet: [] };
const version = "tailscale.com/operator-last-version";
const podUids = async () => (await cluster.list(pods, "tailscale")).map(({ metadata }) => metadata.uid);
const publishedId = async () =>
  (await cluster.get(configMaps, "tailscale/taildeck-operator")).data.operatorID;

// One of everything, working and broken.
const container = {
  env: [
    { name: "TS_DEBUG_FIREWALL_MODE", value: "nftables" },
    { name: "EMPTY", value: "" },
  ],
  resources: { requests: { cpu: "0.1", memory: "1024Mi" } },
};
await cluster.addTailnet("staging", { federated: true });
tailnet.addService({ name: "svc:shop-foreign" });
await cluster.create(
  proxyClass("rich", {
    metrics: { enable: true },
    statefulSet: { labels: { a: "b" }, pod: { securityContext: {}, tailscaleContainer: container } },
  }),
  proxyClass("invalid", { statefulSet: { labels: { "not a key": "" } } }),
  tailnetObject("no-secret", cluster.tailnets.url),
  proxyGroup("stranded", { tailnet: "no-secret" }),
  loadBalancer("shop/alone", { labels: { "tailscale.com/proxy-class": "rich" } }),
  loadBalancer("shop/frozen", { labels: { "tailscale.com/proxy-class": "invalid" } }),
  egressService("shop/old", { "tailscale.com/ts-tailnet-target-ip": "100.64.0.1" }),
  egressService("shop/typo", { "tailscale.com/tailnet-ip": "100.64" }),
  service("shop/unrelated"),
);
await Promise.all([
  readyGroup("edge", { proxyClass: "rich" }),
  readyGroup("out", { type: "egress", tailnet: "staging" }),
]);
await publish("shop/web", "edge");
await cluster.create(
  haService("shop/twin", "edge", { annotations: { "tailscale.com/hostname": "shop-web" } }),
  haService("shop/empty", "edge"),
  haService("shop/foreign", "edge"),
  haService("shop/lost", "nowhere"),
);
await Promise.all(["shop/alone", "shop/old"].map((key) => condition(services, key, "TailscaleProxyRunning")));
await cluster.quiet(5_000);

test("a settled cluster sees no write for 30 s, and none after a restart", async () => {
  const mark = cluster.mark();
  for (let edit = 0; edit < 5; edit++)
    await cluster.patch(services, "shop/alone", { metadata: { labels: { edit: String(edit) } } });
  await cluster.quiet(30_000);
  expect(cluster.writesSince(mark)).toEqual(noWrites);

  await operator.restart(settings);
  await cluster.quiet(5_000);
  expect(cluster.writesSince(mark)).toEqual(noWrites);
  expect(await (await fetch(`${operator.url}/metrics`)).text()).toMatch(
    /taildeck_reconcile_duration_seconds_count\{kind="Service",result="done"\} \d/,
  );
  expect((await cluster.get(services, "shop/unrelated")).status).toEqual({ loadBalancer: {} });
});

test("a restart while the tailnet is down drops nothing that is serving", async () => {
  const mend = tailnet.fail({ status: 503 });
  const before = await cluster.get(services, "shop/web");
  await operator.restart(settings);
  await cluster.quiet(3_000);
  expect(await cluster.get(services, "shop/web")).toEqual(before);
  expect(tailnet.hostsOf("svc:shop-web")).toHaveLength(2);
  mend();
});

test("v1.2.4 restamps every StatefulSet of v1.2.3 and restarts no Pod", async () => {
  const stamps = async () =>
    (await cluster.list(statefulSets, "tailscale")).map(({ metadata, spec }) => [
      metadata.annotations[version],
      metadata.generation,
      spec.template.metadata.annotations?.[version],
    ]);
  const before = await podUids();
  expect(await stamps()).toEqual(Array(4).fill(["v1.2.3", 1, undefined]));
  await operator.restart({ ...settings, OPERATOR_VERSION: "v1.2.4" });
  await eventually(async () => expect(await stamps()).toEqual(Array(4).fill(["v1.2.4", 1, undefined])));
  expect(await podUids()).toEqual(before);
});

test("without its ledger it adopts what is served, and finishes a rename made while it was down", async () => {
  await publish("shop/renamed", "edge");
  await operator.stop();
  for (const { metadata } of await cluster.list(configMaps, "tailscale", "taildeck/ledger"))
    await cluster.delete(configMaps, `tailscale/${metadata.name}`);
  await annotate("shop/renamed", { "tailscale.com/hostname": "fresh" });
  const before = await cluster.get(services, "shop/web");
  await operator.start(settings);

  await eventually(() =>
    expect([tailnet.services.has("svc:fresh"), tailnet.services.has("svc:shop-renamed")]).toEqual([
      true,
      false,
    ]),
  );
  expect(JSON.parse((await ledger())["shop-web"])).toMatchObject({ holder: "shop/web", group: "edge" });
  expect(await cluster.get(services, "shop/web")).toEqual(before);
  expect(await routesOf("edge")).toHaveProperty(["svc:shop-web"]);
});

test("a claim that a later release wrote is left alone, and its Service stays served", async () => {
  const shard = `tailscale/${claimRecords.configMapOf("shop-web")}`;
  const readable = (await ledger())["shop-web"];
  const later = JSON.stringify({ version: 2, claimedBy: "shop/web" });
  const before = await cluster.get(services, "shop/web");
  const mark = cluster.mark();
  await cluster.patch(configMaps, shard, { data: { "shop-web": later } });

  await condition(services, "shop/web", "TailscaleServicePublished", {
    status: "False",
    message: expect.stringContaining("upgrade Taildeck"),
  });
  expect((await ledger())["shop-web"]).toBe(later);
  expect(await routesOf("edge")).toHaveProperty(["svc:shop-web"]);
  await eventually(async () =>
    expect((await cluster.get(services, "shop/web")).status.loadBalancer).toEqual(before.status.loadBalancer),
  );
  expect(cluster.writesSince(mark).tailnet).toEqual([]);

  await cluster.patch(configMaps, shard, { data: { "shop-web": readable } });
  await condition(services, "shop/web", "TailscaleServicePublished");
  await serving("shop/web");
});

test("it catches up after the API server restarts", async () => {
  await controlPlane.stopApiServer();
  await controlPlane.startApiServer();
  await cluster.create(proxyClass("afterwards"));
  await condition(proxyClasses, "afterwards", "ProxyClassReady");
  await serving("shop/web");
});

test("rotated credential files take effect without a restart", async () => {
  const undo = tailnet.credentials.revoke(installation.client);
  await cluster.create(proxyGroup("rotated", { replicas: 1 }));
  await condition(proxyGroups, "rotated", "ProxyGroupReady", {
    reason: "ProxyGroupCreationFailed",
    message: expect.stringContaining("cannot sign in to the tailnet: API token invalid (401)"),
  });
  const { id, secret } = installation.addClient(tailnet);
  installation.sandbox.workspace.write("client_id", `${id}\n`);
  installation.sandbox.workspace.write("client_secret", `${secret}\n`);
  await condition(proxyGroups, "rotated", "ProxyGroupReady");
  undo();
});

test("no secret reaches a log, Event, status or ConfigMap", async () => {
  const objects = await Promise.all(
    [events, services, proxyGroups, configMaps].map((kind) => cluster.list(kind)),
  );
  expect(operator.logs).toContain("cannot sign in");
  expect(JSON.stringify(objects) + operator.logs).not.toContain(secretMark);
});

test("it reaches control through HTTPS_PROXY, except for NO_PROXY, and trusts extra certificate authorities", async () => {
  const proxy = await startForwardProxy();
  const hosts = {};
  for (const name of ["proxied", "direct"]) {
    hosts[name] = await behindTls(cluster.tailnets.url, controlPlane.caFile);
    const credentials = credentialsOf(installation.addClient(cluster.tailnets.tailnet(name)));
    await cluster.create(
      secret(`tailscale/${name}-credentials`, credentials),
      tailnetObject(name, `https://${hosts[name]}`),
    );
  }
  await condition(tailnets, "direct", "TailnetReady", {
    message: expect.stringContaining("SELF_SIGNED_CERT_IN_CHAIN"),
  });

  await operator.restart({
    ...settings,
    HTTPS_PROXY: proxy.url,
    NO_PROXY: hosts.direct,
    NODE_EXTRA_CA_CERTS: controlPlane.caFile,
  });
  for (const name of Object.keys(hosts)) {
    await condition(tailnets, name, "TailnetReady");
    await cluster.delete(tailnets, name);
  }
  expect([...proxy.tunnels]).toEqual([hosts.proxied]);
});

test("the default tailnet works by workload identity federation, and can claim load balancers without a class", async () => {
  const client = installation.addClient(tailnet, { federated: true });
  const { workspace } = installation.sandbox;
  workspace.write(
    "jwt",
    await controlPlane.serviceAccountToken(
      { namespace: "tailscale", name: "operator" },
      client.trust.audience,
    ),
  );
  await operator.restart({
    CLIENT_ID: client.id,
    CLIENT_JWT_FILE: workspace.path("jwt"),
    OPERATOR_DEFAULT_LOAD_BALANCER: "true",
  });
  await cluster.create(service("shop/classless", { spec: { type: "LoadBalancer" } }));
  const stored = await condition(services, "shop/classless", "TailscaleProxyRunning");
  expect(conditionOf(stored, "TailscaleProxyReady").status).toBe("True");
  expect(tailnet.requests.findLast(({ route }) => route === "createKey").clientId).toBe(client.id);
});

test("the operator ID is kept, cannot change by accident, and is recovered from the official operator", async () => {
  await operator.restart({ OPERATOR_ID: "" });
  expect(await publishedId()).toBe(installation.operatorId);
  await expect(operator.restart({ OPERATOR_ID: "nSomeoneElse" })).rejects.toThrow(
    `OPERATOR_ID: this cluster owns Tailscale Services as "${installation.operatorId}"`,
  );

  await cluster.delete(configMaps, "tailscale/taildeck-operator");
  await cluster.create(
    secret("tailscale/operator", {
      "_current-profile": "profile-1a2b",
      "profile-1a2b": JSON.stringify({ Config: { NodeID: installation.operatorId } }),
    }),
  );
  await operator.start({ OPERATOR_ID: "" });
  expect(await publishedId()).toBe(installation.operatorId);
  await operator.stop();
});

test.for([
  [{ PROXY_FIREWALL_MODE: "pf" }, "PROXY_FIREWALL_MODE: must be one of auto, iptables, nftables"],
  [{ KUBECONFIG: "/nonexistent" }, "KUBECONFIG: cannot read the kubeconfig"],
  [{ OPERATOR_NAMESPACE: "default" }, "check OPERATOR_NAMESPACE"],
])("%o stops it at start, naming the variable", async ([env, message]) => {
  await expect(operator.start(env)).rejects.toThrow(message);
});
