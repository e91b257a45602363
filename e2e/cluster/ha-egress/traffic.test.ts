import { proxyClasses, proxyGroups } from "@taildeck/reconcile/crds";
import {
  configMaps,
  endpointSlices,
  pods,
  secrets,
  services,
  statefulSets,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { conditionOf, textOf, toBase64 } from "@taildeck/reconcile/kubernetes";
import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { loadBalancer, proxyClass, workload } from "../../support/builders.ts";
import { refuseUpdates } from "../../support/conflicts.ts";
import { haEgress } from "../../support/egress.ts";
import { eventually } from "../../support/eventually.ts";
import {
  aliasOf,
  annotate,
  cluster,
  clusterIpServiceOf,
  condition,
  configured,
  egressGroup,
  entriesOf,
  event,
  leadsTo,
  node,
  onGroup,
  podUidsOf,
  readyGroup,
  routed,
  routing,
  slicesOf,
  tailnet,
} from "./fixture.ts";

const podPortOf = (clusterIpService) => clusterIpService.spec.ports[0].targetPort;

describe.concurrent("carrying traffic", () => {
  test("the sample gets a ClusterIP Service, an entry, a slice for each family and three conditions", async () => {
    const warehouse = tailnet.addDevice({ hostname: "warehouse" });
    await cluster.applyExample("ha-egress.yaml");
    const key = "default/orders-db";
    await routing(key);
    const stored = await configured(key);
    const clusterIpService = await clusterIpServiceOf(key);
    const { name, labels } = clusterIpService.metadata;
    const podPort = podPortOf(clusterIpService);

    expect(name).toMatch(/^ts-orders-db-\w{5}$/);
    expect(labels).toEqual({
      "tailscale.com/managed": "true",
      "tailscale.com/parent-resource": "orders-db",
      "tailscale.com/parent-resource-ns": "default",
      "tailscale.com/parent-resource-type": "svc",
      "tailscale.com/proxy-group": "egress",
      "tailscale.com/svc-type": "egress",
    });
    expect(clusterIpService.spec).toMatchObject({
      ipFamilyPolicy: "PreferDualStack",
      ipFamilies: ["IPv6", "IPv4"],
    });
    expect(clusterIpService.spec.ports).toEqual([
      { name: "postgres", protocol: "TCP", port: 5432, targetPort: podPort },
      { name: "tailscale-health-check", protocol: "TCP", port: 9002, targetPort: 9002 },
    ]);
    expect((await entriesOf("egress"))["default-orders-db"]).toEqual({
      healthCheckEndpoint: `http://${aliasOf(clusterIpService)}:9002/healthz`,
      tailnetTarget: { ip: "", fqdn: warehouse.name },
      ports: [{ protocol: "TCP", matchPort: podPort, targetPort: 5432 }],
    });

    const replicas = await cluster.list(pods, "tailscale", "tailscale.com/parent-resource=egress");
    const slice = (addressType, index) => ({
      metadata: {
        name: `${name}-${addressType.toLowerCase()}`,
        labels: { ...labels, "kubernetes.io/service-name": name },
      },
      addressType,
      ports: [
        { name: "postgres", port: podPort },
        { name: "tailscale-health-check", port: 9002 },
      ],
      endpoints: replicas.map(({ metadata, status }) => ({
        addresses: [status.podIPs[index].ip],
        hostname: metadata.uid,
        conditions: { ready: true, serving: true, terminating: false },
      })),
    });
    expect(await slicesOf(key)).toMatchObject([slice("IPv4", 1), slice("IPv6", 0)]);
    expect([stored.spec.externalName, stored.metadata.finalizers]).toEqual([
      aliasOf(clusterIpService),
      ["tailscale.com/finalizer"],
    ]);
    expect(stored.status.conditions.map(({ status }) => status)).toEqual(["True", "True", "True"]);
  });

  test("twenty Services at once get ports of their own, and settle after crashes and conflicting writes", async () => {
    await egressGroup("busy", { replicas: 3 });
    const keys = range(20).map((index) => `busy/busy-${index}`);
    const ports = range(10).map((index) => ({ name: `p${index}`, port: 8000 + index }));
    await Promise.all(keys.map((key) => cluster.create(haEgress(key, "busy", undefined, ports))));
    await Promise.all(keys.map((key) => routing(key)));
    const mark = cluster.mark();
    const [{ metadata }] = await slicesOf(keys[0]);
    const lift = await refuseUpdates(cluster, endpointSlices, `tailscale/${metadata.name}`, {
      prefix: "ts-busy-",
    });
    const writes = () => cluster.writesSince(mark).kube;
    for (const ordinal of range(3)) {
      const before = writes().length;
      node.crash(`tailscale/busy-${ordinal}`);
      await eventually(() =>
        writes()
          .slice(before)
          .some(({ name, status }) => name?.startsWith("ts-busy-") && status === 409),
      );
      await condition(pods, `tailscale/busy-${ordinal}`, "Ready", { status: "False" });
      if (ordinal < 2) node.recover(`tailscale/busy-${ordinal}`);
    }
    lift();
    await Promise.all(keys.map((key) => leadsTo(key, "busy-0", "busy-1")));
    node.recover("tailscale/busy-2");
    for (const key of keys) {
      await routing(key);
      expect((await configured(key)).spec.externalName).toBe(aliasOf(await clusterIpServiceOf(key)));
    }
    const rules = Object.values(await entriesOf("busy")).flatMap((entry) => entry.ports);
    expect(new Set(rules.map(({ matchPort }) => matchPort)).size).toBe(200);
  });

  test("a Pod leaves the slices when it crashes or starts to stop, even for an invalid Service", async () => {
    await egressGroup("drain");
    await routed("drain/db", "drain");
    node.crash("tailscale/drain-1");
    await leadsTo("drain/db", "drain-0");
    await routing("drain/db", "PartiallyReadyToRouteTraffic");
    node.recover("tailscale/drain-1");

    const before = await entriesOf("drain");
    await annotate("drain/db", { "tailscale.com/tailnet-ip": "100.64.0" });
    await condition(services, "drain/db", "TailscaleEgressSvcValid", { status: "False" });
    const finish = node.holdTermination("tailscale/drain-0");
    await cluster.delete(pods, "tailscale/drain-0");
    await leadsTo("drain/db", "drain-1");
    finish();
    await leadsTo("drain/db", "drain-0", "drain-1");
    expect(await entriesOf("drain")).toEqual(before);
  });

  test("an edit keeps the old port serving until a replica has the new rules", async () => {
    await egressGroup("edit");
    const clusterIpService = await routed("edit/db", "edit", undefined, [{ port: 80 }]);
    const podUids = await podUidsOf("edit");
    node.freeze("tailscale/edit-0");
    node.freeze("tailscale/edit-1");
    await cluster.patch(services, "edit/db", {
      metadata: { annotations: { "tailscale.com/tailnet-ip": "100.64.0.10" } },
      spec: {
        ports: [
          { name: "metrics", port: 9002 },
          { name: "http", port: 80 },
        ],
      },
    });
    await routing("edit/db", "RoutingPreviousConfig");
    await eventually(async () => {
      const [slice] = await leadsTo("edit/db", "edit-0", "edit-1");
      expect(slice.ports).toMatchObject([
        { name: "http", port: podPortOf(clusterIpService) },
        { port: 9002 },
      ]);
    });

    node.thaw("tailscale/edit-1");
    const [slice] = await leadsTo("edit/db", "edit-1");
    expect(slice.ports.map(({ name }) => name)).toEqual(["http", "metrics", "tailscale-health-check"]);
    node.thaw("tailscale/edit-0");
    await routing("edit/db");
    expect((await entriesOf("edit"))["edit-db"]).toMatchObject({
      healthCheckEndpoint: expect.stringContaining(":9003/"),
      tailnetTarget: { ip: "100.64.0.10" },
    });
    expect(await podUidsOf("edit")).toEqual(podUids);
  });

  test("a name that does not resolve is not Ready, and is looked up again once the tailnet has it", async () => {
    await egressGroup("lookup", { replicas: 1 });
    const name = `late.${tailnet.dnsSuffix}`;
    await cluster.create(haEgress("lookup/db", "lookup", name));
    await event(await routing("lookup/db", "TargetNotResolved"), "TargetNotResolved", name);
    await leadsTo("lookup/db");
    tailnet.addDevice({ hostname: "late" });
    await routing("lookup/db");
  });

  test("the name of a Tailscale Service is looked up again once that gets its first host", async () => {
    await egressGroup("hostless", { replicas: 1 });
    const host = tailnet.addDevice({ hostname: "first-host", tags: ["tag:k8s"] });
    tailnet.addService({ name: "svc:hostless" });
    await cluster.create(haEgress("lookup/svc", "hostless", `hostless.${tailnet.dnsSuffix}`));
    await routing("lookup/svc", "TargetNotResolved");
    await eventually(async () =>
      expect((await cluster.get(configMaps, "tailscale/hostless-egress-config")).binaryData).toHaveProperty(
        "taildeck-resolve-again",
      ),
    );
    // Two polls later, the proxy has long since tried in vain once more.
    const polls = () => tailnet.requests.filter(({ path }) => path.endsWith("svc:hostless/devices")).length;
    const before = polls();
    await eventually(() => polls() >= before + 2);
    host.advertisedServices.add("svc:hostless");
    await routing("lookup/svc");
  });

  test("a name is looked up again when its standalone proxy moves onto an ingress group, and when it moves back", async () => {
    await Promise.all([egressGroup("following", { replicas: 1 }), readyGroup("landing", { replicas: 1 })]);
    await cluster.create(workload("moving/db"), loadBalancer("moving/db"));
    await condition(services, "moving/db", "TailscaleProxyRunning");
    await routed("moving/client", "following", `moving-db.${tailnet.dnsSuffix}`);
    const forwardsTo = (addresses) =>
      eventually(async () => {
        const { data } = await cluster.get(secrets, "tailscale/following-0");
        expect(
          JSON.parse(textOf(data, "egress-services")).services["moving-client"].tailnetTargetIPs,
        ).toEqual(addresses());
      });

    await annotate("moving/db", onGroup("landing"));
    await forwardsTo(() => tailnet.serviceNamed("svc:moving-db").addrs);
    await annotate("moving/db", onGroup(null));
    await forwardsTo(() => tailnet.deviceNamed("moving-db").addresses);
    await routing("moving/client");
  });

  test("Services whose keys collide, and one with the longest names, each get an entry", async () => {
    const long = `${"n".repeat(63)}/${"s".repeat(63)}`;
    await routed("a-b/c", "egress", "100.64.0.1");
    await Promise.all([routed("a/b-c", "egress", "100.64.0.2"), routed(long, "egress")]);
    await cluster.delete(services, "a/b-c");
    await cluster.gone(services, "a/b-c");
    expect((await entriesOf("egress"))["a-b-c"].tailnetTarget.ip).toBe("100.64.0.1");
  });

  test("a lost or edited slice, entry or ClusterIP Service comes back", async () => {
    await egressGroup("drift", { replicas: 1 });
    const clusterIpService = await routed("drift/db", "drift");
    const entries = await entriesOf("drift");
    await cluster.delete(endpointSlices, `tailscale/${clusterIpService.metadata.name}-ipv4`);
    await eventually(async () => expect(await leadsTo("drift/db", "drift-0")).toHaveLength(2));

    await cluster.patch(configMaps, "tailscale/drift-egress-config", {
      binaryData: { "egress-services": toBase64("{") },
    });
    await eventually(async () => expect(await entriesOf("drift")).toEqual(entries));

    await cluster.patch(services, `tailscale/${clusterIpService.metadata.name}`, {
      spec: { type: "NodePort", selector: { app: "other" } },
    });
    await eventually(async () =>
      expect((await clusterIpServiceOf("drift/db")).spec).toEqual(clusterIpService.spec),
    );

    await cluster.delete(services, `tailscale/${clusterIpService.metadata.name}`);
    await eventually(async () =>
      expect((await clusterIpServiceOf("drift/db")).spec.ports).toEqual(clusterIpService.spec.ports),
    );
    await leadsTo("drift/db", "drift-0");
  });

  test("a readiness gate opens only once the Pod is in every slice", async () => {
    // Nothing listens at simulated addresses, so the health checks are off here and tested on their own.
    const env = [{ name: "TS_ENABLE_HEALTH_CHECK", value: "false" }];
    await cluster.create(proxyClass("gated", { statefulSet: { pod: { tailscaleContainer: { env } } } }));
    await egressGroup("gated", { replicas: 1, proxyClass: "gated" });
    await routed("gated/db", "gated");
    // Without its class the operator leaves the template alone, as it would a gate that a webhook adds to Pods.
    await cluster.delete(proxyClasses, "gated");
    await condition(proxyGroups, "gated", "ProxyGroupReady", { status: "False" });
    const readinessGates = [{ conditionType: "tailscale.com/egress-services" }];
    node.freeze("tailscale/gated-0");
    await cluster.patch(statefulSets, "tailscale/gated", {
      spec: { template: { spec: { readinessGates } } },
    });
    await condition(pods, "tailscale/gated-0", "Ready", { reason: "ReadinessGatesNotReady" });
    await routing("gated/db", "ClusterResourcesNotReady");
    expect(
      conditionOf(await cluster.get(pods, "tailscale/gated-0"), "tailscale.com/egress-services"),
    ).toBeUndefined();

    node.thaw("tailscale/gated-0");
    await condition(pods, "tailscale/gated-0", "Ready");
    await leadsTo("gated/db", "gated-0");
  });
});
