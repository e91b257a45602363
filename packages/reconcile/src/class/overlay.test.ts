import { isPlainObject } from "es-toolkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyProxyClass } from "./overlay.ts";
import { arbitraryProxyClass } from "./testing/arbitrary.ts";
import { classWith, classWithPod, fieldsOf } from "./testing/fixtures.ts";

const version = "tailscale.com/operator-last-version";
const classKeys = "taildeck/proxy-class-keys";
const clusterIp = "tailscale.com/operator-last-set-cluster-ip";
const dnsName = "tailscale.com/operator-last-set-cluster-dns-name";
const parentLabels = {
  "tailscale.com/managed": "true",
  "tailscale.com/parent-resource": "cart",
  "tailscale.com/parent-resource-ns": "",
  "tailscale.com/parent-resource-type": "svc",
};
const privileged = { privileged: true };

const base = {
  metadata: { name: "ts-cart", labels: { ...parentLabels, old: "x" }, annotations: { [version]: "1.2.3" } },
  spec: {
    selector: { matchLabels: { app: "uid" } },
    template: {
      metadata: {
        labels: { ...parentLabels, app: "uid" },
        annotations: { [clusterIp]: "10.0.0.1", [dnsName]: "cart.example.com" },
      },
      spec: {
        priorityClassName: "operator-wide",
        dnsPolicy: "Default",
        initContainers: [{ name: "sysctler", image: "base", securityContext: privileged }],
        containers: [
          {
            name: "tailscale",
            image: "base",
            imagePullPolicy: "Always",
            env: [{ name: "TS_USERSPACE", value: "false" }],
            resources: { requests: { cpu: "1m", memory: "1Mi" } },
            securityContext: privileged,
          },
        ],
      },
    },
  },
};

const everything = { metrics: true, certificates: true };
const apply = (proxyClass, traits = everything) => applyProxyClass(base, proxyClass, traits);
const podOf = (pod) => apply(classWithPod(pod)).spec.template.spec;

test.each([
  ["no class", undefined],
  ["an empty class", classWith({})],
  ["empty maps", classWith({ statefulSet: { labels: {}, annotations: {} } })],
  [
    "settings that live elsewhere",
    classWith({ tailscale: { acceptRoutes: true }, metrics: { enable: false } }),
  ],
])("%s leaves the base as it is", (_, proxyClass) => {
  expect(apply(proxyClass)).toStrictEqual(base);
});

describe("env and ports", () => {
  const debugEnv = ["TS_DEBUG_ADDR_PORT", "TS_TAILSCALED_EXTRA_ARGS"];
  const metricsEnv = ["TS_LOCAL_ADDR_PORT", "TS_ENABLE_METRICS"];
  const withDebug = (debug) => ({ statefulSet: { pod: { tailscaleContainer: { debug } } } });
  const metrics = { metrics: { enable: true } };
  const staging = { useLetsEncryptStagingEnvironment: true };

  test("come in the official order, with the class's own last", () => {
    const env = [{ name: "TS_USERSPACE", value: "true" }, { name: "EMPTY" }];
    const proxyClass = classWith({
      ...metrics,
      ...staging,
      statefulSet: { pod: { tailscaleContainer: { env } } },
    });
    const [container] = apply(proxyClass).spec.template.spec.containers;
    expect(container.env).toEqual([
      { name: "TS_USERSPACE", value: "false" },
      { name: "TS_DEBUG_ADDR_PORT", value: "$(POD_IP):9001" },
      { name: "TS_TAILSCALED_EXTRA_ARGS", value: "--debug=$(TS_DEBUG_ADDR_PORT)" },
      { name: "TS_LOCAL_ADDR_PORT", value: "$(POD_IP):9002" },
      { name: "TS_ENABLE_METRICS", value: "true" },
      {
        name: "TS_DEBUG_ACME_DIRECTORY_URL",
        value: "https://acme-staging-v02.api.letsencrypt.org/directory",
      },
      ...env,
    ]);
    expect(container.ports).toEqual([
      { name: "debug", containerPort: 9001, protocol: "TCP" },
      { name: "metrics", containerPort: 9002, protocol: "TCP" },
    ]);
  });

  test.each([
    ["metrics bring debug along", metrics, everything, [...debugEnv, ...metricsEnv]],
    ["debug can be turned off", { ...metrics, ...withDebug({ enable: false }) }, everything, metricsEnv],
    ["an empty debug object is off", { ...metrics, ...withDebug({}) }, everything, metricsEnv],
    ["debug works alone", withDebug({ enable: true }), everything, debugEnv],
    [
      "a proxy without metrics gets neither",
      { ...metrics, ...withDebug({ enable: true }) },
      { metrics: false },
      [],
    ],
    ["a proxy without certificates ignores staging", staging, { certificates: false }, []],
  ])("%s", (_, spec, traits, added) => {
    const [{ env }] = apply(classWith(spec), traits).spec.template.spec.containers;
    expect(env.slice(1).map(({ name }) => name)).toEqual(added);
  });
});

