import { egressService, haService, loadBalancer, proxyGroup, workload } from "../../support/builders.ts";
import { observe } from "../../support/operator.ts";
import { useCluster } from "../../support/vitest.ts";
import { useApi } from "../support/api.ts";
import { briskPolling, diagnose } from "../support/health.ts";
import { binding } from "../support/rbac.ts";

export const cluster = await useCluster({
  operator: { OPERATOR_VERSION: "1.2.3" },
  users: { alice: [], nobody: [], pipeline: [], root: ["system:masters"] },
});
export const { tailnet, node } = cluster;
export const { operatorId } = cluster.installation;
export const { tailnet: staging } = await cluster.addTailnet("staging", { federated: true });
export const api = await useApi(cluster, {
  ...briskPolling,
  CLUSTERS: JSON.stringify({ nEurope: { name: "eu-west", consoleUrl: "https://taildeck.eu.example.com" } }),
});
export const { event } = observe(cluster);
export const { detailOf, verdict, healthy } = diagnose(api);
export const admin = api.as("admin");

const named = (hostname: string) => ({ annotations: { "tailscale.com/hostname": hostname } });
export const ownedBy = (...ids: string[]) => ({
  "tailscale.com/owner-references": JSON.stringify({ ownerRefs: ids.map((operatorID) => ({ operatorID })) }),
});
export const noticeReasons = async () =>
  (await admin.overview.notices.query()).notices.map(({ tailnet, reason }) => `${tailnet} ${reason}`);
export const consoleRequests = (of = tailnet) =>
  of.requests.filter(({ userAgent }) => userAgent === "taildeck-console");

export const [mainframe = ""] = tailnet.addDevice({ hostname: "mainframe" }).addresses;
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
export const serving = ["bank/ledger", "bank/mainframe", "bank/preview", "shop/admin", "shop/web"];
export const allServe = () => Promise.all(serving.map(healthy));
await allServe();
export const [copy] = await cluster.create(haService("shop/copy", "edge", named("books")));
await verdict("shop/copy", "Down/DuplicateHostname");
await verdict("bank/empty", "Down/NoReadyEndpoints");
