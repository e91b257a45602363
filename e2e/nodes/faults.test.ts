// Each fault of a replica that a node can show, on a real kubelet and on the simulated node side by side.

import { proxyGroups } from "@taildeck/reconcile/crds";
import { type Pod, pods } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { useApi } from "../api/support/api.ts";
import { briskPolling, diagnose } from "../api/support/health.ts";
import { haService, loadBalancer, proxyClass, proxyGroup } from "../support/builders.ts";
import { haEgress } from "../support/egress.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";
import { agreeingThroughout } from "./support/agreement.ts";
import { echoPort, request } from "./support/request.ts";
import { brisk, echoServer, patience, useTestbed } from "./support/testbed.ts";

const [testbed, simulated] = await Promise.all([useTestbed(brisk), useCluster()]);
const { cluster: real, laptop, release, works, fails, clientIn } = testbed;
const simulatedApi = await useApi(simulated, {
  ...briskPolling,
  DATA_DIR: simulated.installation.sandbox.workspace.path("data"),
});

const inBoth = (act) => Promise.all([real, simulated].map(act));
const proxyOf = async (cluster, service) =>
  `tailscale/${(await observe(cluster).statefulSetOf(service)).metadata.name}-0`;
const toWeb = { spec: { selector: { app: "web" } } };
const pathTo = (name) => ({ service: `shop/${name}`, from: laptop, url: `http://shop-${name}` });

await inBoth((cluster) => cluster.create(echoServer("shop/web")));

/** A kubelet goes back and forth between a failure and its back-off, and the simulated node stays in the back-off. */
function phaseOf(state, restartCount: number): string {
  if (state.terminated && restartCount > 0) return "CrashLoopBackOff";
  return state.waiting?.reason.replace("ErrImagePull", "ImagePullBackOff") ?? Object.keys(state)[0];
}

/** A Pod's status, without the times, names, counts and wording that differ between any two clusters. */
function outlineOf({ status }: Pod) {
  const containers = (list = []) =>
    list.map(({ name, ready, started, restartCount, state, lastState }) => ({
      name,
      ready,
      started,
      hasRestarted: restartCount > 0,
      state: phaseOf(state, restartCount),
      lastExit: lastState?.terminated && `${lastState.terminated.reason} ${lastState.terminated.exitCode}`,
    }));
  return {
    phase: status.phase,
    hasAddress: status.podIP !== undefined,
    conditions: Object.fromEntries(
      status.conditions.map(({ type, status, reason }) => [type, `${status} ${reason ?? ""}`]),
    ),
    initContainers: containers(status.initContainerStatuses),
    containers: containers(status.containerStatuses),
  };
}

/** Waits until requests fail, and both consoles give this verdict from Pods that look the same. */
async function bothAreDown(name: string, verdict: string): Promise<void> {
  const path = pathTo(name);
  await fails(path, verdict);
  await diagnose(simulatedApi).verdict(path.service, verdict, { serving: false });
  await eventually(async () => {
    const [truth, simulation] = await inBoth(async (cluster) =>
      outlineOf(await cluster.get(pods, await proxyOf(cluster, path.service))),
    );
    expect(simulation).toEqual(truth);
  });
}

/** A Service whose proxy has these Pod settings, on real nodes and on the simulated one. */
async function expose(name: string, pod: object, simulatedPod = pod): Promise<void> {
  const annotations = { "tailscale.com/proxy-class": name };
  await inBoth((cluster) =>
    cluster.create(
      proxyClass(name, { statefulSet: { pod: cluster === real ? pod : simulatedPod } }),
      loadBalancer(`shop/${name}`, { ...toWeb, annotations }),
    ),
  );
}

describe.concurrent("the simulated node reports what a kubelet does, and health names the cause, of", () => {
  test("an image that does not exist", async () => {
    await expose("image", { tailscaleContainer: { image: "tailscale/does-not-exist:1" } });
    await bothAreDown("image", "Down/ImagePullFailed");
  });

  test("an init container's image that does not exist", async () => {
    await expose("init", { tailscaleInitContainer: { image: "tailscale/does-not-exist:1" } });
    await bothAreDown("init", "Down/ImagePullFailed");
  });

  test("a Pod that no node can take", async () => {
    await expose("nowhere", { nodeSelector: { disk: "none" } });
    await bothAreDown("nowhere", "Down/PodUnschedulable");
  });

  test("a container that cannot start", async () => {
    // The simulated node cannot know an image's user, so there the image's name stands for this fault.
    await expose(
      "stuck",
      { tailscaleContainer: { securityContext: { runAsNonRoot: true } } },
      { tailscaleContainer: { image: "tailscale/cannot-start:1" } },
    );
    await bothAreDown("stuck", "Down/ContainerCannotStart");
  });

  test("a container that keeps crashing", async () => {
    await expose("crash", {});
    await works(pathTo("crash"));
    await inBoth(async (cluster) => cluster.node.crash(await proxyOf(cluster, "shop/crash")));
    await bothAreDown("crash", "Down/ReplicaCrashing");
  });
});

