import { proxyClasses } from "@taildeck/reconcile/crds";
import { pods, services, statefulSets } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { withPod } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { envOf } from "../../support/operator.ts";
import { cluster, configOf, edit, event, expectProxy, inUse, statefulSetOf } from "./fixture.ts";

const version = "tailscale.com/operator-last-version";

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
