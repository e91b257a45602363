import { expect, test } from "vitest";
import { classWith } from "../class/testing/fixtures.ts";
import { metricsKey, metricsKeysOf, metricsService, serviceMonitor, updatedMonitor } from "./metrics.ts";

const proxyClass = classWith({ metrics: { enable: true } });
const web = { type: "svc", namespace: "shop", name: "web" };
const plan = (target) =>
  metricsService(
    { parent: web, type: "ingress_service", statefulSetName: "ts-a", proxyClass, ...target },
    "tailscale",
  );

test.each([
  ["ingress_service", web, "ts_ingress_service_shop_web"],
  ["ingress_resource", { ...web, type: "ingress" }, "ts_ingress_resource_shop_web"],
  ["connector", { type: "connector", namespace: "", name: "office" }, "ts_connector_office"],
  ["proxygroup", { type: "proxygroup", name: "edge" }, "ts_proxygroup_edge"],
])("the Service of type %s names its job, and is found by its parent", (type, parent, job) => {
  const service = plan({ type, parent });
  expect(service.metadata.labels).toEqual({
    "tailscale.com/managed": "true",
    "tailscale.com/metrics-target": "ts-a",
    ts_proxy_type: type,
    ts_proxy_parent_name: parent.name,
    ts_proxy_parent_namespace: parent.namespace || undefined,
    ts_prom_job: job,
  });
  expect(service.spec.selector["tailscale.com/parent-resource-ns"]).toBe(parent.namespace);
  expect(metricsKeysOf(service)).toEqual([metricsKey(parent)]);
});

test("long values are cut to fit a label, and stay apart", () => {
  const [first, second] = ["1", "2"].map((end) => ({ ...web, name: "a".repeat(63) + end }));
  const { labels } = plan({ parent: first }).metadata;
  expect(labels.ts_proxy_parent_name).toMatch(/^a{54}-[0-9a-f]{8}$/);
  expect(labels.ts_prom_job).toMatch(/^ts_ingress_service_shop_a{30}-[0-9a-f]{8}$/);
  expect(metricsKeysOf(plan({ parent: first }))).toEqual([metricsKey(first)]);
  expect(metricsKey(first)).not.toBe(metricsKey(second));
});

test.each([
  ["no class", { proxyClass: undefined }],
  ["metrics off", { proxyClass: classWith({ metrics: { enable: false } }) }],
  ["standalone egress", { type: "egress_service" }],
])("%s means no Service", (_, target) => {
  expect(plan(target)).toBeUndefined();
});

test("a ServiceMonitor has exactly the class's labels and the Service's, which win", () => {
  const monitor = (labels) => serviceMonitor(plan({}), "uid", labels);
  const current = monitor({ release: "old", ts_proxy_type: "mine" });
  expect(current.metadata.labels).toEqual({ ...plan({}).metadata.labels, release: "old" });
  expect(updatedMonitor(current, monitor({ release: "old" }))).toBeUndefined();
  expect(updatedMonitor(current, monitor({}))).toEqual(monitor({}));
});
