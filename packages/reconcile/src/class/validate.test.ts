import { describe, expect, test } from "vitest";
import { classWith, classWithPod } from "./testing/fixtures.ts";
import { describeViolations, validateProxyClass } from "./validate.ts";

const describeClass = (proxyClass, facts = {}) =>
  describeViolations(validateProxyClass(proxyClass, { readyClasses: [], ...facts }));

test("every violation is reported, in the official order", () => {
  const bad = { "/": "" };
  const proxyClass = classWith({
    staticEndpoints: { nodePort: { ports: [{ port: 0 }] } },
    metrics: { enable: true, serviceMonitor: { enable: true, labels: bad } },
    statefulSet: {
      pod: {
        tailscaleInitContainer: { debug: {}, image: "?" },
        tailscaleContainer: { image: "?" },
        annotations: bad,
        labels: bad,
      },
      annotations: bad,
      labels: bad,
    },
  });
  const violations = validateProxyClass(proxyClass, { serviceMonitorCrd: false, readyClasses: [] });
  expect([...new Set(violations.map(({ message }) => message.split(":")[0]))]).toEqual([
    ".spec.statefulSet.labels",
    ".spec.statefulSet.annotations",
    ".spec.statefulSet.pod.labels",
    ".spec.statefulSet.pod.annotations",
    "spec.statefulSet.pod.tailscaleContainer.image",
    "spec.statefulSet.pod.tailscaleInitContainer.image",
    "spec.statefulSet.pod.tailscaleInitContainer.debug",
    "spec.metrics.serviceMonitor",
    ".spec.metrics.serviceMonitor.labels",
    "spec.staticEndpoints.nodePort.ports",
  ]);
});

test("several violations are joined in brackets", () => {
  const pod = {
    tailscaleContainer: { image: "FOO bar" },
    tailscaleInitContainer: { debug: { enable: false } },
  };
  expect(describeClass(classWithPod(pod))).toBe(
    '[spec.statefulSet.pod.tailscaleContainer.image: Invalid value: "FOO bar": invalid reference format: repository name (library/FOO bar) must be lowercase, ' +
      'spec.statefulSet.pod.tailscaleInitContainer.debug: Invalid value: {"enable":false}: debug settings cannot be configured on the init container]',
  );
});

test.each([
  [true, ""],
  [undefined, ""],
  [
    false,
    'spec.metrics.serviceMonitor: Invalid value: "enable": ProxyClass defines that a ServiceMonitor custom resource should be created, but "servicemonitors.monitoring.coreos.com" CRD was not found',
  ],
])("a ServiceMonitor, when the presence of its CRD is %s", (serviceMonitorCrd, message) => {
  const proxyClass = classWith({ metrics: { enable: true, serviceMonitor: { enable: true } } });
  expect(describeClass(proxyClass, { serviceMonitorCrd })).toBe(message);
});

describe("static endpoints", () => {
  const withPorts = (ranges, name?) => {
    const ports = ranges.split(", ").map((range) => {
      const [port, endPort] = range.split("-").map(Number);
      return { port, endPort };
    });
    return classWith({ staticEndpoints: { nodePort: { ports } } }, name);
  };
  const cluster = { nodePortRange: { from: 30000, to: 32767 } };
  const readyClasses = [withPorts("30005-30006", "other"), withPorts("30000-30010")];

  test.each([
    ["30000-30010, 30011, 32767", cluster],
    ["80-0, 81-65535", {}],
    ["30000-30004, 30007", { readyClasses }],
  ])("%s are valid", (ranges, facts) => {
    expect(describeClass(withPorts(ranges), facts)).toBe("");
  });

  test.each([
    ["30010-30000, 80", cluster, 'range "80" is not within Cluster configured range "30000-32767"'],
    ["32000-32768", cluster, 'range "32000-32768" is not within Cluster configured range "30000-32767"'],
    ["30005, 30010-30000", { readyClasses }, 'port range "30010-30000" is invalid'],
    ["0", {}, 'port range "0" is invalid'],
    ["65536", {}, 'port range "65536" is invalid'],
    [
      "30006, 30006",
      { readyClasses },
      'port ranges for ProxyClass "example" clash with existing ProxyClass "other"',
    ],
    ["30000-30010, 30010", {}, 'overlapping ranges: "30000-30010" and "30010"'],
  ])("%s give only their first failure", (ranges, facts, detail) => {
    expect(describeClass(withPorts(ranges), facts)).toBe(
      `spec.staticEndpoints.nodePort.ports: Invalid value: "${ranges}": ${detail}`,
    );
  });

  test("that overlap are quoted in order of port, as Tailscale's operator quotes them", () => {
    expect(describeClass(withPorts("30010, 30000-30010"), {})).toContain(
      'Invalid value: "30000-30010, 30010": overlapping ranges: "30000-30010" and "30010"',
    );
  });
});
