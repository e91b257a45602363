import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withoutGitOpsMarks } from "./gitops.ts";
import { podFaults } from "./pod-faults.ts";
import { formatFieldPath } from "./problem.ts";
import { classTemplates } from "./templates.ts";
import { arbitraryProxyClass } from "./testing/arbitrary.ts";
import { classWith, classWithPod, refusedPods } from "./testing/fixtures.ts";
import { classWarnings, customEnvWarnings } from "./warnings.ts";
import { readProxyClasses } from "./yaml/read.ts";

const pod = "spec.statefulSet.pod";
const main = `${pod}.tailscaleContainer`;
const withContainer = (tailscaleContainer) => classWithPod({ tailscaleContainer });
const operatorWide = { settings: { priorityClassName: "proxies" } };
const installed = { priorityClasses: [{ metadata: { name: "system-cluster-critical" } }] };

const warningsOf = (proxyClass, surroundings = {}) =>
  classWarnings(proxyClass, surroundings).map(({ reason, field }) => `${reason} ${formatFieldPath(field)}`);

test.each([
  [`PriorityClassErased ${pod}`, classWithPod({}), operatorWide],
  [`PriorityClassNotFound ${pod}.priorityClassName`, classWithPod({ priorityClassName: "high" }), installed],
  ["DebugPortOpen spec.metrics.enable", classWith({ metrics: { enable: true } })],
  [`CustomTSEnvVar ${main}.env[1]`, withContainer({ env: [{ name: "A" }, { name: "TS_STATE" }] })],
  [`ProtectedKey ${pod}.labels.app`, classWithPod({ labels: { app: "", team: "a" } })],
  [
    "ProtectedKey spec.statefulSet.annotations[tailscale.com/operator-last-version]",
    classWith({ statefulSet: { annotations: { "tailscale.com/operator-last-version": "9" } } }),
  ],
  [
    "UnusualNodePorts spec.staticEndpoints.nodePort.ports",
    classWith({ staticEndpoints: { nodePort: { ports: [{ port: 41641 }] } } }),
  ],
  [`WrongImage ${main}.image`, withContainer({ image: "tailscale/k8s-proxy:v1" })],
  [`CannotForward ${main}.securityContext`, withContainer({ securityContext: { runAsUser: 0 } })],
  [
    `CannotForward ${pod}.tailscaleInitContainer.securityContext`,
    classWithPod({ tailscaleInitContainer: { securityContext: { capabilities: { add: ["NET_ADMIN"] } } } }),
  ],
  [
    `SpreadsNothing ${pod}.topologySpreadConstraints[0]`,
    classWithPod({
      topologySpreadConstraints: [{ topologyKey: "zone", maxSkew: 1, whenUnsatisfiable: "ScheduleAnyway" }],
    }),
  ],
  [`ClaimsIgnored ${main}.resources.claims`, withContainer({ resources: { claims: [{ name: "a" }] } })],
  [
    `TinyMemory ${main}.resources.requests.memory`,
    withContainer({ resources: { requests: { memory: "128m" } } }),
  ],
  [`TinyMemory ${main}.resources.limits.memory`, withContainer({ resources: { limits: { memory: 128 } } })],
])("%s", (warning, proxyClass, surroundings) => {
  expect(warningsOf(proxyClass, surroundings)).toEqual([warning]);
});

test.each([
  ["no Pod settings", classWith({ statefulSet: { labels: { team: "a" } } }), operatorWide],
  [
    "a priority class that exists",
    classWithPod({ priorityClassName: "system-cluster-critical" }),
    { ...operatorWide, ...installed },
  ],
  ["priority classes that are unknown", classWithPod({ priorityClassName: "high" })],
  ["debug that is asked for", withContainer({ debug: { enable: true } })],
  ["a privileged container", withContainer({ securityContext: { privileged: true } })],
])("no warning for %s", (_, proxyClass, surroundings) => {
  expect(warningsOf(proxyClass, surroundings)).toEqual([]);
});

test.each(refusedPods)("a Pod that Kubernetes refuses for its %s", (path, overrides) => {
  expect(warningsOf(classWithPod(overrides))).toEqual([`PodRefused ${pod}.${path}`]);
});

test("no Pod that Kubernetes accepts is said to be refused", async () => {
  await fc.assert(
    fc.property(arbitraryProxyClass(), (proxyClass) => {
      expect(podFaults(proxyClass)).toEqual([]);
    }),
    { seed: 3 },
  );
});

test.each([
  ["Argo CD", { annotations: { "argocd.argoproj.io/tracking-id": "app:tailscale.com/ProxyClass:/a" } }],
  ["Argo CD", { managedFields: [{ manager: "argocd-controller" }] }],
  ["Flux", { labels: { "helm.toolkit.fluxcd.io/name": "a", "app.kubernetes.io/managed-by": "Helm" } }],
  ["Helm", { annotations: { "meta.helm.sh/release-name": "a" } }],
])("%s would undo an edit", (tool, metadata) => {
  expect(classWarnings(classWith({}), { current: { metadata } })).toMatchObject([
    { reason: "ManagedByGitOps", message: expect.stringContaining(`${tool} manages`) },
  ]);
});

test("a copy loses the marks of GitOps tools, and keeps what its author told them", () => {
  const kept = { "argocd.argoproj.io/sync-wave": "1" };
  const metadata = {
    labels: { "kustomize.toolkit.fluxcd.io/name": "a", "app.kubernetes.io/managed-by": "me" },
    annotations: { "argocd.argoproj.io/tracking-id": "a", ...kept },
  };
  expect(withoutGitOpsMarks({ metadata }).metadata).toEqual({
    labels: { "app.kubernetes.io/managed-by": "me" },
    annotations: kept,
  });
});

test.each(classTemplates)("the template $id is valid and harmless", ({ id, yaml }) => {
  const { drafts, errors } = readProxyClasses(yaml);
  expect(errors).toEqual([]);
  expect(drafts[0].proxyClass.metadata.name).toBe(id);
  expect(warningsOf(drafts[0].proxyClass, installed)).toEqual([]);
});

test("Tailscale's own variables get a warning each", () => {
  const env = ["TS_USERSPACE", "ts_lower", "OTHER", "experimental_ts_configfile_path"].map((name) => ({
    name,
  }));
  const proxyClass = classWithPod({ tailscaleContainer: { env }, tailscaleInitContainer: { env } });
  expect(customEnvWarnings(proxyClass)).toMatchObject(
    ["TS_USERSPACE", "experimental_ts_configfile_path"].map((name) => ({
      reason: "CustomTSEnvVar",
      message: `ProxyClass overrides the default value for ${name} env var for tailscale container. Running with custom values for Tailscale env vars is not recommended and might break in the future.`,
    })),
  );
});
