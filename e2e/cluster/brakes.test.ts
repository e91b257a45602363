import { Informer } from "@taildeck/kube";
import { dnsConfigs, proxyClasses, proxyGroups, tailnets } from "@taildeck/reconcile/crds";
import { connectors } from "@taildeck/reconcile/internal/crds/connector";
import {
  configMaps,
  deployments,
  ingresses,
  pods,
  secrets,
  services,
  statefulSets,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { conditionOf, isPodReady, textOf } from "@taildeck/reconcile/kubernetes";
import { expect, onTestFinished, test } from "vitest";
import { useApi } from "../api/support/api.ts";
import {
  backend,
  connector,
  haService,
  ingress,
  loadBalancer,
  proxyClass,
  service,
  workload,
} from "../support/builders.ts";
import { haEgress, observeEgress } from "../support/egress.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const settings = { OPERATOR_MAX_RESTARTS: "1" };
const cluster = await useCluster({ operator: settings, users: { stranger: [] } });
const api = await useApi(cluster, {
  HEALTH_GRACE_SECONDS: "2",
  TAILNET_POLL_SECONDS: "1",
  TAILNET_REQUESTS_PER_MINUTE: "6000",
});
const admin = api.as("admin");
const { annotate, condition, event, podUidsOf, readyGroup, routesOf, serving, statefulSetOf } =
  observe(cluster);
const { entriesOf, leadsTo, routing } = observeEgress(cluster);

const onClass = { labels: { "tailscale.com/proxy-class": "fleet" } };
const setPause = (objects, value) =>
  Promise.all(
    objects.map(([resource, key]) =>
      cluster.patch(resource, key, { metadata: { annotations: { "taildeck/paused": value } } }),
    ),
  );
const pausedFor = (resource, key, reason = "Paused") =>
  condition(resource, key, "TailscalePaused", { reason });
const specWith = (image) => ({ statefulSet: { pod: { tailscaleContainer: { image } } } });
const setImage = (image) => cluster.patch(proxyClasses, "fleet", { spec: specWith(image) });
const scaleBackend = (replicas) => cluster.patch(deployments, "shop/web", { spec: { replicas } });
const imageOf = ({ containers }) => containers[0].image;
const proxyPods = () =>
  cluster.list(pods, "tailscale", "tailscale.com/managed,tailscale.com/parent-resource notin (out)");
const allRun = (image, count) =>
  eventually(async () =>
    expect((await proxyPods()).map((pod) => isPodReady(pod) && imageOf(pod.spec))).toEqual(
      Array(count).fill(image),
    ),
  );

const brakesShown = (filter, expected) =>
  eventually(async () =>
    expect(
      (await admin.brakes.list.query(filter)).items.map(({ name, reason }) => `${name} ${reason}`),
    ).toEqual(expected),
  );
const operatorNotices = (...reasons) =>
  eventually(async () => {
    const { notices } = await admin.overview.notices.query();
    expect(notices.filter(({ tailnet }) => !tailnet).map(({ reason }) => reason)).toEqual(reasons);
  });
/** A ready Pod may not have logged in yet, and its proxy would then pass for a broken one. */
const allAtRest = () =>
  eventually(async () => {
    for (const { health, rollingOut } of (await admin.proxies.list.query({})).items)
      expect([health.status, rollingOut]).toEqual(["Healthy", false]);
  });
/** Follows the Pods, for the most proxies that lacked a ready replica at any one moment. */
async function trackOutages(replicasByParent) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const cache = new Informer(cluster.kube, pods, { log: console, namespace: "tailscale" });
  const readyOf = cache.index((pod) =>
    isPodReady(pod) ? [pod.metadata.labels["tailscale.com/parent-resource"]] : [],
  );
  void cache.run(stop.signal);
  await cache.synced;
  let most = 0;
  cache.onChange(() => {
    const down = Object.entries(replicasByParent).filter(([name, count]) => readyOf(name).length < count);
    most = Math.max(most, down.length);
  });
  return () => most;
}
const previewOf = (image) =>
  admin.proxyClasses.preview.mutate({ yaml: JSON.stringify(proxyClass("fleet", specWith(image))) });

