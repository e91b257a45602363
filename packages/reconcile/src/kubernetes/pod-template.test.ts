import { expect, test } from "vitest";
import { needsNewPods, samePodTemplate } from "./pod-template.ts";
import { storedQuantity } from "./quantity.ts";

// e2e/cluster/pod-template.test.ts holds these rules against a real API server.

const template = ({ container = {}, ...pod } = {}) => ({
  spec: { containers: [{ name: "a", image: "a:1", ...container }], ...pod },
});

test.each([
  [1, "1"],
  ["1000m", "1"],
  ["0.1", "100m"],
  ["1024Mi", "1Gi"],
  ["1.5Gi", "1536Mi"],
  ["0.5Ki", "512"],
  [1000, "1k"],
  ["1e3", "1e3"],
  ["1e-1", "100e-3"],
  ["0.0001", "1m"],
  ["0Gi", "0"],
  ["1.500", "1.500"],
  ["1e999999999", "1e999999999"],
  ["lots", "lots"],
])("the quantity %j is stored as %j", (typed, stored) => {
  expect(storedQuantity(typed)).toBe(stored);
});

test.each([
  { dnsPolicy: "ClusterFirst", securityContext: {}, terminationGracePeriodSeconds: 30 },
  { tolerations: [], nodeSelector: {}, priorityClassName: "", affinity: undefined },
  { container: { imagePullPolicy: "IfNotPresent", resources: { limits: {} } } },
])("%j changes nothing", (fields) => {
  expect(samePodTemplate(template(fields), template())).toBe(true);
});

test.each([
  { affinity: {} },
  { nodeSelector: { empty: "" } },
  { securityContext: { runAsUser: 0 } },
  { container: { securityContext: {} } },
  { container: { imagePullPolicy: "Always" } },
])("%j is a change", (fields) => {
  expect(samePodTemplate(template(fields), template())).toBe(false);
});

test("the order of a list counts", () => {
  const env = [{ name: "A" }, { name: "B" }];
  expect(
    samePodTemplate(template({ container: { env } }), template({ container: { env: env.toReversed() } })),
  ).toBe(false);
});

test.for([
  ["tailscale/tailscale:v1", "docker.io/tailscale/tailscale:v1", false],
  ["tailscale/tailscale:v1", "docker.io/tailscale/tailscale:v2", true],
  ["tailscale/tailscale:v1", "ghcr.io/tailscale/tailscale:v1", true],
  ["docker.io/tailscale/tailscale:v1", "tailscale/tailscale:v1", true],
])("Pods that run %s are replaced for %s: %s", ([running, wanted, expected]) => {
  const [before, after] = [running, wanted].map((image) => template({ container: { image } }));
  expect(needsNewPods(before, after)).toBe(expected);
});

test("a class's short name for one container does not make the full name of another a reason", () => {
  const short = "tailscale/tailscale:v1";
  const withInit = (image) => ({
    spec: {
      initContainers: [{ name: "sysctler", image }],
      containers: [{ name: "tailscale", image: short }],
    },
  });
  expect(needsNewPods(withInit(short), withInit(`docker.io/${short}`))).toBe(false);
});
