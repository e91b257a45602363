import { Annotation, ConditionType } from "@taildeck/reconcile/common";
import { deployments, namespaces, pods, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { haService, proxyGroup, service, withHostname, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { saying } from "../support/health.ts";
import {
  annotate,
  api,
  cluster,
  condition,
  containing,
  event,
  fails,
  healthy,
  publish,
  tailnet,
  verdict,
} from "./fixture.ts";

test("a serving Service shows its whole path and its addresses", async () => {
  const detail = await publish("shop/web");
  expect(detail.path.map(({ kind, name, status }) => `${kind} ${name} ${status}`)).toEqual([
    "tailnet (default) Healthy",
    "tailscaleService svc:shop-web Healthy",
    "replica edge-0 Healthy",
    "replica edge-1 Healthy",
    "service web Healthy",
    "endpoints Endpoints Healthy",
  ]);
  expect(detail).toMatchObject({
    mode: "ha-service",
    tailnet: "(default)",
    dnsName: `shop-web.${tailnet.dnsSuffix}`,
    addresses: tailnet.serviceNamed("svc:shop-web").addrs,
    replicas: { ready: 2, desired: 2 },
    tailscaleService: { name: "svc:shop-web", tags: ["tag:k8s"] },
  });
});

describe.concurrent("faults of one Service", () => {
  test("not selected", async () => {
    const annotations = { "tailscale.com/proxy-group": "edge" };
    await cluster.create(
      service("select/plain"),
      service("select/unexposed", { annotations }),
      service("select/capital", { annotations: { "tailscale.com/expose": "True" } }),
      service("select/headless", {
        annotations: { ...annotations, "tailscale.com/expose": "true" },
        spec: { clusterIP: "None" },
      }),
    );
    await fails("select/unexposed", "Down/NotSelected", ["service"], saying("does not ask to be exposed"));
    await fails("select/capital", "Down/NotSelected", ["service"], saying('"True"'));
    await fails("select/headless", "Down/NotSelected", ["service"], saying("headless"));
    expect((await api.as("admin").services.list.query({ namespace: "select" })).total).toBe(3);
  });

  test("a headless Service, and a misspelt annotation", async () => {
    const annotations = { "tailscale.com/expose": "true" };
    await cluster.create(
      service("odd-ones/headless", { annotations, spec: { clusterIP: "None" } }),
      workload("odd-ones/typo"),
      service("odd-ones/typo", { annotations: { ...annotations, "tailscale.com/proxyclass": "sized" } }),
    );
    await verdict("odd-ones/headless", "Down/InvalidService", saying("headless Services are not supported"));
    await verdict("odd-ones/typo", "Healthy/Healthy", {
      warnings: [{ message: containing("tailscale.com/proxyclass") }],
    });
  });

  test("a group that is missing, then of the wrong type", async () => {
    await cluster.create(workload("group/web"), haService("group/web", "outbound"));
    await fails("group/web", "Down/ProxyGroupNotFound", ["outbound"], { tailnet: null, serving: false });
    await cluster.create(proxyGroup("outbound", { type: "egress", replicas: 1 }));
    await fails("group/web", "Down/ProxyGroupWrongType", ["outbound"]);
  });

  test("an invalid Service is Down, but an invalid edit of a serving one is Degraded", async () => {
    await cluster.create(workload("invalid/new"), haService("invalid/new", "edge", withHostname("no_good")));
    await fails("invalid/new", "Down/InvalidService", ["service"], saying("no_good"));

    await publish("invalid/old");
    await annotate("invalid/old", { "tailscale.com/hostname": "no_better" });
    const dnsName = `invalid-old.${tailnet.dnsSuffix}`;
    await fails("invalid/old", "Degraded/InvalidService", ["service"], {
      serving: true,
      applied: false,
      dnsName,
    });
    await annotate("invalid/old", { "tailscale.com/hostname": null, "tailscale.com/proxy-group": "typo" });
    await fails("invalid/old", "Degraded/ProxyGroupNotFound", ["typo"], {
      serving: true,
      tailnet: "(default)",
    });
    await annotate("invalid/old", { "tailscale.com/proxy-group": "edge" });
    await healthy("invalid/old");
  });

  test("a duplicate is refused, and takes the name once the incumbent goes", async () => {
    await publish("twins/first", "edge", withHostname("twin"));
    await cluster.create(workload("twins/second"), haService("twins/second", "edge", withHostname("Twin")));
    await fails("twins/second", "Down/DuplicateHostname", ["service"], {
      conflictsWith: { name: "first" },
      addresses: [],
    });
    await healthy("twins/first");
    await cluster.delete(services, "twins/first");
    await healthy("twins/second");
  });

  test("a name that no operator made", async () => {
    tailnet.addService({ name: "svc:taken-web" });
    await cluster.create(workload("taken/web"), haService("taken/web", "edge"));
    await fails("taken/web", "Down/NameTaken", ["tailscaleService"], { addresses: [] });
  });

  test("control refuses a tag, or a name that a device has", async () => {
    const annotations = { "tailscale.com/tags": "tag:unowned" };
    await cluster.create(workload("refused/tag"), haService("refused/tag", "edge", { annotations }));
    await fails(
      "refused/tag",
      "Down/ControlRefused",
      ["tailscaleService"],
      saying("invalid or not permitted"),
    );

    tailnet.addDevice({ hostname: "refused-laptop" });
    await cluster.create(workload("refused/laptop"), haService("refused/laptop", "edge"));
    await fails(
      "refused/laptop",
      "Down/NameTaken",
      ["tailscaleService"],
      saying("the device refused-laptop."),
    );

    await publish("refused/edit");
    await annotate("refused/edit", annotations);
    await fails("refused/edit", "Degraded/ControlRefused", ["tailscaleService"], {
      serving: true,
      applied: false,
    });
  });

  test("no ready backend", async () => {
    await cluster.create(
      workload("backend/unready", { image: "example.com/never-ready" }),
      haService("backend/unready", "edge"),
    );
    await fails("backend/unready", "Down/NoReadyEndpoints", ["endpoints"], saying("1 Pod behind it"));

    await publish("backend/web");
    await cluster.patch(deployments, "backend/web", { spec: { replicas: 0 } });
    await fails("backend/web", "Down/NoReadyEndpoints", ["endpoints"], {
      ...saying("app=web"),
      applied: true,
    });
  });

  test("a target port that the Pod does not name, then a NetworkPolicy that selects the Pod", async () => {
    const backend = workload("ports/web");
    backend.spec.template.spec.containers[0].ports = [{ name: "web", containerPort: 8080 }];
    const leadingTo = (targetPort) => ({ spec: { ports: [{ port: 80, targetPort }] } });
    await cluster.create(backend, haService("ports/web", "edge", leadingTo("http")));
    await fails("ports/web", "Down/NoEndpointsForPort", ["endpoints"], {
      health: { message: containing('targetPort "http"'), fix: containing('"web"') },
    });

    await cluster.patch(services, "ports/web", leadingTo("web"));
    await cluster.create({
      apiVersion: "networking.k8s.io/v1",
      kind: "NetworkPolicy",
      metadata: { namespace: "ports", name: "guarded" },
      spec: {
        podSelector: { matchLabels: { guarded: "yes" } },
        ingress: [{ from: [{ namespaceSelector: { matchLabels: { "ports/trusted": "yes" } } }] }],
      },
    });
    await verdict("ports/web", "Healthy/Healthy", { warnings: [] });
    const [pod] = (await cluster.kube.list(pods, { namespace: "ports" })).items;
    await cluster.patch(pods, keyOf(pod.metadata), { metadata: { labels: { guarded: "yes" } } });
    await verdict("ports/web", "Healthy/Healthy", { warnings: [{ message: containing("ports/guarded") }] });
    await cluster.patch(namespaces, "tailscale", { metadata: { labels: { "ports/trusted": "yes" } } });
    await verdict("ports/web", "Healthy/Healthy", { warnings: [] });
  });

  test("a Tailscale Service that is deleted during a pause", async () => {
    await publish("deleted/web");
    await annotate("deleted/web", { [Annotation.paused]: "true" });
    const paused = await condition(services, "deleted/web", ConditionType.paused);
    tailnet.services.delete("svc:deleted-web");
    await fails("deleted/web", "Down/TailscaleServiceDeleted", ["tailscaleService"], {
      health: { fix: containing(Annotation.paused) },
    });
    await annotate("deleted/web", { [Annotation.paused]: null });
    await event(paused, "TailscaleServiceRecreated", "svc:deleted-web was deleted");
    await healthy("deleted/web");
  });

  test("hosts that await approval", async () => {
    tailnet.requireApproval("svc:approval-web");
    await cluster.create(workload("approval/web"), haService("approval/web", "edge"));
    const { health } = await fails("approval/web", "Down/HostNotApproved", ["edge-0", "edge-1"], {
      serving: false,
    });
    expect(health.fix).toContain('"svc:approval-web": ["tag:k8s"]');

    tailnet.approve("svc:approval-web", tailnet.deviceNamed("edge-0").nodeId);
    await fails("approval/web", "Degraded/HostNotApproved", ["edge-1"], {
      serving: true,
      replicas: { ready: 1 },
    });
    tailnet.approve("svc:approval-web", tailnet.deviceNamed("edge-1").nodeId);
    await healthy("approval/web");
  });

  test("clusters that disagree", async () => {
    await publish("shared/web");
    const ownerRefs = [{ operatorID: cluster.installation.operatorId }, { operatorID: "nOther" }];
    const annotations = { "tailscale.com/owner-references": JSON.stringify({ ownerRefs }) };
    tailnet.addService({ ...tailnet.serviceNamed("svc:shared-web"), annotations, tags: ["tag:theirs"] });
    await fails("shared/web", "Degraded/ClustersDisagree", ["tailscaleService"], {
      ...saying("tag:theirs"),
      serving: true,
      otherOwners: [{ operatorId: "nOther" }],
    });
  });

  test("stuck deleting", async () => {
    await publish("leaving/web");
    const mend = tailnet.fail({ route: "deleteService", pathIncludes: "svc:leaving-web" });
    await cluster.delete(services, "leaving/web");
    await fails("leaving/web", "Degraded/StuckDeleting", ["service"], saying("(500)"));
    mend();
    await eventually(async () => (await api.rest("admin", "GET", "/services/leaving/web")).status === 404);
  });
});
