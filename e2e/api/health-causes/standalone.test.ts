import { proxyClasses } from "@taildeck/reconcile/crds";
import { deployments, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { describe, expect, test } from "vitest";
import { classWithPod, egressService, loadBalancer, usingClass, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { saying } from "../support/health.ts";
import {
  annotate,
  cluster,
  containing,
  fails,
  healthy,
  publish,
  statefulSetOf,
  tailnet,
  verdict,
} from "./fixture.ts";

describe.concurrent("standalone proxies", () => {
  test.for([
    ["PriorityClassMissing", { priorityClassName: "absent" }, '"absent"'],
    ["PodUnschedulable", { nodeSelector: { disk: "quantum" } }, "No node can take"],
    [
      "ImagePullFailed",
      { tailscaleContainer: { image: "example.com/does-not-exist:1" } },
      "does-not-exist:1",
    ],
  ] as const)("a Pod that cannot run: %s", async ([reason, pod, text]) => {
    const name = reason.toLowerCase();
    await cluster.create(
      classWithPod(name, pod),
      workload(`pod/${name}`),
      loadBalancer(`pod/${name}`, usingClass(name)),
    );
    const { metadata } = await statefulSetOf(`pod/${name}`);
    await fails(`pod/${name}`, `Down/${reason}`, [`${metadata.name}-0`], saying(text));
  });

  test("an ingress proxy", async () => {
    await cluster.create(
      classWithPod("plain", {}),
      workload("alone/web"),
      loadBalancer("alone/web", usingClass("plain")),
    );
    const detail = await healthy("alone/web");
    const device = tailnet.deviceNamed("alone-web");
    const pod = `${detail.proxy}-0`;
    expect(detail).toMatchObject({
      mode: "ingress-proxy",
      dnsName: device.name,
      addresses: device.addresses,
      proxyClass: "plain",
    });
    expect(detail.path.map(({ kind }) => kind)).toEqual(["tailnet", "replica", "service", "endpoints"]);

    tailnet.setOffline(device.nodeId);
    await fails("alone/web", "Down/DeviceOffline", [pod]);
    tailnet.setOffline(device.nodeId, false);
    await annotate("alone/web", { "tailscale.com/tags": "untagged" });
    await fails("alone/web", "Degraded/InvalidService", ["service"], { serving: true });
    await annotate("alone/web", { "tailscale.com/tags": "tag:payments" });
    await fails("alone/web", "Degraded/DeviceTagsDiffer", [pod], { serving: true, applied: false });
    await annotate("alone/web", { "tailscale.com/tags": null });
    await cluster.patch(proxyClasses, "plain", { spec: { statefulSet: { labels: { "not a key": "x" } } } });
    await fails("alone/web", "Degraded/ProxyClassInvalid", [pod], { serving: true, applied: false });
    await cluster.patch(proxyClasses, "plain", { spec: { statefulSet: { labels: null } } });
    await cluster.patch(deployments, "alone/web", { spec: { replicas: 0 } });
    await fails("alone/web", "Down/NoReadyEndpoints", ["endpoints"]);
  });

  test("an egress proxy follows its target, if that is a Service of this cluster", async () => {
    await cluster.create(workload("loop/alone"), loadBalancer("loop/alone"));
    const targets = await Promise.all([publish("loop/grouped"), healthy("loop/alone")]);
    await Promise.all(
      targets.map(async ({ name, dnsName }) => {
        await cluster.create(egressService(`loop/to-${name}`, { "tailscale.com/tailnet-fqdn": dnsName }));
        await healthy(`loop/to-${name}`);
        await cluster.patch(services, `loop/${name}`, {
          spec: { ports: [{ port: 80, targetPort: "none" }] },
        });
        await fails(`loop/to-${name}`, "Down/TargetDown", ["target"], saying(`the Service ${name}`));
      }),
    );
  });

  test("an egress proxy", async () => {
    const target = tailnet.addDevice({ hostname: "mainframe" });
    await cluster.create(egressService("out/db", { "tailscale.com/tailnet-fqdn": target.name }));
    const detail = await healthy("out/db");
    expect(detail).toMatchObject({ mode: "egress-proxy", target: target.name });
    expect(detail.path.map(({ kind }) => kind)).toEqual(["service", "replica", "tailnet", "target"]);

    for (let reset = 0; reset < 3; reset++) {
      await cluster.patch(services, "out/db", { spec: { externalName: "unset" } });
      await eventually(async () => (await cluster.get(services, "out/db")).spec.externalName !== "unset");
    }
    await verdict("out/db", "Healthy/Healthy", {
      warnings: [{ reason: "ExternalNameContested", fix: containing("GitOps") }],
    });

    tailnet.setOffline(target.nodeId);
    await fails("out/db", "Down/TargetOffline", ["target"]);
    await annotate("out/db", {
      "tailscale.com/tailnet-fqdn": null,
      "tailscale.com/tailnet-ip": "100.127.255.1",
    });
    await fails("out/db", "Unknown/TargetNotFound", ["target"]);
    await annotate("out/db", { "tailscale.com/tailnet-ip": "192.168.1.10" });
    await fails("out/db", "Down/RoutesNotAccepted", ["target"]);
    await annotate("out/db", {
      "tailscale.com/tailnet-ip": null,
      "tailscale.com/tailnet-fqdn": `typo.${tailnet.dnsSuffix}`,
    });
    await verdict("out/db", "Down/TargetNotFound");
  });
});
