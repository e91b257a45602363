import { conditionOf } from "@taildeck/reconcile/kubernetes/conditions";
import { configMaps, deployments, endpointSlices, services } from "@taildeck/reconcile/kubernetes/resources";
import { proxyGroups } from "@taildeck/reconcile/schemas/proxy-group";
import { countBy, range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { expectAtRest } from "../support/at-rest.ts";
import { haService, loadBalancer, proxyGroup, service, workload } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const settings = { OPERATOR_POLL_SECONDS: "1" };
const cluster = await useCluster({ dualStack: true, operator: settings });
const { tailnet } = cluster;
const {
  advertisedBy,
  annotate,
  childrenOf,
  condition,
  event,
  ledger,
  publish,
  readyGroup,
  routesOf,
  serving,
} = observe(cluster);
const { tailnet: staging } = await cluster.addTailnet("staging");
await Promise.all([
  readyGroup("edge"),
  readyGroup("edge-two"),
  readyGroup("edge-staging", { tailnet: "staging" }),
]);

const groupKey = "tailscale.com/proxy-group";
const hostnameKey = "tailscale.com/hostname";
const named = (hostname) => ({ annotations: { [hostnameKey]: hostname } });
const valid = (key) => condition(services, key, "TailscaleIngressSvcValid");
const invalid = (key, text) =>
  condition(services, key, "TailscaleIngressSvcValid", {
    status: "False",
    message: expect.stringContaining(text),
  });
const duplicateOf = (key, hostname) =>
  `found duplicate Service "${key}" for hostname "${hostname}" - multiple HA Services for the same hostname on the same tailnet are not allowed`;
const writesTo = (name) =>
  tailnet.requests.filter(({ method, path }) => method !== "GET" && path.endsWith(`/${name}`));

const leftGroup = (group, name) =>
  eventually(async () => {
    expect(await routesOf(group)).not.toHaveProperty([name]);
    expect((await advertisedBy(group)).flat()).not.toContain(name);
  });

async function leftNothing(group, name) {
  await leftGroup(group, name);
  await eventually(async () =>
    expect([tailnet.services.get(name), (await ledger())[name.slice(4)]]).toEqual([undefined, undefined]),
  );
}

describe.concurrent("publishing", () => {
  test("a Service becomes a Tailscale Service that every replica routes and advertises", async () => {
    const web = await publish("shop/web", "edge");
    const published = tailnet.services.get("svc:shop-web");
    expect(published).toMatchObject({
      ports: ["do-not-validate"],
      tags: ["tag:k8s"],
      comment: "This Tailscale Service is managed by the Tailscale Kubernetes Operator, do not modify",
      annotations: {
        "tailscale.com/owner-references": `{"ownerRefs":[{"operatorID":"${cluster.installation.operatorId}"}]}`,
      },
    });
    expect((await routesOf("edge"))["svc:shop-web"]).toEqual({
      IPv4Mapping: { TailscaleServiceIP: published.addrs[0], ClusterIP: web.spec.clusterIP },
    });
    expect(
      tailnet
        .hostsOf("svc:shop-web")
        .map(({ hostname }) => hostname)
        .sort(),
    ).toEqual(["edge-0", "edge-1"]);
    expect(web.metadata.finalizers).toEqual(["tailscale.com/service-pg-finalizer"]);
    expect(web.status.loadBalancer.ingress).toMatchObject([
      { hostname: `shop-web.${tailnet.dnsSuffix}`, ip: published.addrs[0] },
    ]);
    expect([await childrenOf("shop/web"), writesTo("svc:shop-web").length]).toEqual([[], 1]);
  });

  test("a dual-stack Service gets a mapping and an address for each family", async () => {
    const both = await publish("shop/both", "edge", { spec: { ipFamilyPolicy: "RequireDualStack" } });
    const { addrs } = tailnet.services.get("svc:shop-both");
    expect((await routesOf("edge"))["svc:shop-both"].IPv6Mapping).toEqual({
      TailscaleServiceIP: addrs[1],
      ClusterIP: both.spec.clusterIPs[1],
    });
    expect(both.status.loadBalancer.ingress.map(({ ip }) => ip)).toEqual(addrs);
  });

  test("the expose annotation works too, and an edit of the tags keeps the address", async () => {
    tailnet.allowTags("tag:a", "tag:b");
    await cluster.create(
      workload("shop/plain"),
      service("shop/plain", { annotations: { [groupKey]: "edge", "tailscale.com/expose": "true" } }),
    );
    expect((await serving("shop/plain")).status.loadBalancer).toEqual({});
    const { addrs } = tailnet.services.get("svc:shop-plain");
    await annotate("shop/plain", { "tailscale.com/tags": "tag:a, tag:b" });
    await eventually(() =>
      expect(tailnet.services.get("svc:shop-plain")).toMatchObject({ addrs, tags: ["tag:a", "tag:b"] }),
    );
  });

  test("without a ready backend it is withdrawn, and it returns with one", async () => {
    await publish("shop/flaky", "edge");
    await cluster.patch(deployments, "shop/flaky", { spec: { replicas: 0 } });
    const down = await condition(services, "shop/flaky", "TailscaleIngressSvcConfigured", {
      status: "False",
      reason: "IngressSvcNoBackendsConfigured",
      message: "0/2 proxy backends ready and advertising",
    });
    expect([down.status.loadBalancer, tailnet.hostsOf("svc:shop-flaky")]).toEqual([{}, []]);
    await cluster.patch(deployments, "shop/flaky", { spec: { replicas: 1 } });
    await serving("shop/flaky");
  });

  test("a replica advertises only once its rules are in place, in the order of arrival, and a dead one does not count", async () => {
    await readyGroup("lag");
    await publish("lag/z", "lag");
    cluster.node.freeze("tailscale/lag-1", "routes");
    await cluster.create(workload("lag/a"), haService("lag/a", "lag"));
    await serving("lag/a", "1/2 proxy backends ready and advertising");
    expect(await advertisedBy("lag")).toEqual([["svc:lag-z", "svc:lag-a"], ["svc:lag-z"]]);
    cluster.node.crash("tailscale/lag-0");
    await serving("lag/z", "1/2 proxy backends ready and advertising");
  });

  test("a Service that comes before its group waits, says so, and is then published", async () => {
    const [, early] = await cluster.create(workload("shop/early"), haService("shop/early", "later"));
    await event(early, "ProxyGroupNotFound", 'create ProxyGroup "later"');
    cluster.node.crash("tailscale/later-0");
    await cluster.create(proxyGroup("later"));
    await condition(services, "shop/early", "TailscaleServicePublished", { reason: "ProxyGroupNotReady" });
    cluster.node.recover("tailscale/later-0");
    await serving("shop/early");
  });

  test("a Tailscale Service deleted in the admin console comes back at its address", async () => {
    await publish("shop/phoenix", "edge");
    const [address] = tailnet.services.get("svc:shop-phoenix").addrs;
    tailnet.deleteService("svc:shop-phoenix");
    await eventually(() => expect(tailnet.services.get("svc:shop-phoenix").addrs[0]).toBe(address));
  });

  test("tags and ports edited in the admin console are put back", async () => {
    await publish("shop/meddled", "edge");
    const published = structuredClone(tailnet.services.get("svc:shop-meddled"));
    for (const edit of [{ tags: ["tag:other"] }, { ports: ["tcp:22"] }]) {
      tailnet.addService({ ...published, ...edit });
      await eventually(() => expect(tailnet.services.get("svc:shop-meddled")).toEqual(published));
    }
  });

  test("a Service in the operator's own namespace is advertised once its endpoint turns ready", async () => {
    const slice = {
      apiVersion: "discovery.k8s.io/v1",
      kind: "EndpointSlice",
      metadata: {
        namespace: "tailscale",
        name: "neighbour",
        labels: { "kubernetes.io/service-name": "neighbour" },
      },
      addressType: "IPv4",
    };
    const endpoints = (ready) => ({ endpoints: [{ addresses: ["10.200.0.1"], conditions: { ready } }] });
    await readyGroup("calm", { replicas: 1 });
    await cluster.create(
      { ...slice, ...endpoints(true) },
      haService("tailscale/neighbour", "calm", { spec: { selector: undefined } }),
    );
    for (const ready of [true, false, true]) {
      await cluster.patch(endpointSlices, "tailscale/neighbour", endpoints(ready));
      await eventually(() => expect(tailnet.hostsOf("svc:tailscale-neighbour")).toHaveLength(ready ? 1 : 0));
    }
  });

  test("a deleted ConfigMap comes back whole", async () => {
    await readyGroup("amnesia");
    await publish("shop/memory", "amnesia");
    const routes = await routesOf("amnesia");
    await cluster.delete(configMaps, "tailscale/amnesia-ingress-config");
    await eventually(async () => expect(await routesOf("amnesia")).toEqual(routes));
  });
});

describe.concurrent("leaving", () => {
  test("deletion withdraws the name before it deletes it, and leaves nothing", async () => {
    await publish("old/gone", "edge");
    const mend = tailnet.fail({ route: "deleteService", pathIncludes: "svc:old-gone" });
    await cluster.delete(services, "old/gone");
    await condition(services, "old/gone", "TailscaleServicePublished", {
      status: "False",
      message: expect.stringContaining("(500)"),
    });
    await leftGroup("edge", "svc:old-gone");
    mend();
    await cluster.gone(services, "old/gone");
    await leftNothing("edge", "svc:old-gone");
  });

  test("a rename leaves nothing under the old name", async () => {
    await publish("old/rename", "edge", named("before"));
    await annotate("old/rename", { [hostnameKey]: "after" });
    await leftNothing("edge", "svc:before");
    await eventually(async () =>
      expect((await serving("old/rename")).status.loadBalancer.ingress[0].hostname).toBe(
        `after.${tailnet.dnsSuffix}`,
      ),
    );
  });

  test("a move keeps the address, and the old group serves until the new one does", async () => {
    await readyGroup("dest");
    await publish("old/move", "edge-two");
    for (const pod of ["tailscale/dest-0", "tailscale/dest-1"]) cluster.node.freeze(pod, "routes");
    await annotate("old/move", { [groupKey]: "dest" });
    await eventually(async () => expect(await routesOf("dest")).toHaveProperty(["svc:old-move"]));
    expect((await advertisedBy("edge-two"))[0]).toContain("svc:old-move");
    for (const pod of ["tailscale/dest-0", "tailscale/dest-1"]) cluster.node.thaw(pod);
    await leftGroup("edge-two", "svc:old-move");
    await eventually(() =>
      expect(
        tailnet
          .hostsOf("svc:old-move")
          .map(({ hostname }) => hostname)
          .sort(),
      ).toEqual(["dest-0", "dest-1"]),
    );
    expect(writesTo("svc:old-move")).toHaveLength(1);
  });

  test("a move to another tailnet leaves nothing on the first", async () => {
    await publish("old/emigrant", "edge");
    await annotate("old/emigrant", { [groupKey]: "edge-staging" });
    await leftNothing("edge", "svc:old-emigrant");
    await eventually(() => expect(staging.hostsOf("svc:old-emigrant")).toHaveLength(2));
  });

  test("it cleans up after its group and its annotations are gone", async () => {
    await readyGroup("doomed");
    await publish("old/bereft", "doomed");
    await cluster.delete(proxyGroups, "doomed");
    await cluster.gone(proxyGroups, "doomed");
    await condition(services, "old/bereft", "TailscaleIngressSvcConfigured", { status: "False" });
    expect(tailnet.services.has("svc:old-bereft")).toBe(true);
    await cluster.patch(services, "old/bereft", {
      metadata: { annotations: { [hostnameKey]: "shop-web" } },
      spec: { type: "ClusterIP", loadBalancerClass: null },
    });
    await eventually(async () =>
      expect((await cluster.get(services, "old/bereft")).metadata.finalizers).toBeUndefined(),
    );
    expect(tailnet.services.has("svc:old-bereft")).toBe(false);
  });

  test("it cleans up for a Service whose finalizer was torn off", async () => {
    await publish("old/torn", "edge");
    await cluster.patch(services, "old/torn", {
      metadata: { finalizers: null, annotations: { "tailscale.com/tags": "" } },
    });
    await cluster.delete(services, "old/torn");
    await leftNothing("edge", "svc:old-torn");
  });

  test("between a group and a standalone proxy, each way, the name stays and the old mode goes", async () => {
    await publish("old/switch", "edge");
    await annotate("old/switch", { [groupKey]: null });
    const alone = await condition(services, "old/switch", "TailscaleProxyRunning");
    await leftNothing("edge", "svc:old-switch");
    expect(alone.status.loadBalancer.ingress[0].hostname).toBe(`old-switch.${tailnet.dnsSuffix}`);
    expect(alone.status.conditions.map(({ type }) => type).sort()).toEqual([
      "TailscaleProxyReady",
      "TailscaleProxyRunning",
    ]);

    await annotate("old/switch", { [groupKey]: "edge" });
    const back = await serving("old/switch");
    expect([
      await childrenOf("old/switch"),
      back.metadata.finalizers,
      conditionOf(back, "TailscaleProxyReady"),
    ]).toEqual([[], ["tailscale.com/service-pg-finalizer"], undefined]);
  });
});

describe.concurrent("one name, several takers", () => {
  test("a newcomer is refused, and deleting it leaves the incumbent alone", async () => {
    const before = await publish("one/first", "edge", named("taken"));
    const [newcomer] = await cluster.create(haService("two/second", "edge-two", named("Taken")));
    const refused = await condition(services, "two/second", "TailscaleIngressSvcValid", {
      status: "False",
      reason: "IngressSvcInvalid",
      message: duplicateOf("one/first", "Taken"),
    });
    await event(newcomer, "IngressSvcInvalid", duplicateOf("one/first", "Taken"));
    expect(refused.metadata.finalizers).toBeUndefined();
    await cluster.delete(services, "two/second");
    await publish("one/barrier", "edge");
    expect(await cluster.get(services, "one/first")).toEqual(before);
    expect(writesTo("svc:taken")).toHaveLength(1);
  });

  test("the newcomer gets the name when the incumbent leaves", async () => {
    await publish("one/king", "edge", named("throne"));
    await cluster.create(workload("two/heir"), haService("two/heir", "edge", named("throne")));
    await invalid("two/heir", "found duplicate");
    await cluster.delete(services, "one/king");
    const heir = await serving("two/heir");
    expect(conditionOf(heir, "TailscaleIngressSvcValid").status).toBe("True");
    expect((await routesOf("edge"))["svc:throne"].IPv4Mapping.ClusterIP).toBe(heir.spec.clusterIP);
  });

  test("if neither is published both are flagged, until one gives way", async () => {
    await cluster.create(
      haService("one/twin", "twins", named("twin")),
      haService("two/twin", "twins", named("twin")),
    );
    await readyGroup("twins");
    await invalid("one/twin", duplicateOf("two/twin", "twin"));
    await invalid("two/twin", duplicateOf("one/twin", "twin"));
    expect(tailnet.services.has("svc:twin")).toBe(false);
    await annotate("two/twin", { [hostnameKey]: "sibling" });
    await Promise.all([valid("one/twin"), valid("two/twin")]);
    expect([tailnet.services.has("svc:twin"), tailnet.services.has("svc:sibling")]).toEqual([true, true]);
  });

  test("a Service renamed onto another's name keeps its own, and deletes only its own", async () => {
    await Promise.all([publish("one/victim", "edge"), publish("two/thief", "edge")]);
    await annotate("two/thief", { [hostnameKey]: "one-victim" });
    await invalid("two/thief", "found duplicate");
    expect(tailnet.hostsOf("svc:two-thief")).toHaveLength(2);
    await cluster.delete(services, "two/thief");
    await leftNothing("edge", "svc:two-thief");
    expect([tailnet.hostsOf("svc:one-victim").length, writesTo("svc:one-victim").length]).toEqual([2, 1]);
  });

  test("two Services can swap names", async () => {
    const [blue, green] = await Promise.all([
      publish("one/blue", "edge", named("live")),
      publish("one/green", "edge", named("next")),
    ]);
    await annotate("one/blue", { [hostnameKey]: "next" });
    await annotate("one/green", { [hostnameKey]: "live" });
    await eventually(async () =>
      expect(await routesOf("edge")).toMatchObject({
        "svc:live": { IPv4Mapping: { ClusterIP: green.spec.clusterIP } },
        "svc:next": { IPv4Mapping: { ClusterIP: blue.spec.clusterIP } },
      }),
    );
  });

  test("the same hostname on another tailnet is no duplicate", async () => {
    await Promise.all([
      publish("one/api", "edge", named("api")),
      publish("two/api", "edge-staging", named("api")),
    ]);
    expect([tailnet.hostsOf("svc:api").length, staging.hostsOf("svc:api").length]).toEqual([2, 2]);
  });

  test("a standalone proxy of that hostname is no duplicate, but control's refusal is reported", async () => {
    await cluster.create(loadBalancer("one/solo", named("solo")));
    const solo = await condition(services, "one/solo", "TailscaleProxyRunning");
    expect([solo.metadata.finalizers, conditionOf(solo, "TailscaleIngressSvcValid")]).toEqual([
      ["tailscale.com/finalizer"],
      undefined,
    ]);

    const [, ha] = await cluster.create(workload("two/solo"), haService("two/solo", "edge", named("solo")));
    await event(
      ha,
      "InvalidTailscaleService",
      "the control API refused Tailscale Service svc:solo: name is in use but is not a service (409)",
    );
    await cluster.delete(services, "one/solo");
    await serving("two/solo");
  });

  test.for([
    ["handmade", undefined, "does not contain owner annotation"],
    ["garbled", "{", "not valid JSON"],
    [
      "apiserver",
      '{"ownerRefs":[{"operatorID":"nOther","resource":{"kind":"ProxyGroup","name":"api"}}]}',
      "is owned by another resource: ProxyGroup api",
    ],
  ])("a Tailscale Service that is %s is never touched", async ([name, owners, cause]) => {
    const theirs = structuredClone(
      tailnet.addService({
        name: `svc:${name}`,
        ports: ["tcp:22"],
        annotations: owners && { "tailscale.com/owner-references": owners },
      }),
    );
    const [ours] = await cluster.create(haService(`one/${name}`, "edge", named(name)));
    await invalid(`one/${name}`, cause);
    await event(ours, "InvalidTailscaleService", cause);
    await cluster.delete(services, `one/${name}`);
    await cluster.gone(services, `one/${name}`);
    expect([tailnet.services.get(`svc:${name}`), writesTo(`svc:${name}`)]).toEqual([theirs, []]);
  });
});

describe.concurrent("trouble", () => {
  test.for([
    ["hostname", { [hostnameKey]: "-" }, 'invalid Service: invalid Tailscale hostname specified "-"'],
    ["group", { [groupKey]: "nowhere" }, "ProxyGroup not found"],
    [
      "type",
      { [groupKey]: "outbound" },
      'ProxyGroup "outbound" is of type "egress" but must be of type "ingress"',
    ],
    [
      "tags",
      { "tailscale.com/tags": "tag:forbidden" },
      "requested tags [tag:forbidden] are invalid or not permitted (400)",
    ],
  ])(
    "a bad edit of the %s is reported, and the Service keeps serving",
    async ([name, annotations, cause]) => {
      if (name === "type") await cluster.create(proxyGroup("outbound", { type: "egress", replicas: 0 }));
      const before = await publish(`bad/${name}`, "edge");
      await annotate(`bad/${name}`, annotations);
      await invalid(`bad/${name}`, cause);
      await publish(`bad/${name}-barrier`, "edge");
      expect((await serving(`bad/${name}`)).status.loadBalancer).toEqual(before.status.loadBalancer);
      expect(tailnet.hostsOf(`svc:bad-${name}`)).toHaveLength(2);
    },
  );

  test("an empty group annotation is reported, and takes nothing down", async () => {
    await publish("bad/blank", "edge");
    await event(
      await annotate("bad/blank", { [groupKey]: "" }),
      "INVALIDSERVICE",
      "tailscale.com/proxy-group is empty",
    );
    await publish("bad/blank-barrier", "edge");
    expect(tailnet.hostsOf("svc:bad-blank")).toHaveLength(2);
  });

  test("a change of mode waits until its tailnets answer", async () => {
    const { tailnet: shaky } = await cluster.addTailnet("shaky");
    await readyGroup("shaky", { tailnet: "shaky" });
    await publish("bad/mover", "shaky");
    const mend = shaky.fail({ status: 503 });
    await event(await annotate("bad/mover", { [groupKey]: null }), "ProxyFailed", "(503)");
    expect((await advertisedBy("shaky"))[0]).toEqual(["svc:bad-mover"]);
    mend();
    await condition(services, "bad/mover", "TailscaleProxyRunning");
  });

  test("a change of mode to tags that the policy refuses takes nothing down", async () => {
    await publish("bad/retagged", "edge");
    await event(
      await annotate("bad/retagged", { [groupKey]: null, "tailscale.com/tags": "tag:forbidden" }),
      "ProxyFailed",
      "[tag:forbidden] are invalid",
    );
    expect(tailnet.hostsOf("svc:bad-retagged")).toHaveLength(2);
  });

  test("a name that was refused is not kept from others", async () => {
    const mend = tailnet.fail({ route: "putService", pathIncludes: "svc:vetoed", status: 400 });
    await cluster.create(haService("bad/fickle", "edge", named("vetoed-a")));
    await invalid("bad/fickle", "svc:vetoed-a");
    await annotate("bad/fickle", { [hostnameKey]: "vetoed-b" });
    await invalid("bad/fickle", "svc:vetoed-b");
    expect(await ledger()).not.toHaveProperty(["vetoed-a"]);
    mend();
  });

  test("a move between two Tailnets that are one tailnet keeps the Tailscale Service", async () => {
    const spec = { loginUrl: cluster.tailnets.url, credentials: { secretName: "operator-oauth" } };
    await cluster.create({
      apiVersion: "tailscale.com/v1alpha1",
      kind: "Tailnet",
      metadata: { name: "same" },
      spec,
    });
    await readyGroup("same", { tailnet: "same" });
    await publish("bad/twice", "edge");
    await annotate("bad/twice", { [groupKey]: "same" });
    await eventually(async () => expect(await ledger()).not.toHaveProperty(["bad-twice"]));
    expect(writesTo("svc:bad-twice").map(({ method }) => method)).toEqual(["PUT"]);
  });

  test("a group that is stuck deleting holds up no Service's deletion", async () => {
    await readyGroup("stuck");
    await publish("bad/hostage", "stuck");
    cluster.node.holdTermination("tailscale/stuck-0");
    await cluster.delete(proxyGroups, "stuck");
    await cluster.delete(services, "bad/hostage");
    await cluster.gone(services, "bad/hostage");
  });

  test("a tailnet that hangs holds up no other tailnet's Services", async () => {
    const { tailnet: slow } = await cluster.addTailnet("slow");
    await readyGroup("slow", { tailnet: "slow" });
    const mend = slow.fail({ route: "getService", hang: true });
    await cluster.create(...Array.from({ length: 40 }, (_, index) => haService(`slow/s${index}`, "slow")));
    await publish("bad/quick", "edge");
    expect([slow.requests.some(({ route }) => route === "getService"), slow.services.size]).toEqual([
      true,
      0,
    ]);
    mend();
    await eventually(() => expect(slow.services.size).toBe(40));
  });
});

test("a Service that loses its group annotation can be deleted, even if the operator saw neither step", async () => {
  await Promise.all([publish("old/watched", "edge"), publish("old/unwatched", "edge")]);
  await annotate("old/watched", { [groupKey]: null });
  await condition(services, "old/watched", "TailscaleProxyRunning");
  await cluster.delete(services, "old/watched");
  await cluster.gone(services, "old/watched");

  await cluster.operator.stop();
  await annotate("old/unwatched", { [groupKey]: null });
  await cluster.delete(services, "old/unwatched");
  await cluster.operator.start(settings);
  await cluster.gone(services, "old/unwatched");
  for (const name of ["watched", "unwatched"]) {
    await leftNothing("edge", `svc:old-${name}`);
    expect(await childrenOf(`old/${name}`)).toEqual([]);
  }
});

const verdictsOf = (keys) =>
  Promise.all(
    keys.map(
      async (key) => conditionOf(await cluster.get(services, key), "TailscaleServicePublished")?.reason,
    ),
  );

test("of many that come at once, each costs a read and a write, with no queue between them, and only as many as fit get a place", async () => {
  await readyGroup("crowded", { replicas: 1 });
  // A paused Service keeps its claims, so this one can take all but 20 of the group's places.
  await cluster.create(service("crowd/squatter", { annotations: { "taildeck/paused": "true" } }));
  const claims = range(2_480).map((number) => [
    `squat-${number}`,
    JSON.stringify({
      tailnet: "",
      name: `svc:squat-${number}`,
      kind: "Service",
      holder: "crowd/squatter",
      group: "crowded",
    }),
  ]);
  const metadata = { namespace: "tailscale", name: "squatter", labels: { "taildeck/ledger": "true" } };
  await cluster.kube.create(configMaps, { metadata, data: Object.fromEntries(claims) });
  const keys = range(30).map((number) => `crowd/app-${number}`);
  await cluster.operator.stop();
  await cluster.create(...keys.map((key) => haService(key, "crowded")));
  await cluster.operator.start({ ...settings, OPERATOR_CONCURRENCY: "4" });

  await eventually(async () =>
    expect(countBy(await verdictsOf(keys), String)).toEqual({ Published: 20, ProxyGroupFull: 10 }),
  );
  const calls = tailnet.requests.filter(({ path }) => path.includes("svc:crowd-"));
  expect(countBy(calls, ({ route }) => route)).toEqual({ getService: 20, putService: 20 });
  let awaitingWrite = 0;
  for (const { route } of calls) {
    awaitingWrite += route === "getService" ? 1 : -1;
    expect(awaitingWrite).toBeLessThanOrEqual(4);
  }

  await cluster.delete(configMaps, "tailscale/squatter");
  await eventually(async () => expect(new Set(await verdictsOf(keys))).toEqual(new Set(["Published"])));
});

test("after all of that, another look at each object writes nothing", () => expectAtRest(cluster));