// Four proxies of one class, one of each kind, and an egress group of none.
await cluster.addTailnet("staging");
const [site, hosted] = [ingress("shop/site", onClass), ingress("shop/hosted", { group: "edge" })];
await cluster.create(
  proxyClass("fleet", specWith("tailscale:v1")),
  loadBalancer("shop/alone", onClass),
  connector("office", { exitNode: true, proxyClass: "fleet", tailnet: "staging" }),
  ...["shop/site", "shop/hosted", "shop/other"].map((key) => service(key)),
  site,
  hosted,
  workload("shop/web"),
  haService("shop/web", "edge"),
  haEgress("shop/db", "out"),
  {
    apiVersion: dnsConfigs.apiVersion,
    kind: "DNSConfig",
    metadata: { name: "dns" },
    spec: { nameserver: {} },
  },
);
await Promise.all([
  readyGroup("edge", { proxyClass: "fleet" }),
  readyGroup("out", { type: "egress", replicas: 1 }),
]);
await Promise.all([
  serving("shop/web"),
  routing("shop/db"),
  allRun("tailscale:v1", 5),
  condition(dnsConfigs, "dns", "NameserverReady"),
]);
for (const key of ["shop/site", "shop/hosted"])
  await eventually(async () =>
    expect((await cluster.get(ingresses, key)).status.loadBalancer.ingress).toHaveLength(1),
  );
await allAtRest();

const sitesOf = async () =>
  textOf((await cluster.get(configMaps, "tailscale/edge-ingress-config")).binaryData, "serve-config.json");
const otherIp = (await cluster.get(services, "shop/other")).spec.clusterIP;

test("paused objects get no write but a condition, go on serving, and catch up when resumed", async () => {
  const objects = [
    [services, "shop/alone"],
    [services, "shop/web"],
    [services, "shop/db"],
    [ingresses, "shop/hosted"],
    [ingresses, "shop/site"],
    [tailnets, "staging"],
    [dnsConfigs, "dns"],
  ];
  await setPause(objects, "true");
  await Promise.all([
    ...objects
      .filter(([resource]) => resource !== ingresses)
      .map(([resource, key]) => pausedFor(resource, key)),
    event(site, "Paused", "annotate ingress site"),
    pausedFor(connectors, "office", "TailnetPaused"),
    event(hosted, "Paused", "kubectl -n shop annotate ingress hosted taildeck/paused-"),
  ]);
  await brakesShown({}, [
    "dns Paused",
    "hosted Paused",
    "site Paused",
    "alone Paused",
    "db Paused",
    "web Paused",
    "staging Paused",
    "office TailnetPaused",
  ]);
  expect((await api.rest("stranger", "GET", "/brakes")).body).toMatchObject({ items: [], total: 0 });
  expect(await previewOf("tailscale:v2")).toMatchObject({
    affected: [{ name: "edge" }],
    paused: [{ name: "alone" }, { name: "office" }, { name: "site" }],
  });
  await cluster.quiet(500);

  const mark = cluster.mark();
  await Promise.all([
    cluster.delete(services, "shop/alone"),
    annotate("shop/web", { "tailscale.com/hostname": "renamed" }),
    scaleBackend(0),
    annotate("shop/db", { "tailscale.com/tailnet-ip": "100.64.0.10" }),
    cluster.patch(ingresses, "shop/hosted", { spec: { defaultBackend: backend("other") } }),
    cluster.patch(dnsConfigs, "dns", { spec: { nameserver: { replicas: 2 } } }),
    cluster.patch(connectors, "office", { spec: { replicas: 2, hostnamePrefix: "office" } }),
  ]);
  await cluster.quiet();
  expect(cluster.writesSince(mark)).toEqual({ kube: [], tailnet: [] });
  expect(cluster.tailnet.hostsOf("svc:shop-web")).toHaveLength(2);

  await eventually(async () =>
    expect(await admin.services.get.query({ namespace: "shop", name: "alone" })).toMatchObject({
      brake: "paused",
      health: { reason: "Paused", fix: expect.stringContaining("annotate service alone taildeck/paused-") },
    }),
  );

  // Its slices still follow the group's Pods, or a restart would cut it off.
  const [before] = await podUidsOf("out");
  await cluster.delete(pods, "tailscale/out-0");
  await eventually(async () => expect(await podUidsOf("out")).toEqual([expect.not.stringMatching(before)]));
  await leadsTo("shop/db", "out-0");

  // The address of a deleted backend may be given to anyone.
  const siteSecret = `tailscale/${(await statefulSetOf("shop/site")).metadata.name}-0`;
  const pathsOfSite = async () => textOf((await cluster.get(secrets, siteSecret)).data, "serve-config");
  expect(await pathsOfSite()).toContain("http://");
  await cluster.delete(services, "shop/site");
  await eventually(async () => expect(await pathsOfSite()).not.toContain("http://"));

  await cluster.create(service("shop/site"));
  await scaleBackend(1);
  await setPause(objects, "false");
  await cluster.gone(services, "shop/alone");
  await eventually(async () => {
    expect(Object.keys(await routesOf("edge"))).toEqual(["svc:renamed"]);
    expect((await entriesOf("out"))["shop-db"].tailnetTarget.ip).toBe("100.64.0.10");
    expect(await sitesOf()).toContain(`//${otherIp}:`);
    expect(await podUidsOf("office")).toHaveLength(2);
    expect((await cluster.get(deployments, "tailscale/nameserver")).spec.replicas).toBe(2);
    expect(conditionOf(await cluster.get(services, "shop/web"), "TailscalePaused")).toBeUndefined();
  });
  await cluster.create(loadBalancer("shop/alone", onClass));
  await condition(services, "shop/alone", "TailscaleProxyRunning");
});

