import { connectors } from "@taildeck/reconcile/internal/crds/connector";
import { describe, expect, test } from "vitest";
import { connector } from "../../support/builders.ts";
import { saying, verdictWaiter } from "../support/health.ts";
import { admin, api, cluster, node, overviewFor, tailnet } from "./fixture.ts";

describe.concurrent("a Connector", () => {
  const router = (...advertiseRoutes) => ({ subnetRouter: { advertiseRoutes } });
  const judged = verdictWaiter((name) => admin.connectors.get.query({ name }));

  test("the sample, an invalid edit and a crash", async () => {
    await cluster.applyExample("connector.yaml");
    const { proxy } = await judged("office", "Healthy/Healthy", {
      roles: ["subnet-router"],
      routes: [{ cidr: "10.40.0.0/14", state: "approved", carriers: 2 }],
    });
    expect(await admin.proxies.get.query({ name: proxy })).toMatchObject({
      tailnet: "(default)",
      health: { status: "Healthy" },
    });
    await cluster.patch(connectors, "office", { spec: router("10.40.0.1/14") });
    await judged("office", "Degraded/InvalidConnector", { serving: true, applied: false });
    await cluster.patch(connectors, "office", { spec: router("10.40.0.0/14") });
    node.crash(`tailscale/${proxy}-1`);
    await judged("office", "Degraded/ReplicaCrashing", { replicas: { ready: 1, desired: 2 } });
  });

  test("routes that await approval show on the overview, to those who may list Connectors", async () => {
    const routes = ["172.20.0.0/16", "172.21.0.0/16"];
    for (const route of routes) tailnet.unapprovedRoutes.add(route);
    await cluster.create(connector("waiting", router(...routes)));
    await judged("waiting", "Down/RoutesNotApproved", { serving: false });
    const brokenFor = async (who) => (await overviewFor(who)).brokenConnectors.map(({ name }) => name);
    expect(await brokenFor("viewer")).toContain("waiting");
    expect(await brokenFor("stranger")).toEqual([]);
    for (const path of ["/connectors", "/connectors/waiting"])
      expect((await api.rest("stranger", "GET", path)).status).toBe(403);

    tailnet.unapprovedRoutes.delete(routes[0]);
    await judged("waiting", "Degraded/RoutesNotApproved", saying(routes[1]));
    tailnet.unapprovedRoutes.delete(routes[1]);
    await judged("waiting", "Healthy/Healthy");
  });

  test("routes that may not be read leave the rest of the tailnet alone", async () => {
    const { tailnet: strict } = await cluster.addTailnet("strict");
    const mend = strict.fail({ route: "listDevices", pathIncludes: "fields=all", status: 403 });
    await cluster.create(
      connector("exit", { tailnet: "strict", exitNode: true }),
      connector("apps", { tailnet: "strict", appConnector: {} }),
    );
    await judged("exit", "Unknown/TailnetScopeMissing", { pods: [{ health: { status: "Healthy" } }] });
    await judged("apps", "Healthy/Healthy");
    expect((await admin.tailnets.get.query({ name: "strict" })).health.status).toBe("Healthy");
    mend();
    await judged("exit", "Healthy/Healthy");
  });
});
