import { conditionOf } from "@taildeck/reconcile/kubernetes/conditions";
import {
  customResourceDefinitions,
  endpointSlices,
  nodes,
  pods,
  services,
  statefulSets,
} from "@taildeck/reconcile/kubernetes/resources";
import { serviceMonitors } from "@taildeck/reconcile/proxy/metrics";
import { proxyClasses } from "@taildeck/reconcile/schemas/proxy-class";
import { proxyGroups } from "@taildeck/reconcile/schemas/proxy-group";
import { describe, expect, test } from "vitest";
import {
  egressService,
  loadBalancer,
  proxyClass,
  proxyGroup,
  service,
  serviceMonitorCrd,
} from "../support/builders.ts";
import { refuseUpdates } from "../support/conflicts.ts";
import { eventually } from "../support/eventually.ts";
import { envOf, observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const operator = {
  PROXY_DEFAULT_CLASS: "standard",
  PROXY_PRIORITY_CLASS_NAME: "system-cluster-critical",
  OPERATOR_VERSION: "v1.2.3",
};
const cluster = await useCluster({ operator });
const { annotate, condition, configOf, event, podUidsOf, readyGroup, statefulSetOf } = observe(cluster);

const classKey = "tailscale.com/proxy-class";
const version = "tailscale.com/operator-last-version";
const withPod = (pod) => ({ statefulSet: { pod } });
const marked = (name) => proxyClass(name, withPod({ labels: { class: name } }));
const edit = (name, spec) => cluster.patch(proxyClasses, name, { spec });
const expectProxy = (parent, check) => eventually(async () => check(await statefulSetOf(parent)));
const expectPodLabel = (parent, key, value) =>
  expectProxy(parent, ({ spec }) => expect(spec.template.metadata.labels[key]).toBe(value));

/** A class, and a running load balancer `app/<name>` that uses it. */
async function inUse(name, spec) {
  await cluster.create(proxyClass(name, spec), loadBalancer(`app/${name}`, { labels: { [classKey]: name } }));
  await condition(services, `app/${name}`, "TailscaleProxyRunning");
  return `app/${name}`;
}

await cluster.create(marked("standard"), marked("gold"), marked("silver"));

describe.concurrent("selection", () => {
  test("a label or an annotation chooses the class, the label wins, and all follow an edit", async () => {
    const choices = {
      "pick/label": { labels: { [classKey]: "gold" } },
      "pick/annotation": { annotations: { [classKey]: "gold" } },
      "pick/both": { labels: { [classKey]: "gold" }, annotations: { [classKey]: "silver" } },
    };
    await cluster.create(...Object.entries(choices).map(([key, options]) => loadBalancer(key, options)));
    for (const key of Object.keys(choices)) await expectPodLabel(key, "class", "gold");
    await edit("gold", withPod({ labels: { edited: "yes" } }));
    for (const key of Object.keys(choices)) await expectPodLabel(key, "edited", "yes");
  });

  test.for([
    ["default", {}, "standard"],
    ["empty-label", { labels: { [classKey]: "" }, annotations: { [classKey]: "silver" } }, undefined],
  ])("%s", async ([name, options, expected]) => {
    await cluster.create(loadBalancer(`pick/${name}`, options));
    await expectPodLabel(`pick/${name}`, "class", expected);
  });

  test("an edit of the default class reaches ingress, egress and groups", async () => {
    await cluster.create(
      loadBalancer("all/in"),
      egressService("all/out", { "tailscale.com/tailnet-ip": "100.64.0.1" }),
    );
    await readyGroup("all");
    await edit("standard", withPod({ labels: { edited: "yes" } }));
    for (const parent of ["all/in", "all/out", "all"]) await expectPodLabel(parent, "edited", "yes");
  });

  test("a Service waits for its class, and does not fall back to the default", async () => {
    const [waiting] = await cluster.create(loadBalancer("pick/early", { labels: { [classKey]: "late" } }));
    await event(
      waiting,
      "ProxyFailed",
      "error verifying ProxyClass for Service: error getting ProxyClass late",
    );
    expect(await podUidsOf("pick/early")).toEqual([]);
    await cluster.create(marked("late"));
    await expectPodLabel("pick/early", "class", "late");
  });
});

describe.concurrent("overlay", () => {
  test("settings reach the Pod, and removing them restores the base", async () => {
    const parent = await inUse("full", {
      metrics: { enable: true },
      statefulSet: {
        labels: { team: "net" },
        annotations: { note: "x" },
        pod: {
          priorityClassName: "system-node-critical",
          annotations: { scrape: "true" },
          nodeSelector: { "kubernetes.io/os": "linux" },
          tailscaleContainer: {
            env: [{ name: "TS_USERSPACE", value: "true" }],
            resources: { limits: { cpu: 1 } },
          },
        },
      },
    });
    const proxy = await statefulSetOf(parent);
    const pod = await cluster.get(pods, `tailscale/${proxy.metadata.name}-0`);
    expect(pod.spec).toMatchObject({
      priorityClassName: "system-node-critical",
      containers: [{ resources: { limits: { cpu: "1" } } }],
    });
    expect(proxy.metadata).toMatchObject({ labels: { team: "net" }, annotations: { note: "x" } });
    expect(envOf(proxy).at(0)).toEqual(["TS_USERSPACE", "false"]);
    expect(envOf(proxy).at(-1)).toEqual(["TS_USERSPACE", "true"]);
    await event(await cluster.get(proxyClasses, "full"), "CustomTSEnvVar", "TS_USERSPACE");

    await edit("full", { metrics: null, statefulSet: null });
    await expectProxy(parent, (base) => {
      const { metadata, spec } = base.spec.template;
      expect([
        base.metadata.labels.team,
        metadata.annotations.scrape,
        spec.nodeSelector,
        spec.containers[0].ports,
      ]).toEqual([undefined, undefined, undefined, undefined]);
      expect(base.metadata.annotations).toEqual({ [version]: "v1.2.3" });
      expect(spec.priorityClassName).toBe("system-cluster-critical");
      expect(envOf(base).at(-1)[0]).toBe("TS_INTERNAL_APP");
    });
  });

  test("resource requests replace the container's own, and the Pod gets none", async () => {
    const resources = { requests: { cpu: "40m", memory: "96Mi" } };
    const { spec } = await statefulSetOf(
      await inUse("sized", withPod({ tailscaleContainer: { resources } })),
    );
    expect(spec.template.spec.containers[0].resources).toEqual(resources);
    expect(spec.template.spec).not.toHaveProperty("resources");
  });

  test("protected labels and annotations survive a class, and the version never reaches the template", async () => {
    const labels = { "tailscale.com/managed": "no", "tailscale.com/parent-resource": "other", app: "mine" };
    const annotations = { [version]: "v0", "tailscale.com/operator-last-set-cluster-ip": "1.2.3.4" };
    const parent = await inUse("greedy", {
      statefulSet: { labels, annotations, pod: { labels, annotations } },
    });
    const { metadata, spec } = await statefulSetOf(parent);
    const {
      metadata: owner,
      spec: { clusterIP },
    } = await cluster.get(services, parent);
    expect(metadata).toMatchObject({
      labels: { "tailscale.com/managed": "true" },
      annotations: { [version]: "v1.2.3" },
    });
    expect(spec.template.metadata.labels).toMatchObject({ "tailscale.com/managed": "true", app: owner.uid });
    expect(spec.template.metadata.annotations).toEqual({
      "tailscale.com/operator-last-set-cluster-ip": clusterIP,
    });
  });

  test("acceptRoutes changes the config and restarts nothing", async () => {
    const parent = await inUse("routes", {});
    const { name, generation } = (await statefulSetOf(parent)).metadata;
    await edit("routes", { tailscale: { acceptRoutes: true } });
    await eventually(async () =>
      expect(await configOf(`${name}-0`, "cap-107.hujson")).toMatchObject({ acceptRoutes: true }),
    );
    expect((await statefulSetOf(parent)).metadata.generation).toBe(generation);
  });

  test("other tools' labels and a rollout restart are kept, while an edit of our fields is undone", async () => {
    const parent = await inUse("shared", {});
    const { name } = (await statefulSetOf(parent)).metadata;
    await cluster.kubectl("-n", "tailscale", "rollout", "restart", `statefulset/${name}`);
    await cluster.patch(statefulSets, `tailscale/${name}`, {
      metadata: { labels: { cost: "net" } },
      spec: { replicas: 0 },
    });
    await expectProxy(parent, ({ metadata, spec }) => {
      expect([spec.replicas, metadata.labels.cost]).toEqual([1, "net"]);
      expect(spec.template.metadata.annotations).toHaveProperty(["kubectl.kubernetes.io/restartedAt"]);
    });
  });
});

describe.concurrent("validation", () => {
  test("a valid class is ready at its generation", async () => {
    await cluster.create(proxyClass("valid"));
    await condition(proxyClasses, "valid", "ProxyClassReady", {
      status: "True",
      reason: "ProxyClassValid",
      message: "ProxyClassValid",
      observedGeneration: 1,
    });
  });

  test("an invalid edit names its cause, freezes the class's users and restarts nothing", async () => {
    const parent = await inUse("broken", {});
    await readyGroup("broken", { proxyClass: "broken" });
    const before = [await podUidsOf(parent), await podUidsOf("broken")];
    const broken = await edit("broken", withPod({ tailscaleContainer: { image: "FOO bar" } }));

    const message =
      'ProxyClass is not valid: spec.statefulSet.pod.tailscaleContainer.image: Invalid value: "FOO bar": invalid reference format: repository name (library/FOO bar) must be lowercase';
    await condition(proxyClasses, "broken", "ProxyClassReady", {
      status: "False",
      reason: "ProxyClassInvalid",
      message,
    });
    await event(broken, "ProxyClassInvalid", message);
    await condition(services, parent, "TailscaleProxyReady", { status: "False", reason: "ProxyPending" });
    const group = await condition(proxyGroups, "broken", "ProxyGroupReady", {
      status: "False",
      message: expect.stringContaining("not yet in a ready state"),
    });
    expect(conditionOf(group, "ProxyGroupAvailable").status).toBe("True");

    await edit("broken", { statefulSet: null });
    await condition(services, parent, "TailscaleProxyReady");
    expect([await podUidsOf(parent), await podUidsOf("broken")]).toEqual(before);
  });

  test("a class that only the API server can fault is reported on its users", async () => {
    const parent = await inUse("odd", {});
    const before = await podUidsOf(parent);
    await edit("odd", withPod({ tolerations: [{ key: "a", operator: "Sometimes" }] }));
    await event(
      await cluster.get(services, parent),
      "ProxyFailed",
      'tolerations[0].operator: Unsupported value: "Sometimes"',
    );
    expect(await podUidsOf(parent)).toEqual(before);
  });

  test("a class in use can be deleted, and its proxies keep running", async () => {
    const parent = await inUse("doomed", {});
    const before = await podUidsOf(parent);
    await cluster.delete(proxyClasses, "doomed");
    await cluster.gone(proxyClasses, "doomed");
    await condition(services, parent, "TailscaleProxyReady", { reason: "ProxyFailed" });
    expect(await podUidsOf(parent)).toEqual(before);
  });

  test("port ranges are checked against the cluster's and other classes', and again when those go", async () => {
    const ports = (name, port, endPort) =>
      proxyClass(name, { staticEndpoints: { nodePort: { ports: [{ port, endPort }] } } });
    const invalid = (name, text) =>
      condition(proxyClasses, name, "ProxyClassReady", {
        status: "False",
        message: expect.stringContaining(text),
      });
    await cluster.create(ports("low", 80, 90), ports("first", 30000, 30010));
    await invalid("low", 'range "80-90" is not within Cluster configured range "30000-32767"');
    await condition(proxyClasses, "first", "ProxyClassReady");
    await cluster.create(ports("second", 30010, 30020));
    await invalid("second", 'clash with existing ProxyClass "first"');
    await cluster.delete(proxyClasses, "first");
    await condition(proxyClasses, "second", "ProxyClassReady");
  });
});

describe.concurrent("metrics, debugging and static endpoints", () => {
  const metricsOf = async (parent) => `tailscale/${(await statefulSetOf(parent)).metadata.name}-metrics`;
  const onPorts = (port, endPort, selector) => ({
    staticEndpoints: { nodePort: { ports: [{ port, endPort }], selector } },
  });
  const expectEndpoints = (group, expected) =>
    eventually(async () => {
      const { status } = await cluster.get(proxyGroups, group);
      expect(status.devices.map(({ staticEndpoints }) => staticEndpoints)).toEqual(expected);
    });
  const failing = (group, text) =>
    condition(proxyGroups, group, "ProxyGroupReady", {
      reason: "ProxyGroupCreationFailed",
      message: expect.stringContaining(text),
    });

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

  test("somebody else's Service is not taken for a metrics Service", async () => {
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

  test("the static endpoints sample gets ports, and gives them up with a replica and with the class", async () => {
    await cluster.applyExample("static-endpoints.yaml");
    await expectEndpoints("direct", [["203.0.113.1:31670"], ["203.0.113.1:31671"]]);
    const port = Number(Object.fromEntries(envOf(await statefulSetOf("direct"))).PORT);
    expect((await cluster.get(services, "tailscale/direct-1-nodeport")).spec).toMatchObject({
      selector: { "statefulset.kubernetes.io/pod-name": "direct-1" },
      ports: [{ protocol: "UDP", port, targetPort: port, nodePort: 31671 }],
    });
    await cluster.patch(proxyGroups, "direct", { spec: { replicas: 1 } });
    await cluster.gone(services, "tailscale/direct-1-nodeport");
    await cluster.patch(proxyGroups, "direct", { spec: { proxyClass: null } });
    await cluster.gone(services, "tailscale/direct-0-nodeport");
    await expectEndpoints("direct", [undefined]);
    await expectProxy("direct", (proxy) =>
      expect(Object.fromEntries(envOf(proxy))).not.toHaveProperty("PORT"),
    );
  });

  test("groups share a range with each other and with strangers, and run while they wait for a port", async () => {
    const stranger = service("app/stranger", {
      spec: { type: "NodePort", ports: [{ port: 80, nodePort: 31700 }] },
    });
    await cluster.create(stranger, proxyClass("scarce", onPorts(31700, 31702)));
    const group = (name) => proxyGroup(name, { proxyClass: "scarce", replicas: 1 });
    await Promise.all(["left", "right"].map((name) => readyGroup(name, group(name).spec)));
    expect(await cluster.eventsOf(group("left"))).toEqual([]);
    expect(await cluster.eventsOf(group("right"))).toEqual([]);

    await cluster.create(group("last"));
    await failing("last", "not enough available ports to allocate all replicas (needed 1, got 0)");
    await condition(proxyGroups, "last", "ProxyGroupAvailable");
    await cluster.delete(services, "app/stranger");
    await expectEndpoints("last", [["203.0.113.1:31700"]]);
    await cluster.delete(proxyGroups, "last");
    await cluster.gone(services, "tailscale/last-0-nodeport");
  });

  test("when only some Services can move to a new range, each replica advertises the port that it has", async () => {
    await cluster.create(proxyClass("split", onPorts(31720, 31721)));
    await readyGroup("split", { proxyClass: "split" });
    const lift = await refuseUpdates(cluster, services, "tailscale/split-1-nodeport", { status: 403 });
    await edit("split", onPorts(31730, 31731));
    await failing("split", "simulated refusal");
    await expectEndpoints("split", [["203.0.113.1:31730"], ["203.0.113.1:31721"]]);
    lift();
    await expectEndpoints("split", [["203.0.113.1:31730"], ["203.0.113.1:31731"]]);
  });

  test("endpoints follow nodes and ranges without a restart, on the port that the Services already had", async () => {
    const labels = {
      "tailscale.com/managed": "true",
      "tailscale.com/parent-resource": "heir",
      "tailscale.com/parent-resource-type": "proxygroup",
    };
    const ports = [{ name: "static-endpoint-port", protocol: "UDP", port: 4242, nodePort: 31715 }];
    await cluster.create(
      service("tailscale/heir-0-nodeport", { labels, spec: { type: "NodePort", ports } }),
      proxyClass("heir", onPorts(31710, 31715, { pool: "edge" })),
      proxyGroup("heir", { proxyClass: "heir", replicas: 1 }),
    );
    await failing("heir", "failed to match nodes");
    const addresses = (address) => ({ addresses: [{ type: "ExternalIP", address }] });
    await cluster.kube.create(nodes, {
      metadata: { name: "edge", labels: { pool: "edge" } },
      status: addresses("2001:db8::1"),
    });
    await expectEndpoints("heir", [["[2001:db8::1]:31715"]]);
    await cluster.kube.patch(
      nodes,
      { name: "edge" },
      { status: addresses("192.0.2.9") },
      { subresource: "status" },
    );
    await edit("heir", onPorts(31710, 31711));
    await expectEndpoints("heir", [["192.0.2.9:31710"]]);
    expect((await configOf("heir-0-config")).StaticEndpoints).toEqual(["192.0.2.9:31710"]);
    const proxy = await statefulSetOf("heir");
    expect([proxy.metadata.generation, Object.fromEntries(envOf(proxy)).PORT]).toEqual([1, "4242"]);
  });
});

test("with all of that in place, a restarted operator writes nothing", async () => {
  await cluster.delete(proxyGroups, "taken");
  await cluster.delete(services, "app/odd");
  await cluster.gone(services, "app/odd");
  await cluster.quiet();
  await cluster.operator.stop();
  const mark = cluster.mark();
  await cluster.operator.start(operator);
  await cluster.quiet();
  // The one create is the probe for the cluster's port range, which an invalid class sets off.
  expect(cluster.writesSince(mark).kube.filter(({ name }) => name !== "test-node-port-range")).toEqual([]);
});