describe("labels and annotations", () => {
  test("replace the base's, except for protected keys that it has", () => {
    const labels = { team: "a", app: "mine", "tailscale.com/parent-resource-ns": "other" };
    const { metadata, spec } = apply(classWith({ statefulSet: { labels, pod: { labels } } }));
    expect(metadata.labels).toEqual({ ...parentLabels, team: "a", app: "mine" });
    expect(spec.template.metadata.labels).toEqual({ ...parentLabels, team: "a", app: "uid" });
  });

  test("Pod annotations drop the cluster DNS name, as under the official operator", () => {
    const { template } = apply(classWithPod({ annotations: { note: "a", [clusterIp]: "other" } })).spec;
    expect(template.metadata.annotations).toEqual({ note: "a", [clusterIp]: "10.0.0.1" });
  });
});

describe("Pod fields", () => {
  test("are copied", () => {
    const fields = {
      priorityClassName: "high",
      nodeName: "a",
      nodeSelector: { disk: "ssd" },
      affinity: { nodeAffinity: {} },
      tolerations: [{ operator: "Exists" }],
      topologySpreadConstraints: [{ maxSkew: 1, topologyKey: "zone", whenUnsatisfiable: "DoNotSchedule" }],
      securityContext: { runAsUser: 0 },
      imagePullSecrets: [{ name: "registry" }],
      dnsPolicy: "None",
      dnsConfig: { nameservers: ["192.0.2.1"] },
    };
    expect(podOf(fields)).toEqual({ ...base.spec.template.spec, ...fields });
  });

  test("an empty pod erases the priority class and keeps the DNS policy", () => {
    expect(podOf({})).toEqual({ ...base.spec.template.spec, priorityClassName: undefined });
  });
});

describe("containers", () => {
  const [main] = base.spec.template.spec.containers;

  test.each([
    [{ securityContext: {} }, { securityContext: {} }],
    [{ resources: { requests: { cpu: 1 } } }, { resources: { requests: { cpu: "1" } } }],
    [{ resources: { limits: { cpu: "2" } } }, { resources: { ...main.resources, limits: { cpu: "2" } } }],
    [{ resources: { requests: {}, claims: [{ name: "gpu" }] } }, {}],
    [{ image: "", env: [] }, {}],
    [
      { image: "mine", imagePullPolicy: "Never" },
      { image: "mine", imagePullPolicy: "Never" },
    ],
  ])("%j", (tailscaleContainer, changes) => {
    const pod = podOf({ tailscaleContainer });
    expect(pod.containers).toEqual([{ ...main, ...changes }]);
    expect(pod.initContainers).toEqual(base.spec.template.spec.initContainers);
  });

  test("the init container has settings of its own", () => {
    const pod = podOf({ tailscaleInitContainer: { image: "mine", env: [{ name: "A" }] } });
    expect(pod.initContainers).toEqual([
      { name: "sysctler", image: "mine", env: [{ name: "A" }], securityContext: privileged },
    ]);
    expect(pod.containers).toEqual([main]);
  });
});

describe("any class", () => {
  const forAnyClass = (check) =>
    fc.assert(fc.property(arbitraryProxyClass(), check), { seed: 7, numRuns: 200 });
  const objectsIn = (value) =>
    [...fieldsOf(value)]
      .map(([, field]) => field)
      .filter((field) => Array.isArray(field) || isPlainObject(field));

  test("is neither changed nor shared with the result, and nor is the base", async () => {
    await forAnyClass((proxyClass) => {
      const before = structuredClone([base, proxyClass]);
      const inputs = new Set(objectsIn([base, proxyClass]));
      expect(objectsIn(apply(proxyClass)).filter((object) => inputs.has(object))).toEqual([]);
      expect([base, proxyClass]).toEqual(before);
    });
  });

  test("leaves the selector and the protected keys alone", async () => {
    await forAnyClass((proxyClass) => {
      const { metadata, spec } = apply(proxyClass);
      expect(spec.selector).toEqual(base.spec.selector);
      expect(metadata.labels).toMatchObject(parentLabels);
      expect(spec.template.metadata.labels).toMatchObject(base.spec.template.metadata.labels);
      expect(spec.template.metadata.annotations[clusterIp]).toBe("10.0.0.1");
    });
  });

  test("can neither set nor change the operator's records, nor put them on the Pods", async () => {
    await forAnyClass((proxyClass) => {
      const records = [...fieldsOf(apply(proxyClass))].filter(([field]) =>
        [version, classKeys].includes(field.at(-1)),
      );
      expect(records).toEqual([[["metadata", "annotations", version], "1.2.3"]]);
    });
  });
});
