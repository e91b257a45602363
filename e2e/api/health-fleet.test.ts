import {
  configMaps,
  customResourceDefinitions,
  services,
  statefulSets,
} from "@taildeck/reconcile/kubernetes/resources";
import { secretMark } from "@taildeck/sandbox/tailnet/identifiers";
import { countBy, range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { egressService, haService, loadBalancer, proxyGroup, secret, workload } from "../support/builders.ts";
import { shell } from "../support/command-line.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";
import { describePreview, describeStatus, describeTakeover } from "./commands.ts";
import { useApi } from "./support/api.ts";
import { briskPolling, diagnose } from "./support/health.ts";
import { binding } from "./support/rbac.ts";

const cluster = await useCluster({
  operator: { OPERATOR_VERSION: "1.2.3" },
  users: { alice: [], nobody: [], pipeline: [], root: ["system:masters"] },
});
const { tailnet, node } = cluster;
const { operatorId } = cluster.installation;
const { tailnet: staging } = await cluster.addTailnet("staging", { federated: true });
const api = await useApi(cluster, {
  ...briskPolling,
  CLUSTERS: JSON.stringify({ nEurope: { name: "eu-west", consoleUrl: "https://taildeck.eu.example.com" } }),
});
const { event } = observe(cluster);
const { detailOf, verdict, healthy } = diagnose(api);
const admin = api.as("admin");

const named = (hostname: string) => ({ annotations: { "tailscale.com/hostname": hostname } });
const ownedBy = (...ids: string[]) => ({
  "tailscale.com/owner-references": JSON.stringify({ ownerRefs: ids.map((operatorID) => ({ operatorID })) }),
});
const keysOf = ({ items }: { items: { namespace: string; name: string }[] }) =>
  items.map(({ namespace, name }) => `${namespace}/${name}`);
const noticeReasons = async () =>
  (await admin.overview.notices.query()).notices.map(({ tailnet, reason }) => `${tailnet} ${reason}`);
const consoleRequests = (of = tailnet) =>
  of.requests.filter(({ userAgent }) => userAgent === "taildeck-console");

const [mainframe = ""] = tailnet.addDevice({ hostname: "mainframe" }).addresses;
tailnet.addService({ name: "svc:storefront", annotations: ownedBy("nEurope", "nAsia"), tags: ["tag:k8s"] });
await cluster.create(
  proxyGroup("edge"),
  proxyGroup("edge-staging", { tailnet: "staging", replicas: 1 }),
  ...["shop/web", "shop/admin", "shop/copy", "bank/ledger", "bank/preview"].map((key) => workload(key)),
  haService("shop/web", "edge", named("storefront")),
  loadBalancer("shop/admin"),
  haService("bank/ledger", "edge", named("books")),
  haService("bank/preview", "edge-staging"),
  haService("bank/empty", "edge"),
  egressService("bank/mainframe", { "tailscale.com/ts-tailnet-target-ip": mainframe }),
  binding("taildeck-viewer", "alice", "shop"),
);
const serving = ["bank/ledger", "bank/mainframe", "bank/preview", "shop/admin", "shop/web"];
const allServe = () => Promise.all(serving.map(healthy));
await allServe();
const [copy] = await cluster.create(haService("shop/copy", "edge", named("books")));
await verdict("shop/copy", "Down/DuplicateHostname");
await verdict("bank/empty", "Down/NoReadyEndpoints");

describe("lists", () => {
  test.for([
    ["", ["bank/empty", "shop/copy", ...serving]],
    ["?tailnet=&namespace=&status=", ["bank/empty", "shop/copy", ...serving]],
    ["?tailnet=staging", ["bank/preview"]],
    ["?tailnet=(default)&namespace=bank&status=Healthy", ["bank/ledger", "bank/mainframe"]],
    ["?reason=DuplicateHostname", ["shop/copy"]],
    ["?mode=egress-proxy", ["bank/mainframe"]],
    ["?q=STOREFRONT", ["shop/web"]],
    ["?q=books+bank", ["bank/ledger"]],
    [`?q=${mainframe}`, ["bank/mainframe"]],
    ["?namespace=shop&sort=name&order=desc", ["shop/web", "shop/copy", "shop/admin"]],
  ] as const)("GET /services%s", async ([query, expected]) => {
    expect(keysOf((await api.rest("admin", "GET", `/services${query}`)).body)).toEqual(expected);
  });

  test("pages join up, and counts ignore the status filter", async () => {
    const first = await admin.services.list.query({ status: "Healthy", limit: 3 });
    const second = await admin.services.list.query({
      status: "Healthy",
      limit: 3,
      cursor: first.nextCursor ?? "",
    });
    expect([...keysOf(first), ...keysOf(second)]).toEqual(serving);
    expect(second).toMatchObject({
      nextCursor: null,
      total: 5,
      counts: { Healthy: 5, Down: 2, Degraded: 0 },
    });
  });

  test("a status that does not exist is refused with the choices", async () => {
    const { status, body } = await api.rest("admin", "GET", "/services?status=Sick");
    expect([status, body.message]).toEqual([400, expect.stringContaining("Down, Degraded")]);
  });

  test("the overview opens on what is broken, and counts each tailnet", async () => {
    const overview = await admin.overview.get.query({});
    expect(keysOf({ items: overview.broken }).sort()).toEqual(["bank/empty", "shop/copy"]);
    expect(overview).toMatchObject({
      tailnets: [
        { name: "(default)", services: { Healthy: 4, Down: 2 }, dnsSuffix: tailnet.dnsSuffix },
        { name: "staging", services: { Healthy: 1, Down: 0 }, health: { status: "Healthy" } },
      ],
      proxies: { total: 4 },
      deprecatedUses: 1,
      operator: { flavor: "taildeck", id: operatorId, version: "1.2.3" },
      notices: [],
    });
    expect(await admin.overview.get.query({ tailnet: "staging" })).toMatchObject({
      broken: [],
      proxies: { total: 1 },
    });
  });

  test("other owners have the names and links that CLUSTERS gives them", async () => {
    expect((await detailOf("shop/web")).otherOwners).toEqual([
      { operatorId: "nEurope", cluster: "eu-west", consoleUrl: "https://taildeck.eu.example.com" },
      { operatorId: "nAsia", cluster: null, consoleUrl: null },
    ]);
  });

  test("a tailnet lists orphans, and what others own", async () => {
    tailnet.addService({ name: "svc:forgotten", annotations: ownedBy(operatorId) });
    tailnet.addService({ name: "svc:abroad", annotations: ownedBy("nEurope") });
    tailnet.addService({ name: "svc:by-hand" });
    await eventually(async () =>
      expect((await api.rest("admin", "GET", "/tailnets/(default)/unserved")).body.items).toMatchObject([
        { name: "svc:forgotten", ownership: "orphan", fix: expect.stringContaining("delete it") },
        { name: "svc:abroad", ownership: "other-cluster", otherOwners: [{ cluster: "eu-west" }] },
        { name: "svc:by-hand", ownership: "unmanaged" },
      ]),
    );
  });

  test("a proxy has its parent, versions and devices", async () => {
    const device = tailnet.deviceNamed("edge-0");
    expect((await api.rest("admin", "GET", "/proxies/edge")).body).toMatchObject({
      parent: { kind: "ProxyGroup", name: "edge" },
      tailnet: "(default)",
      operatorVersion: "1.2.3",
      versionState: "current",
      image: (await cluster.get(statefulSets, "tailscale/edge")).spec.template.spec?.containers[0]?.image,
      capabilityVersion: 142,
      replicas: { ready: 2, desired: 2, upToDate: 2 },
      pods: [
        { name: "edge-0", device: { id: device.nodeId, addresses: device.addresses, online: true } },
        { name: "edge-1" },
      ],
    });
  });

  test("the command for a deprecated annotation makes the change", async () => {
    const { items } = await admin.services.deprecated.query({});
    expect(items).toMatchObject([{ namespace: "bank", name: "mainframe", value: mainframe }]);
    await cluster.kubectl(...(items[0]?.command.split(" ").slice(1) ?? []));
    await eventually(async () => (await admin.services.deprecated.query({})).total === 0);
    expect(await healthy("bank/mainframe")).toMatchObject({ target: mainframe, warnings: [] });
  });
});

describe("a user of one namespace", () => {
  const alice = api.as("alice");

  test("sees and counts only that namespace", async () => {
    await event(copy, "IngressSvcInvalid", "bank/ledger");
    const detail = await eventually(async () => {
      const found = await detailOf("shop/copy", "alice");
      expect(found.events).toContainEqual(
        expect.objectContaining({ message: expect.stringContaining("in another namespace") }),
      );
      return found;
    });
    const [list, overview, proxies, versions, tailnets, tailnetDetail] = await Promise.all([
      alice.services.list.query({}),
      alice.overview.get.query({}),
      alice.proxies.list.query({}),
      alice.proxies.versions.query(),
      alice.tailnets.list.query({}),
      alice.tailnets.get.query({ name: "(default)" }),
    ]);
    const counts = { Healthy: 2, Down: 1 };
    expect(list).toMatchObject({ total: 3, counts, namespaces: ["shop"] });
    expect(overview).toMatchObject({ counts, tailnets: [{ services: counts }], proxies: { total: 1 } });
    expect(proxies.items).toMatchObject([{ parent: { namespace: "shop", name: "admin" } }]);
    expect(versions.pods.desired).toBe(1);
    expect(JSON.stringify([detail, list, overview, proxies, versions, tailnets, tailnetDetail])).not.toMatch(
      /bank|ledger|staging/,
    );
    expect((await detailOf("shop/copy")).conflictsWith).toEqual({
      kind: "Service",
      namespace: "bank",
      name: "ledger",
    });
  });

  test.for([
    ["/services/bank/ledger", 403],
    ["/services/bank/absent", 403],
    ["/services/shop/absent", 404],
    ["/proxies/edge", 404],
    ["/proxy-groups", 403],
    ["/proxy-groups/edge", 403],
    ["/tailnets/staging", 404],
    ["/tailnets/(default)/unserved", 403],
  ] as const)("gets from %s a %i", async ([path, status]) => {
    expect((await api.rest("alice", "GET", path)).status).toBe(status);
  });

  test("and one of none sees nothing", async () => {
    expect(await api.as("nobody").overview.get.query({})).toMatchObject({
      broken: [],
      causes: [],
      proxies: { total: 0 },
    });
  });
});

describe("a tailnet that cannot be read", () => {
  test("makes its own Services Unknown, and no others", async () => {
    const mend = staging.fail({ status: 503 });
    await verdict("bank/preview", "Unknown/TailnetUnreachable", { serving: null });
    await eventually(async () => expect(await noticeReasons()).toEqual(["staging TailnetUnreachable"]));
    await healthy("shop/web");
    expect((await api.as("alice").overview.notices.query()).notices).toEqual([]);
    // Each reading goes stale in its own time, and the list of Services may be the last.
    await eventually(async () =>
      expect((await api.rest("admin", "GET", "/tailnets/staging/unserved")).status).toBe(503),
    );
    mend();
    await healthy("bank/preview");
  });

  test("names the scope that is missing", async () => {
    const mend = tailnet.fail({ route: "listHosts", status: 403 });
    const { health } = await verdict("shop/web", "Unknown/TailnetScopeMissing");
    expect(health.fix).toContain("services and devices:core");
    await eventually(async () => expect(await noticeReasons()).toEqual(["(default) TailnetScopeMissing"]));
    await healthy("shop/admin");
    mend();
    await allServe();
  });

  test("is left alone for as long as a 429 asks", async () => {
    const mend = staging.fail({ route: "listHosts", status: 429, retryAfterSeconds: 3 });
    await eventually(async () => expect(await noticeReasons()).toEqual(["staging TailnetRateLimited"]));
    mend();
    await eventually(async () => expect(await noticeReasons()).toEqual([]));
    const requests = consoleRequests(staging);
    const refused = requests.findLastIndex(({ status }) => status === 429);
    expect((requests[refused + 1]?.at ?? 0) - (requests[refused]?.at ?? 0)).toBeGreaterThanOrEqual(3_000);
  });

  test("for want of credentials still shows what the cluster knows", async () => {
    await api.restart({ CLIENT_ID_FILE: "", CLIENT_SECRET_FILE: "" });
    await verdict("shop/web", "Unknown/NoTailnetCredentials");
    await verdict("bank/empty", "Down/NoReadyEndpoints");
    await healthy("bank/preview");
    expect(await noticeReasons()).toEqual(["(default) NoTailnetCredentials"]);
  });
});

describe("polling", () => {
  test("can federate as the operator's ServiceAccount, as the chart's oauth.audience asks", async () => {
    const { id, trust } = cluster.installation.addClient(tailnet, { federated: true });
    await api.restart({ CLIENT_ID: id, CLIENT_AUDIENCE: trust.audience });
    await healthy("shop/web");
    expect(consoleRequests().map(({ clientId }) => clientId)).toContain(id);
  });

  test("does not grow with viewers, yet a new Service is checked at once", async () => {
    await api.restart({ TAILNET_POLL_SECONDS: "3600", HEALTH_GRACE_SECONDS: "120" });
    await allServe();
    // The first round of readings is over once the console has fallen silent.
    await eventually(() => Date.now() - (consoleRequests().at(-1)?.at ?? 0) > 3_000);
    const before = consoleRequests().length;
    await Promise.all(
      range(20).flatMap(() => [
        admin.overview.get.query({}),
        detailOf("shop/web"),
        admin.tailnets.unserved.query({ name: "(default)" }),
      ]),
    );
    expect(consoleRequests()).toHaveLength(before);

    await cluster.create(workload("shop/new"), haService("shop/new", "edge"));
    await healthy("shop/new");
    const hostsRead = consoleRequests()
      .slice(before)
      .filter(({ route }) => route === "listHosts");
    expect(new Set(hostsRead.map(({ path }) => path.split("/").at(-2)))).toEqual(new Set(["svc:shop-new"]));
  });

  test("keeps within its budget, however much is due", async () => {
    await api.stop();
    const [before, startedAt] = [consoleRequests().length, Date.now()];
    await api.start({ TAILNET_REQUESTS_PER_MINUTE: "240" });
    await eventually(() => consoleRequests().length >= before + 16);
    const requests = consoleRequests().slice(before);
    // A sign-in goes out together with the request that needed it, and is paid for afterwards.
    expect(requests.length).toBeLessThanOrEqual(2 + ((Date.now() - startedAt) / 60_000) * 240);
    expect(Object.keys(countBy(requests, ({ route }) => route)).sort()).toEqual([
      "listDevices",
      "listHosts",
      "listServices",
      "token",
    ]);
  });

  test("a status keeps its time when the API restarts", async () => {
    await api.restart();
    const { health } = await healthy("shop/web");
    await eventually(
      async () =>
        (await admin.history.timeline.query({ namespace: "shop", name: "web" })).spans.at(-1)?.status ===
        "Healthy",
    );
    await api.restart();
    expect((await healthy("shop/web")).health.since).toBe(health.since);
  });
});

describeStatus(cluster);
describeTakeover(cluster);

test("drift and an upgrade's progress", async () => {
  await cluster.operator.stop();
  const stamp = (value: string | null) => ({
    metadata: { annotations: { "tailscale.com/operator-last-version": value } },
  });
  await cluster.patch(statefulSets, "tailscale/edge", stamp("1.2.2"));
  await cluster.patch(statefulSets, "tailscale/edge-staging", stamp(null));
  await eventually(async () =>
    expect(await admin.proxies.versions.query()).toMatchObject({
      proxies: { current: 2, drifted: 1, absent: 1 },
      summary: expect.stringContaining("has synced 2 of 4 proxies"),
    }),
  );

  await api.restart({ HEALTH_GRACE_SECONDS: "120" });
  await allServe();
  const startedAt = new Date().toISOString();
  const release = node.holdTermination("tailscale/edge-1");
  await cluster.operator.start({ OPERATOR_VERSION: "1.2.4", PROXY_IMAGE: "tailscale/tailscale:v9" });
  await verdict("shop/web", "Progressing/RollingOut", { serving: true });
  await eventually(async () =>
    expect(await admin.proxies.versions.query()).toMatchObject({
      proxies: { current: 4 },
      pods: { upToDate: 3, desired: 5 },
    }),
  );
  release();
  await eventually(async () =>
    expect(await admin.proxies.versions.query()).toMatchObject({
      summary: "Operator 1.2.4 has synced all 4 proxies.",
      images: [{ value: "tailscale/tailscale:v9", count: 5 }],
    }),
  );
  await allServe();
  const { spans } = await admin.history.timeline.query({ namespace: "shop", name: "web" });
  const during = spans.filter(({ from }) => from > startedAt);
  expect(during.map(({ status }) => status)).toContain("Progressing");
  expect(during.filter(({ status }) => status === "Down" || status === "Degraded")).toEqual([]);
});

describePreview(cluster);

test("nothing is Healthy while the API server is away", async () => {
  await Promise.all([admin.overview.get.query({}), detailOf("shop/web")]);
  await cluster.controlPlane.stopApiServer();
  await verdict("shop/web", "Unknown/ClusterUnreadable", { serving: null });
  await eventually(async () =>
    expect(await admin.overview.get.query({})).toMatchObject({
      counts: { Healthy: 0, Down: 0 },
      notices: [{ reason: "ClusterUnreadable" }],
    }),
  );
  await cluster.controlPlane.startApiServer();
  await allServe();
});

describe("beside the official operator", () => {
  test("its settings and ID come from its Deployment and state Secret", async () => {
    await cluster.operator.stop();
    for (const { metadata } of await cluster.list(configMaps, "tailscale")) {
      if (metadata.name.startsWith("taildeck-"))
        await cluster.delete(configMaps, `tailscale/${metadata.name}`);
    }
    await eventually(async () => expect(await noticeReasons()).toEqual(["null OperatorNotFound"]));

    const official = workload("tailscale/operator", {
      replicas: 0,
      image: "tailscale/k8s-operator:v1.102.3",
    });
    Object.assign(official.spec.template.spec?.containers[0] ?? {}, {
      env: [
        { name: "OPERATOR_SECRET", value: "operator-state" },
        { name: "OPERATOR_LOGIN_SERVER", value: cluster.tailnets.url },
        { name: "PROXY_IMAGE", value: "tailscale/tailscale:stable" },
      ],
    });
    const profile = JSON.stringify({
      Config: { NodeID: operatorId, PrivateNodeKey: `privkey:${secretMark}` },
    });
    await cluster.create(
      official,
      secret("tailscale/operator-state", { "_current-profile": "profile-1a2b", "profile-1a2b": profile }),
    );
    const operator = {
      flavor: "official",
      id: operatorId,
      version: "v1.102.3",
      proxyImage: "tailscale/tailscale:stable",
    };
    await eventually(async () =>
      expect(await admin.overview.get.query({})).toMatchObject({ operator, notices: [] }),
    );
    expect((await admin.proxies.versions.query()).summary).toContain("The official operator does not record");
  });

  test("health needs no ledger, and a duplicate freezes both sides", async () => {
    await healthy("shop/web");
    await verdict("bank/ledger", "Degraded/DuplicateHostname", { serving: true });
    await cluster.delete(services, "shop/copy");
    await healthy("bank/ledger");
  });

  test("a missing CRD gets a notice unless its kind is optional, and the rest still shows", async () => {
    await cluster.kubectl(
      "patch",
      "tailnet",
      "staging",
      "--type=merge",
      '--patch={"metadata":{"finalizers":null}}',
    );
    for (const plural of ["tailnets", "peerrelays", "proxygrouppolicies", "recorders"]) {
      await cluster.delete(customResourceDefinitions, `${plural}.tailscale.com`);
      await cluster.gone(customResourceDefinitions, `${plural}.tailscale.com`);
    }
    await api.restart();
    await healthy("shop/web");
    expect((await admin.overview.notices.query()).notices).toMatchObject([
      { reason: "CrdMissing", tailnet: null, message: expect.stringContaining("no CRD for tailnets, so") },
    ]);
    const { stdout } = await shell(cluster, "taildeck status --namespace shop -o json");
    expect(JSON.parse(stdout)).toMatchObject({
      items: expect.arrayContaining([expect.objectContaining({ kind: "Service", name: "web" })]),
      notices: [{ reason: "CrdMissing", message: expect.stringContaining("no CRD for tailnets, so") }],
    });
  });
});
