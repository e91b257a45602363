// The API beside the official operator. Taildeck's operator never starts here.

import { proxyClasses } from "@taildeck/reconcile/crds";
import { reservedKeys } from "@taildeck/reconcile/internal/class/overlay";
import { normalizePodTemplate, statefulSets } from "@taildeck/reconcile/kubernetes";
import { isEqual } from "es-toolkit";
import { expect, test } from "vitest";
import { parseAllDocuments, stringify } from "yaml";
import { useApi } from "../../api/support/api.ts";
import { egressService, haService, loadBalancer, proxyClass, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { randomClasses } from "../differential/random-classes.ts";
import { settled } from "../differential/settled.ts";
import { addExternalAddress } from "../official/node.ts";
import { OfficialOperator } from "../official/operator.ts";
import { useInteropCluster } from "../support/cluster.ts";

const cluster = await useInteropCluster({ operator: false });
const official = await OfficialOperator.install(cluster);
const { condition, publish, readyGroup } = observe(cluster);
const { tailnet } = cluster;

const settings = { PROXY_PRIORITY_CLASS_NAME: "system-cluster-critical" };
await addExternalAddress(cluster);
await official.start(settings);

// The API reads the operator's settings from its Deployment. This one only describes the process.
const deployment = workload("tailscale/operator", { image: "tailscale/k8s-operator:v1.102.3" });
deployment.spec.template.spec.containers[0].env = Object.entries(official.environment(settings)).map(
  ([name, value]) => ({ name, value }),
);
await cluster.create(deployment);

const api = await useApi(cluster, {
  DATA_DIR: cluster.installation.sandbox.workspace.path("data"),
  TAILNET_POLL_SECONDS: "1",
  TAILNET_REQUESTS_PER_MINUTE: "6000",
  HEALTH_GRACE_SECONDS: "5",
});
const admin = api.as("admin");

const hasHealth = (name, status, reason) =>
  eventually(async () => {
    const { items } = await admin.services.list.query({});
    expect(items.find((row) => row.name === name)?.health, name).toMatchObject({ status, reason });
  });

test("it recognises the official operator, and reads its ID", () =>
  eventually(async () => {
    const { operator } = await admin.overview.get.query({});
    expect(operator).toMatchObject({ flavor: "official", id: official.id, version: "v1.102.3" });
  }));

test("what works is healthy", async () => {
  const tuned = { "tailscale.com/proxy-class": "tuned" };
  const target = tailnet.addDevice({ hostname: "db" });
  await cluster.create(proxyClass("tuned"));
  await readyGroup("edge", { proxyClass: "tuned" });
  await readyGroup("out", { type: "egress", replicas: 1, proxyClass: "tuned" });
  await publish("shop/store", "edge");
  await cluster.create(
    workload("shop/web"),
    loadBalancer("shop/web", { annotations: tuned }),
    egressService("shop/db", { "tailscale.com/tailnet-fqdn": target.name, ...tuned }),
  );
  for (const name of ["store", "web", "db"]) await hasHealth(name, "Healthy", "Healthy");
});

test("what the official operator refuses has its cause", async () => {
  await cluster.create(
    loadBalancer("shop/invalid", { annotations: { "tailscale.com/hostname": "a_b" } }),
    loadBalancer("shop/classless", { annotations: { "tailscale.com/proxy-class": "missing" } }),
    haService("shop/groupless", "missing"),
    haService("shop/twin", "edge", { annotations: { "tailscale.com/hostname": "shop-store" } }),
  );
  await hasHealth("invalid", "Down", "InvalidService");
  await hasHealth("classless", "Down", "ProxyClassNotFound");
  await hasHealth("groupless", "Down", "ProxyGroupNotFound");
  await hasHealth("twin", "Down", "DuplicateHostname");
  await cluster.kubectl("delete", "service", "--namespace=shop", "twin");
  await hasHealth("store", "Healthy", "Healthy");
});

test("a Service that was mended is healthy, though the official operator never clears its condition", async () => {
  await cluster.create(
    workload("shop/cart"),
    haService("shop/cart", "edge", { annotations: { "tailscale.com/hostname": "a_b" } }),
  );
  await hasHealth("cart", "Down", "InvalidService");
  await cluster.kubectl("annotate", "service", "--namespace=shop", "cart", "tailscale.com/hostname-");
  await hasHealth("cart", "Healthy", "Healthy");
});

test("what the official operator reports as fine, or only logs, is seen through", async () => {
  const approve = tailnet.requireApproval("svc:shop-store");
  await hasHealth("store", "Down", "HostNotApproved");
  approve();

  cluster.node.crash("tailscale/edge-0");
  await hasHealth("store", "Degraded", "ReplicaCrashing");
  cluster.node.recover("tailscale/edge-0");
  await hasHealth("store", "Healthy", "Healthy");

  await cluster.kubectl("scale", "deployment", "--namespace=shop", "web", "--replicas=0");
  await hasHealth("web", "Down", "NoReadyEndpoints");

  await cluster.create(
    workload("shop/tagged"),
    haService("shop/tagged", "edge", { annotations: { "tailscale.com/tags": "tag:unowned" } }),
  );
  await hasHealth("tagged", "Down", "ControlRefused");
  await cluster.kubectl("delete", "service", "--namespace=shop", "tagged");
});

const pod = (fields) => ({ statefulSet: { pod: fields } });
const nodePorts = (port) => ({ staticEndpoints: { nodePort: { ports: [{ port, endPort: port + 9 }] } } });

/** Less what the preview cannot foretell: a shortage of node ports, and classes that forge Taildeck's own records. */
function foreseeable({ spec: { staticEndpoints: _, ...spec } }) {
  const copy = structuredClone(spec);
  for (const { annotations = {} } of [copy.statefulSet ?? {}, copy.statefulSet?.pod ?? {}])
    for (const key of reservedKeys) delete annotations[key];
  return copy;
}
const random = (await randomClasses()).filter(({ isValid }) => isValid).slice(0, 10);

test.for([
  ["a StatefulSet label", { statefulSet: { labels: { team: "shop" } } }],
  ["a bare pod, which erases the priority class", pod({})],
  ["a request", pod({ tailscaleContainer: { resources: { requests: { cpu: "0.1" } } } })],
  [
    "the same request, spelt otherwise",
    pod({ tailscaleContainer: { resources: { requests: { cpu: "100m" } } } }),
  ],
  ["metrics, which egress proxies skip", { metrics: { enable: true } }],
  [
    "routes and staging certificates",
    { tailscale: { acceptRoutes: true }, useLetsEncryptStagingEnvironment: true },
  ],
  ["nothing", {}],
  ["static endpoints", nodePorts(30000)],
  ["other static endpoints", nodePorts(30100)],
  ["no static endpoints", {}],
  ...random.map((each, index) => [`random class ${index + 1}`, foreseeable(each)]),
])("a preview foretells what the official operator makes of %s", async ([, spec]) => {
  const current = async () => {
    await condition(proxyClasses, "tuned", "ProxyClassReady", {
      status: "True",
      observedGeneration: (await cluster.get(proxyClasses, "tuned")).metadata.generation,
    });
    await settled([cluster]);
    const all = await cluster.list(statefulSets, "tailscale");
    return new Map(all.map((statefulSet) => [statefulSet.metadata.name, statefulSet]));
  };
  const yaml = stringify(proxyClass("tuned", spec), { version: "1.1", aliasDuplicateObjects: false });
  const before = await current();
  const preview = await admin.proxyClasses.preview.mutate({ yaml });
  expect(preview.errors).toEqual([]);
  await admin.proxyClasses.save.mutate({ name: "tuned", yaml });

  await eventually(async () => {
    const after = await current();
    const restarted = [...after].filter(
      ([name, { spec }]) => !isEqual(spec.template, before.get(name).spec.template),
    );
    expect(preview.affected.filter(({ restarts }) => restarts).map(({ name }) => name)).toEqual(
      restarted.map(([name]) => name),
    );
    for (const { name, after: text } of preview.affected) {
      const { metadata, spec } = after.get(name);
      const port = spec.template.spec.containers[0].env.find((variable) => variable.name === "PORT")?.value;
      const foretold = parseAllDocuments(text.replace("(chosen at random)", `"${port}"`))[0].toJS();
      expect(foretold.metadata.labels).toEqual(metadata.labels);
      expect(foretold.spec.template).toEqual(normalizePodTemplate(spec.template));
    }
  });
});
