import { binding } from "../../api/support/rbac.ts";
import {
  connector,
  egressService,
  haService,
  loadBalancer,
  peerRelay,
  proxyClass,
  proxyGroup,
  proxyGroupPolicy,
  recorder,
  workload,
} from "../../support/builders.ts";
import type { Cluster } from "../../support/cluster.ts";

export const markup = '<img src="x" onerror="document.title=1"><b>bold</b>';

const priorityClass = {
  apiVersion: "scheduling.k8s.io/v1",
  kind: "PriorityClass",
  metadata: { name: "tailnet-high" },
  value: 1000,
};

/** Creates the objects that the tests share. Each test leaves them as they were, or changes only what no other test reads. */
export async function createSharedObjects(cluster: Cluster): Promise<void> {
  cluster.tailnet.addDevice({ hostname: "mainframe", addresses: ["100.81.14.7"] });
  cluster.tailnet.addService({ name: "svc:nas", comment: markup });
  cluster.tailnet.addService({
    name: "svc:retired",
    annotations: {
      "tailscale.com/owner-references": JSON.stringify({
        ownerRefs: [{ operatorID: cluster.installation.operatorId }],
      }),
    },
  });
  await cluster.addTailnet("staging");
  await cluster.create(
    priorityClass,
    proxyClass("standard", { statefulSet: { pod: { labels: { tier: "standard" } } } }),
    proxyGroup("edge"),
    proxyGroup("preview", { tailnet: "staging", replicas: 1 }),
    ...["shop/web", "shop/cart", "payroll/ledger", "qa/web"].map((key) => workload(key)),
    workload("shop/search", { image: "example.com/search:never-ready" }),
    ...["shop/web", "shop/cart", "shop/search"].map((key) => haService(key, "edge")),
    haService("qa/web", "preview"),
    loadBalancer("payroll/ledger", { labels: { "tailscale.com/proxy-class": "standard" } }),
    egressService("payroll/mainframe", { "tailscale.com/ts-tailnet-target-ip": "100.81.14.7" }),
    connector("office", { subnetRouter: { advertiseRoutes: ["10.40.0.0/14"] } }),
    peerRelay("frankfurt"),
    recorder("sessions"),
    proxyGroupPolicy("qa/previews", { ingress: ["preview"] }),
    binding("taildeck-viewer", "alice", "shop"),
  );
}
