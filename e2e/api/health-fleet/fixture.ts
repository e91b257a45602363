// These tests check one fixed set of Services, as the API and the manual's commands show it. They assert exact
// lists and counts, so a file that changes the set puts it back with `restoreAfterwards`.

import { afterAll, expect } from "vitest";
import {
  egressService,
  haService,
  loadBalancer,
  proxyGroup,
  withHostname,
  workload,
} from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { currentSuite } from "../../support/scope.ts";
import { useCluster } from "../../support/vitest.ts";
import { useApi } from "../support/api.ts";
import { briskPolling, diagnose } from "../support/health.ts";
import { binding } from "../support/rbac.ts";

const suite = currentSuite();
export const cluster = await useCluster(
  {
    operator: { OPERATOR_VERSION: "1.2.3" },
    users: { alice: [], nobody: [], pipeline: [], root: ["system:masters"] },
  },
  suite,
);
export const { tailnet, node } = cluster;
export const { operatorId } = cluster.installation;
export const { tailnet: staging } = await cluster.addTailnet("staging", { federated: true });
export const api = await useApi(
  cluster,
  {
    ...briskPolling,
    CLUSTERS: JSON.stringify({ nEurope: { name: "eu-west", consoleUrl: "https://taildeck.eu.example.com" } }),
  },
  suite,
);
export const { annotate, event } = observe(cluster);
export const { detailOf, verdict, healthy } = diagnose(api);
export const admin = api.as("admin");

export const ownedBy = (...ids: string[]) => ({
  "tailscale.com/owner-references": JSON.stringify({ ownerRefs: ids.map((operatorID) => ({ operatorID })) }),
});
export const noticeReasons = async () =>
  (await admin.overview.notices.query()).notices.map(({ tailnet, reason }) => `${tailnet} ${reason}`);
export const consoleRequests = (of = tailnet) =>
  of.requests.filter(({ userAgent }) => userAgent === "taildeck-console");

export const deprecatedTargetKey = "tailscale.com/ts-tailnet-target-ip";
export const [mainframe = ""] = tailnet.addDevice({ hostname: "mainframe" }).addresses;
tailnet.addService({ name: "svc:storefront", annotations: ownedBy("nEurope", "nAsia"), tags: ["tag:k8s"] });
await cluster.create(
  proxyGroup("edge"),
  proxyGroup("edge-staging", { tailnet: "staging", replicas: 1 }),
  ...["shop/web", "shop/admin", "shop/copy", "bank/ledger", "bank/preview"].map((key) => workload(key)),
  haService("shop/web", "edge", withHostname("storefront")),
  loadBalancer("shop/admin"),
  haService("bank/ledger", "edge", withHostname("books")),
  haService("bank/preview", "edge-staging"),
  haService("bank/empty", "edge"),
  egressService("bank/mainframe", { [deprecatedTargetKey]: mainframe }),
  binding("taildeck-viewer", "alice", "shop"),
);
export const serving = ["bank/ledger", "bank/mainframe", "bank/preview", "shop/admin", "shop/web"];
export const allServe = () => Promise.all(serving.map(healthy));

/** It asks for the hostname of `bank/ledger`, and is refused provided that it comes second. */
export const duplicate = haService("shop/copy", "edge", withHostname("books"));

/** Waits until the API shows exactly what this file has set up. */
async function untilAsBuilt() {
  await allServe();
  await verdict("shop/copy", "Down/DuplicateHostname");
  await verdict("bank/empty", "Down/NoReadyEndpoints");
  await eventually(async () => {
    expect(await admin.overview.get.query({})).toMatchObject({
      counts: { Healthy: 5, Down: 2, Degraded: 0, Progressing: 0, Unknown: 0 },
      tailnets: [{ health: { status: "Healthy" } }, { health: { status: "Healthy" } }],
      deprecatedUses: 1,
      notices: [],
    });
    expect(await admin.proxies.versions.query()).toMatchObject({
      summary: "Operator 1.2.3 has synced all 4 proxies.",
      pods: { upToDate: 5, desired: 5 },
    });
  });
}

/** Runs `undo` after the file's last test, and waits until the API shows the original state again. */
export function restoreAfterwards(undo: () => Promise<unknown>) {
  afterAll(async () => {
    await undo();
    await untilAsBuilt();
  });
}

/** The Deployment of an official operator that runs no Pod. `container` adds to its one container. */
export function officialDeployment(env: Record<string, string>, container: object = {}) {
  const deployment = workload("tailscale/operator", {
    replicas: 0,
    image: "tailscale/k8s-operator:v1.102.3",
  });
  const settings = { OPERATOR_LOGIN_SERVER: cluster.tailnets.url, ...env };
  Object.assign(deployment.spec.template.spec.containers[0], {
    env: Object.entries(settings).map(([name, value]) => ({ name, value })),
    ...container,
  });
  return deployment;
}

await allServe();
await cluster.create(duplicate);
await cluster.untilAllowed("alice", "--namespace=shop", "list", "services");
await untilAsBuilt();
