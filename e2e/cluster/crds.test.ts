import { fileURLToPath } from "node:url";
import { proxyClassYaml, readProxyClasses } from "@taildeck/reconcile/class/yaml";
import { proxyClasses, proxyGroups } from "@taildeck/reconcile/crds";
import { arbitraryProxyClass } from "@taildeck/reconcile/internal/class/testing/arbitrary";
import { annotationViolations, labelViolations } from "@taildeck/reconcile/internal/class/validate";
import { configMaps } from "@taildeck/reconcile/kubernetes";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { proxyClass, proxyGroup } from "../support/builders.ts";
import { useCluster } from "../support/vitest.ts";

const cluster = await useCluster({ operator: false });

const dryRun = { query: { dryRun: "All", fieldValidation: "Strict" } };

test("the CRDs fit into a client-side kubectl apply", async () => {
  await cluster.kubectl(
    "apply",
    "--filename",
    fileURLToPath(new URL("../../deploy/chart/files/crds", import.meta.url)),
  );
  expect(await cluster.kubectl("explain", "proxyclass.spec.tailscale.acceptRoutes")).toContain(
    "subnet routes",
  );
});

test("any class survives export, kubectl apply, kubectl get and import", async () => {
  const samples = await fc.sample(arbitraryProxyClass(), { seed: 4, numRuns: 25 });
  const classes = samples.map((each, index) => ({
    ...each,
    metadata: { name: `random-${index + 10}`, labels: { random: "yes" } },
  }));
  await cluster.apply(classes.map(proxyClassYaml).join("---\n"));

  const text = await cluster.kubectl(
    "get",
    "proxyclasses",
    "-l",
    "random",
    "-o",
    "yaml",
    "--show-managed-fields",
  );
  const { drafts, errors } = readProxyClasses(text);
  expect(errors).toEqual([]);
  // The CRD fills in the one default that it has.
  for (const { spec } of classes) {
    for (const secret of spec.statefulSet?.pod?.imagePullSecrets ?? []) secret.name ??= "";
  }
  expect(drafts.map((draft) => proxyClassYaml(draft.proxyClass))).toEqual(classes.map(proxyClassYaml));
});

test.each([
  ["set spec.metrics.enable to true", { metrics: { enable: false, serviceMonitor: { enable: true } } }],
  ["spec.statefulSet.labels.a", { statefulSet: { labels: { a: "b c" } } }],
  [
    "limits.memory",
    { statefulSet: { pod: { tailscaleContainer: { resources: { limits: { memory: "1GB" } } } } } },
  ],
  ["nodePort.ports", { staticEndpoints: { nodePort: { ports: [] } } }],
])("the server and the editor both refuse with %j", async (cause, spec) => {
  const refused = proxyClass("refused", spec);
  await expect(cluster.kube.create(proxyClasses, refused, dryRun)).rejects.toThrow(cause);
  expect(readProxyClasses(proxyClassYaml(refused)).errors).toMatchObject([
    { message: expect.stringContaining(cause) },
  ]);
});

test("a ProxyGroup's type and tailnet cannot be changed", async () => {
  await cluster.create(proxyGroup("fixed", { tailnet: "labs" }), proxyGroup("at-home"));
  const change = (name, spec) => cluster.patch(proxyGroups, name, { spec });
  await expect(change("fixed", { type: "egress" })).rejects.toThrow("type cannot be changed");
  await expect(change("fixed", { tailnet: "other" })).rejects.toThrow("tailnet cannot be changed");
  await expect(change("fixed", { tailnet: null })).rejects.toThrow("tailnet cannot be changed");
  await expect(change("at-home", { tailnet: "labs" })).rejects.toThrow("tailnet cannot be changed");
  await expect(change("at-home", { replicas: 3, tailnet: "" })).resolves.toMatchObject({
    spec: { replicas: 3 },
  });
});

const badKeys = [
  "",
  "/",
  "a/",
  "a b",
  "a/b/c",
  "Example.com/a",
  "a_b/c",
  "é",
  "a".repeat(64),
  `${"a".repeat(254)}/a`,
];
const badMap = {
  ...Object.fromEntries(badKeys.map((key) => [key, ""])),
  spaced: "b c",
  long: "b".repeat(64),
};

test.each([
  ["labels", labelViolations, badMap],
  ["annotations", annotationViolations, { ...badMap, large: "x".repeat(256 * 1024) }],
])("bad %s get the API server's own messages", async (map, violationsOf, values) => {
  const metadata = { namespace: "tailscale", name: "refused", [map]: values };
  const { causes } = await cluster.kube.create(configMaps, { metadata }, dryRun).catch((error) => error);
  expect(new Set(violationsOf(`metadata.${map}`, values).map(({ message }) => message))).toEqual(
    new Set(causes.map(({ field, message }) => `${field}: ${message}`)),
  );
});
