import { proxyClasses, proxyGroups } from "@taildeck/reconcile/crds";
import {
  customResourceDefinitions,
  endpointSlices,
  services,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { serviceMonitors } from "@taildeck/reconcile/proxy";
import { describe, expect, test } from "vitest";
import {
  classKey,
  proxyClass,
  proxyGroup,
  service,
  serviceMonitorCrd,
  withPod,
} from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { envOf } from "../../support/operator.ts";
import { annotate, cluster, condition, edit, failing, inUse, statefulSetOf } from "./fixture.ts";

describe.concurrent("metrics and debugging", () => {
  const metricsOf = async (parent) => `tailscale/${(await statefulSetOf(parent)).metadata.name}-metrics`;

  test("the metrics sample has a Service that reaches its Pods, is repaired, and goes with the group", async () => {
    await cluster.applyExample("metrics.yaml");
    const key = "tailscale/monitored-metrics";
    await eventually(async () => {
      const slices = await cluster.list(
        endpointSlices,
        "tailscale",
        "kubernetes.io/service-name=monitored-metrics",
      );
      expect(slices).toMatchObject([{ ports: [{ name: "metrics", port: 9002 }], endpoints: [{}, {}] }]);
    });
    const { ports } = (await statefulSetOf("monitored")).spec.template.spec.containers[0];
    expect(ports.map(({ name }) => name)).toEqual(["metrics"]);
    await cluster.patch(services, key, { metadata: { labels: { ts_prom_job: "other" } } });
    await eventually(async () =>
      expect((await cluster.get(services, key)).metadata.labels.ts_prom_job).toBe("ts_proxygroup_monitored"),
    );
    await cluster.delete(proxyGroups, "monitored");
    await cluster.gone(services, key);
  });

  test.for([
    ["off", () => edit("off", { metrics: null })],
    ["classless", (key) => cluster.patch(services, key, { metadata: { labels: { [classKey]: "" } } })],
    ["deleted", (key) => cluster.delete(services, key)],
    ["hidden", (key) => annotate(key, { "tailscale.com/expose": null })],
    [
      "egress",
      (key) => annotate(key, { "tailscale.com/expose": null, "tailscale.com/tailnet-ip": "100.64.0.1" }),
    ],
  ])("a Service's metrics Service goes: %s", async ([name, change]) => {
    const options = { labels: { [classKey]: name }, annotations: { "tailscale.com/expose": "true" } };
    await cluster.create(
      proxyClass(name, { metrics: { enable: true } }),
      service(`scraped/${name}`, options),
    );
    const key = await metricsOf(`scraped/${name}`);
    await eventually(() => cluster.get(services, key));
    await change(`scraped/${name}`);
    await cluster.gone(services, key);
  });

  test("somebody else's Service is not taken for a metrics Service", async ({ onTestFinished }) => {
    // The operator would go on retrying this group, and so never come to rest.
    onTestFinished(() => cluster.remove(proxyGroups, "taken"));
    const [theirs] = await cluster.create(
      service("tailscale/taken-metrics"),
      proxyClass("taken", { metrics: { enable: true } }),
      proxyGroup("taken", { proxyClass: "taken", replicas: 0 }),
    );
    await failing("taken", "tailscale/taken-metrics already exists and belongs to something else");
    expect(await cluster.get(services, "tailscale/taken-metrics")).toEqual(theirs);
  });

  test("ServiceMonitors follow the class, and their CRD as it comes and goes", async () => {
    const parent = await inUse("watched", { metrics: { enable: true } });
    const key = await metricsOf(parent);
    const monitor = (serviceMonitor) => edit("watched", { metrics: { serviceMonitor } });
    const expectMonitor = (check) => eventually(async () => check(await cluster.get(serviceMonitors, key)));
    const invalid = () => condition(proxyClasses, "watched", "ProxyClassReady", { status: "False" });
    await monitor({ enable: true, labels: { release: "a" } });
    await invalid();

    await cluster.create(serviceMonitorCrd);
    const { uid, labels } = (await cluster.get(services, key)).metadata;
    await expectMonitor((found) =>
      expect(found).toMatchObject({
        metadata: { labels: { release: "a" }, ownerReferences: [{ kind: "Service", uid }] },
        spec: {
          endpoints: [{ port: "metrics" }],
          jobLabel: "ts_prom_job",
          selector: { matchLabels: labels },
        },
      }),
    );
    await monitor({ labels: null });
    await expectMonitor(({ metadata }) => expect(metadata.labels).toEqual(labels));

    await cluster.delete(customResourceDefinitions, serviceMonitorCrd.metadata.name);
    await invalid();
    await cluster.create(serviceMonitorCrd);
    await eventually(() => cluster.patch(serviceMonitors, key, { spec: { jobLabel: "other" } }));
    await expectMonitor(({ spec }) => expect(spec.jobLabel).toBe("ts_prom_job"));
    await monitor({ enable: false });
    await cluster.gone(serviceMonitors, key);
    expect((await cluster.get(services, key)).metadata.uid).toBe(uid);
  });

  test("the debug port opens on groups of both types, and only ingress gets staging certificates", async () => {
    const spec = {
      ...withPod({ tailscaleContainer: { debug: { enable: true } } }),
      useLetsEncryptStagingEnvironment: true,
    };
    await cluster.create(proxyClass("trial", spec));
    for (const [type, directory] of [
      ["ingress", "https://acme-staging-v02.api.letsencrypt.org/directory"],
      ["egress"],
    ]) {
      await cluster.create(proxyGroup(`trial-${type}`, { type, proxyClass: "trial", replicas: 0 }));
      const proxy = await statefulSetOf(`trial-${type}`);
      const env = Object.fromEntries(envOf(proxy));
      expect([env.TS_DEBUG_ADDR_PORT, env.TS_DEBUG_ACME_DIRECTORY_URL]).toEqual([
        "$(POD_IP):9001",
        directory,
      ]);
      expect(proxy.spec.template.spec.containers[0].ports).toMatchObject([
        { name: "debug", containerPort: 9001 },
      ]);
    }
  });
});
