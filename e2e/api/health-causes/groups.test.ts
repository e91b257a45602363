import { proxyGroups, tailnets } from "@taildeck/reconcile/crds";
import { pods, priorityClasses, secrets } from "@taildeck/reconcile/internal/kubernetes/resources";
import { describe, expect, test } from "vitest";
import { classWithPod, haService, proxyGroup, workload } from "../../support/builders.ts";
import { saying } from "../support/health.ts";
import {
  api,
  cluster,
  condition,
  containing,
  fails,
  healthy,
  node,
  publish,
  reported,
  tailnet,
  verdict,
} from "./fixture.ts";

describe.concurrent("faults of a group", () => {
  test("replicas that crash", async () => {
    await cluster.create(proxyGroup("crashy"));
    await publish("crash/web", "crashy");
    node.crash("tailscale/crashy-1");
    await fails("crash/web", "Degraded/ReplicaCrashing", ["crashy-1"], {
      ...saying("1 of 2 replicas"),
      serving: true,
    });
    node.crash("tailscale/crashy-0");
    await fails("crash/web", "Down/ReplicaCrashing", ["crashy-0", "crashy-1"], { serving: false });
    expect((await api.as("admin").proxyGroups.get.query({ name: "crashy" })).health.reason).toBe(
      "ReplicaCrashing",
    );
    node.recover("tailscale/crashy-0");
    node.recover("tailscale/crashy-1");
    await healthy("crash/web");
  });

  test("a replica that is killed, and one that cannot come back", async () => {
    const priorityClass = {
      apiVersion: "scheduling.k8s.io/v1",
      kind: "PriorityClass",
      metadata: { name: "doomed" },
      value: 10,
    };
    await cluster.create(
      priorityClass,
      classWithPod("doomed", { priorityClassName: "doomed" }),
      proxyGroup("killed", { proxyClass: "doomed" }),
    );
    await publish("kill/web", "killed");
    const release = node.holdTermination("tailscale/killed-1");
    await cluster.delete(pods, "tailscale/killed-1");
    await fails("kill/web", "Degraded/ReplicaGone", ["killed-1"]);
    release();
    await healthy("kill/web");

    await cluster.delete(priorityClasses, "doomed");
    await verdict("kill/web", "Healthy/Healthy", { warnings: [{ reason: "PriorityClassMissing" }] });
    await cluster.delete(pods, "tailscale/killed-1");
    await fails("kill/web", "Degraded/PriorityClassMissing", ["killed-1"], saying('"doomed"'));
  });

  test("devices that are offline or removed, and a replica that cannot log in", async () => {
    const { tailnet: lab } = await cluster.addTailnet("lab");
    await cluster.create(proxyGroup("lab", { tailnet: "lab" }));
    expect(await publish("device/web", "lab")).toMatchObject({ tailnet: "lab" });
    const { nodeId } = lab.deviceNamed("lab-0");
    lab.setOffline(nodeId);
    await fails("device/web", "Degraded/DeviceOffline", ["lab-0"]);
    lab.devices.delete(nodeId);
    await fails("device/web", "Degraded/DeviceRemoved", ["lab-0"]);

    const mend = lab.fail({ route: "createKey", status: 403 });
    node.restart("tailscale/lab-0");
    await fails("device/web", "Degraded/LoginFailed", ["lab-0"], saying("waits for a new auth key"));
    mend();
    await healthy("device/web");
  });

  test("tags edited after the replicas logged in", async () => {
    await cluster.create(proxyGroup("retagged", { replicas: 1 }));
    await reported("/proxy-groups/retagged", { status: "Healthy" });
    const tags = ["tag:k8s", "tag:payments"];
    await cluster.patch(proxyGroups, "retagged", { spec: { tags } });
    const message = containing("has tags [tag:k8s], not [tag:k8s, tag:payments]");
    await condition(proxyGroups, "retagged", "TailscaleDeviceTagsMatch", { status: "False", message });
    await reported("/proxy-groups/retagged", {
      status: "Degraded",
      reason: "DeviceTagsDiffer",
      message,
      fix: containing("admin console"),
    });
    tailnet.deviceNamed("retagged-0").tags = tags;
    await reported("/proxy-groups/retagged", { status: "Healthy" });
  });

  test("a Tailnet whose credentials may not list Tailscale Services", async () => {
    const mend = cluster.tailnets.tailnet("labs").fail({ route: "listServices", status: 404 });
    await cluster.addTailnet("labs");
    const message = expect.stringMatching(
      /list tailscale services: .*\(404\).*services scope.*Sign-in worked/s,
    );
    await condition(tailnets, "labs", "TailnetReady", { status: "False", message });
    await reported("/tailnets/labs", { reason: "TailnetUnusable", message });
    mend();
    await condition(tailnets, "labs", "TailnetReady");
    await reported("/tailnets/labs", { status: "Healthy" });
  });

  test("replicas that do not reload their config", async () => {
    await cluster.create(proxyGroup("frozen"));
    await publish("frozen/first", "frozen");
    node.freeze("tailscale/frozen-0", "routes");
    node.freeze("tailscale/frozen-1", "advertisement");
    await cluster.create(workload("frozen/web"), haService("frozen/web", "frozen"));
    await fails("frozen/web", "Down/RouteNotApplied", ["frozen-0"]);
    node.thaw("tailscale/frozen-0");
    await fails("frozen/web", "Degraded/NotAdvertising", ["frozen-1"]);
    await healthy("frozen/first");
    node.thaw("tailscale/frozen-1");
    await healthy("frozen/web");
  });

  test("a Tailnet that is missing, or loses its credentials", async () => {
    await cluster.create(
      proxyGroup("late", { tailnet: "late", replicas: 1 }),
      workload("late/web"),
      haService("late/web", "late"),
    );
    await fails("late/web", "Down/TailnetUnusable", ["tailnet"], saying("does not exist"));
    await cluster.addTailnet("late");
    await healthy("late/web");
    await cluster.delete(secrets, "tailscale/late-credentials");
    await fails("late/web", "Degraded/TailnetUnusable", ["tailnet"], {
      ...saying("late-credentials"),
      serving: null,
    });
  });

  test("a group that cannot start", async () => {
    await cluster.create(
      proxyGroup("idle", { proxyClass: "absent", replicas: 1 }),
      workload("idle/web"),
      haService("idle/web", "idle"),
    );
    await fails("idle/web", "Down/ProxyClassNotFound", ["idle"]);
    await cluster.patch(proxyGroups, "idle", { spec: { proxyClass: null, tags: ["tag:unowned"] } });
    await fails("idle/web", "Down/ProvisioningFailed", ["idle"], saying("tag:unowned"));
    await cluster.patch(proxyGroups, "idle", { spec: { tags: null, replicas: 0 } });
    await fails("idle/web", "Down/ScaledToZero", ["idle"]);
  });
});
