import { statefulSets } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { eventually } from "../../support/eventually.ts";
import {
  admin,
  annotate,
  api,
  cluster,
  deprecatedTargetKey,
  detailOf,
  healthy,
  mainframe,
  operatorId,
  ownedBy,
  restoreAfterwards,
  serving,
  tailnet,
} from "./fixture.ts";

const keysOf = ({ items }: { items: { namespace: string; name: string }[] }) =>
  items.map(({ namespace, name }) => `${namespace}/${name}`);

restoreAfterwards(async () => {
  for (const name of ["svc:forgotten", "svc:abroad", "svc:by-hand"]) tailnet.deleteService(name);
  await annotate("bank/mainframe", { "tailscale.com/tailnet-ip": null, [deprecatedTargetKey]: mainframe });
});

describe("lists", () => {
  test.for([
    ["", ["bank/empty", "shop/copy", ...serving]],
    ["?tailnet=&namespace=&status=", ["bank/empty", "shop/copy", ...serving]],
    ["?tailnet=staging", ["bank/preview"]],
    ["?tailnet=(default)&namespace=bank&status=Healthy", ["bank/ledger", "bank/mainframe"]],
    ["?tailnet=default&namespace=bank&status=Healthy", ["bank/ledger", "bank/mainframe"]],
    ["?kind=Ingress", []],
    ["?q=svc:storefront", ["shop/web"]],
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

  test("a misspelt filter is refused", async () => {
    expect(await api.rest("admin", "GET", "/services?namespce=shop")).toMatchObject({
      status: 400,
      body: { message: expect.stringMatching(/^namespce: /) },
    });
  });

  test("the versions can be those of one tailnet", async () => {
    const podsOf = async (query: string) =>
      (await api.rest("admin", "GET", `/versions${query}`)).body.pods.desired;
    expect([await podsOf(""), await podsOf("?tailnet=staging")]).toEqual([5, 1]);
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
