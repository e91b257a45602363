import { conditionOf } from "@taildeck/reconcile/kubernetes/conditions";
import { pods, services, statefulSets } from "@taildeck/reconcile/kubernetes/resources";
import { proxyClasses } from "@taildeck/reconcile/schemas/proxy-class";
import { proxyGroups } from "@taildeck/reconcile/schemas/proxy-group";
import { describe, expect, test } from "vitest";
import { egressService, loadBalancer, proxyClass } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { envOf, observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const cluster = await useCluster({
  operator: {
    PROXY_DEFAULT_CLASS: "standard",
    PROXY_PRIORITY_CLASS_NAME: "system-cluster-critical",
    OPERATOR_VERSION: "v1.2.3",
  },
});
const { condition, configOf, event, podUidsOf, readyGroup, statefulSetOf } = observe(cluster);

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
  test.for([
    ["label", { labels: { [classKey]: "gold" } }, "gold"],
    ["annotation", { annotations: { [classKey]: "silver" } }, "silver"],
    [
      "label-over-annotation",
      { labels: { [classKey]: "gold" }, annotations: { [classKey]: "silver" } },
      "gold",
    ],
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
    await condition(proxyClasses, "gold", "ProxyClassReady", {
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