test("a paused group holds what moves to or from it, and a paused class holds its edits", async () => {
  await serving("shop/web");
  const objects = [
    [proxyGroups, "edge"],
    [proxyClasses, "fleet"],
  ];
  await setPause(objects, "yes");
  await Promise.all([
    pausedFor(proxyGroups, "edge", "InvalidValue"),
    pausedFor(services, "shop/web", "ProxyGroupPaused"),
    pausedFor(services, "shop/alone", "ProxyClassPaused"),
  ]);
  await setImage("tailscale:v2");
  await annotate("shop/web", { "tailscale.com/proxy-group": null });
  await annotate("shop/alone", { "tailscale.com/proxy-group": "edge" });
  await pausedFor(services, "shop/alone", "ProxyGroupPaused");
  await cluster.quiet(500);
  await allRun("tailscale:v1", 6);
  expect(cluster.tailnet.hostsOf("svc:renamed")).toHaveLength(2);
  expect(await sitesOf()).toContain(`//${otherIp}:`);
  await cluster.delete(services, "shop/other");
  await eventually(async () => expect(await sitesOf()).not.toContain(`//${otherIp}:`));

  await annotate("shop/web", { "tailscale.com/proxy-group": "edge" });
  await annotate("shop/alone", { "tailscale.com/proxy-group": null });
  await pausedFor(services, "shop/alone", "ProxyClassPaused");
  await setImage("tailscale:v1");
  await setPause(objects, null);
  await eventually(async () => {
    for (const object of [await cluster.get(services, "shop/alone"), await cluster.get(proxyGroups, "edge")])
      expect(conditionOf(object, "TailscalePaused")).toBeUndefined();
  });
});

test("a bad image takes down one proxy and halts, also across a restart, and its mend reaches all without a hand", async () => {
  await allAtRest();
  await cluster.quiet(500);
  const withImage = async (image) =>
    (await cluster.list(statefulSets, "tailscale")).filter(
      ({ spec }) => imageOf(spec.template.spec) === image,
    );
  const bad = "tailscale:does-not-exist";
  await setImage(bad);
  const [failed] = await eventually(async () => {
    const found = await withImage(bad);
    return found.length > 0 && found;
  });
  const { name, labels } = failed.metadata;
  const halt = `the proxy ${name} did not come back`;
  const owners = [
    [services, "shop/alone"],
    [proxyGroups, "edge"],
    [connectors, "office"],
  ].filter(([, key]) => !key.endsWith(labels["tailscale.com/parent-resource"]));
  for (const [resource, key] of owners)
    await condition(resource, key, "TailscaleRestartPending", {
      reason: "RolloutHalted",
      message: expect.stringContaining(halt),
    });
  if (labels["tailscale.com/parent-resource"] !== "site") await event(site, "RolloutHalted", halt);

  await eventually(async () => {
    expect((await admin.brakes.list.query({ proxyClass: "fleet", state: "halted" })).total).toBe(3);
    expect((await previewOf("tailscale:v2")).warnings).toContainEqual({
      reason: "RolloutHalted",
      message: expect.stringContaining(halt),
    });
  });

  await cluster.operator.stop();
  await operatorNotices("OperatorStopped");
  await cluster.operator.start(settings);
  await operatorNotices();
  await cluster.create(loadBalancer("shop/new", onClass));
  const fresh = await statefulSetOf("shop/new");
  await cluster.quiet(500);
  expect((await withImage(bad)).map(({ metadata }) => metadata.name).sort()).toEqual(
    [name, fresh.metadata.name].sort(),
  );

  const mostDown = await trackOutages({ alone: 1, site: 1, edge: 2, office: 2 });
  await setImage("tailscale:v2");
  await allRun("tailscale:v2", 7);
  expect(mostDown()).toBe(1);
  await eventually(async () => {
    for (const { metadata } of await cluster.list(statefulSets, "tailscale"))
      expect(metadata.annotations).not.toHaveProperty(["taildeck/restarted-at"]);
    for (const [resource, key] of owners)
      expect(conditionOf(await cluster.get(resource, key), "TailscaleRestartPending")).toBeUndefined();
  });
});

test("the API says when the operator only observes", async () => {
  await brakesShown({}, []);
  await cluster.operator.restart({ ...settings, OPERATOR_OBSERVE_ONLY: "true" });
  await operatorNotices("ObserveOnly");
});
