// Each template that the console offers for a new ProxyClass, on real Pods.

import { proxyClasses } from "@taildeck/reconcile/crds";
import { classTemplates } from "@taildeck/reconcile/internal/class/templates";
import { nodes, pods } from "@taildeck/reconcile/kubernetes";
import { merge, omit } from "es-toolkit";
import { expect, test } from "vitest";
import { haService, loadBalancer, proxyClass, workload } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { brisk, echoServer, useTestbed } from "./support/testbed.ts";

const { cluster, laptop, works, fails, readyPod, addressOf, proxyPodOf } = await useTestbed(brisk);
const { readyGroup } = observe(cluster);

await cluster.apply(classTemplates.map(({ yaml }) => yaml).join("---\n"));
await cluster.create(echoServer("shop/web"));
const toWeb = { spec: { selector: { app: "web" } } };
const pathTo = (name: string) => ({ service: `shop/${name}`, from: laptop, url: `http://shop-${name}` });
const exposeWith = (name: string) =>
  cluster.create(
    loadBalancer(`shop/${name}`, { ...toWeb, annotations: { "tailscale.com/proxy-class": name } }),
  );

/** The bits of a capability set, from linux/capability.h. */
const capability = { netAdmin: 1n << 12n, sysAdmin: 1n << 21n };

const checks = {
  async unprivileged() {
    const path = pathTo("unprivileged");
    await exposeWith("unprivileged");
    await fails(path, "Down/PodUnschedulable");

    // This stands in for a device plugin. The node offers the resource, and since no device cgroup is in force here,
    // the proxy makes /dev/net/tun itself.
    const status = { capacity: { "squat.ai/tun": "8" } };
    await cluster.kube.patch(nodes, { name: "node-b" }, { status }, { subresource: "status" });
    const proxy = await proxyPodOf(path.service);
    expect((await works(path)).client).toBe(await addressOf(proxy));

    const report = await cluster.kubectl("exec", "-n", ...proxy.split("/"), "--", "cat", "/proc/1/status");
    const effective = BigInt(`0x${/^CapEff:\s+(\w+)/m.exec(report)[1]}`);
    expect(effective & (capability.netAdmin | capability.sysAdmin)).toBe(capability.netAdmin);
    expect(report).toMatch(/^NoNewPrivs:\s+1/m);
  },

  async "high-priority"() {
    // With node-b this full, the scheduler would rather put both replicas on node-a.
    const { status } = await cluster.get(nodes, "node-b");
    const requests = {
      cpu: `${Number(status.allocatable.cpu) * 600}m`,
      memory: `${Math.floor(Number.parseInt(status.allocatable.memory, 10) * 0.8)}Ki`,
    };
    const spec = { nodeName: "node-b", containers: [{ resources: { requests } }] };
    await cluster.create(merge(workload("shop/ballast"), { spec: { template: { spec } } }));
    await readyPod("shop/ballast");

    const replicasWith = async (group: string, proxyClass: string) => {
      await readyGroup(group, { proxyClass });
      return Promise.all([0, 1].map((ordinal) => cluster.get(pods, `tailscale/${group}-${ordinal}`)));
    };
    const { pod } = (await cluster.get(proxyClasses, "high-priority")).spec.statefulSet;
    // A Pod without constraints gets the scheduler's default ones, so the control has constraints that count no Pod.
    const topologySpreadConstraints = pod.topologySpreadConstraints.map((each) =>
      omit(each, ["labelSelector", "matchLabelKeys"]),
    );
    await cluster.create(
      proxyClass("packed", { statefulSet: { pod: { ...pod, topologySpreadConstraints } } }),
    );
    const packed = await replicasWith("packed", "packed");
    expect(packed.map(({ spec }) => spec.nodeName)).toEqual(["node-a", "node-a"]);

    const replicas = await replicasWith("spread", "high-priority");
    expect(replicas.map(({ spec }) => spec.nodeName).sort()).toEqual(["node-a", "node-b"]);
    for (const { spec } of replicas) expect(spec.priority).toBe(2_000_000_000);
    await cluster.create(haService("shop/spread", "spread", toWeb));
    await works(pathTo("spread"));
  },

  async metrics() {
    await exposeWith("metrics");
    await works(pathTo("metrics"));
    const address = await addressOf(await proxyPodOf("shop/metrics"));
    await eventually(async () => {
      const metrics = await (await fetch(`http://${address}:9002/metrics`)).text();
      expect(metrics).toMatch(/^tailscaled_inbound_bytes_total\{.*\} [1-9]/m);
    });
    await expect(fetch(`http://${address}:9001/debug/pprof/`)).rejects.toMatchObject({
      cause: { code: "ECONNREFUSED" },
    });
    expect((await fetch(`http://${address}:9002/debug/pprof/`)).status).toBe(404);
  },
};

// A new template fails here until it has a check.
test.for(classTemplates)("$title runs, and does what its name says", ({ id }) => checks[id]());