test("an image without its program is a container that cannot start, and not a crash", async () => {
  const annotations = { "tailscale.com/proxy-class": "empty" };
  await real.create(
    proxyClass("empty", {
      statefulSet: { pod: { tailscaleContainer: { image: "example.com/no-program:1" } } },
    }),
    loadBalancer("shop/empty", { ...toWeb, annotations }),
  );
  await eventually(async () => {
    const { status } = await real.get(pods, await proxyOf(real, "shop/empty"));
    expect(status.containerStatuses[0].restartCount).toBeGreaterThan(1);
  });
  await fails(pathTo("empty"), "Down/ContainerCannotStart");
});

describe("when a node stops", () => {
  const onNodeB = { nodeSelector: { "kubernetes.io/hostname": "node-b" } };
  const oneOnEachNode = {
    affinity: {
      podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [
          {
            topologyKey: "kubernetes.io/hostname",
            labelSelector: {},
            matchLabelKeys: ["tailscale.com/parent-resource"],
          },
        ],
      },
    },
  };
  const alone = pathTo("alone");
  let onGroups;
  const healthOf = async (name) => (await release.api.services.get.query({ namespace: "shop", name })).health;

  test("groups go on serving from the other node, and a standalone proxy is down", async () => {
    const { condition } = observe(real);
    await real.create(
      proxyClass("apart", { statefulSet: { pod: oneOnEachNode } }),
      ...["ingress", "egress"].map((type) => proxyGroup(type, { type, proxyClass: "apart" })),
      haService("shop/ha", "ingress", toWeb),
      haEgress("shop/db", "egress", laptop.device.addresses[0], [{ port: echoPort }]),
    );
    await inBoth((cluster) =>
      cluster.create(
        proxyClass("alone", { statefulSet: { pod: cluster === real ? onNodeB : {} } }),
        loadBalancer(alone.service, { ...toWeb, annotations: { "tailscale.com/proxy-class": "alone" } }),
      ),
    );
    onGroups = [
      pathTo("ha"),
      { service: "shop/db", from: await clientIn("shop/web"), url: `http://db:${echoPort}` },
    ];
    for (const group of ["ingress", "egress"]) await condition(proxyGroups, group, "ProxyGroupReady");
    for (const path of [alone, ...onGroups]) await works(path);

    await agreeingThroughout(release, [alone, onGroups[0]], async () => {
      await real.nodeNamed("node-b").stop();
      // Kubernetes takes most of a minute to notice. Until then, only the tailnet knows.
      await fails(alone, "Down/DeviceOffline");
      await works(onGroups[0], "Degraded/DeviceOffline");
      await eventually(
        async () => expect((await healthOf("alone")).reason).toBe("ReplicaNotReady"),
        patience,
      );
    });
    simulated.node.lose(await proxyOf(simulated, alone.service));
    await bothAreDown("alone", "Down/ReplicaNotReady");
    await works(onGroups[0], "Degraded/ReplicaNotReady");
    // kube-proxy picks an egress replica at random, so one success would prove little.
    await eventually(async () => {
      for (let sent = 0; sent < 8; sent++)
        expect(await request(onGroups[1].from, onGroups[1].url)).toBeDefined();
    });
    await works(onGroups[1], "Degraded/ReplicaNotReady");
  });

  test("a deleted Pod is not replaced, and health says so", async () => {
    await inBoth(async (cluster) => cluster.delete(pods, await proxyOf(cluster, alone.service)));
    await bothAreDown("alone", "Down/ReplicaNotReady");
    expect(await healthOf("alone")).toMatchObject({
      message: expect.stringContaining("node-b"),
      fix: expect.stringContaining("out-of-service"),
    });
  });

  test("all of them recover once it is back", async () => {
    await real.nodeNamed("node-b").start();
    for (const path of [alone, ...onGroups]) await works(path);
  });
});
