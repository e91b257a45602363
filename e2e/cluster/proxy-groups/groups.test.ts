import { proxyGroups } from "@taildeck/reconcile/crds";
import {
  configMaps,
  roleBindings,
  roles,
  secrets,
  serviceAccounts,
  statefulSets,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { conditionOf, textOf } from "@taildeck/reconcile/kubernetes";
import { deviceListRecords } from "@taildeck/reconcile/proxy";
import { describe, expect, test } from "vitest";
import { proxyClass, proxyGroup } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { envOf } from "../../support/operator.ts";
import {
  childrenOf,
  cluster,
  condition,
  configOf,
  devicesOf,
  event,
  ledger,
  notReady,
  podUidsOf,
  readyGroup,
  statefulSetOf,
} from "./fixture.ts";

describe.concurrent("ProxyGroup", () => {
  test("an ingress group runs two replicas, each with a key of its own that is dropped after login", async () => {
    const group = await readyGroup("edge");
    expect(conditionOf(group, "ProxyGroupAvailable")).toMatchObject({
      status: "True",
      reason: "ProxyGroupAvailable",
      message: "2/2 ProxyGroup pods running",
    });
    expect(group.status.devices).toEqual(
      ["edge-0", "edge-1"].map((hostname) => ({
        hostname,
        tailnetIPs: cluster.tailnet.deviceNamed(hostname).addresses,
      })),
    );
    expect(await configOf("edge-1-config")).toEqual({
      Version: "alpha0",
      Locked: false,
      ServerURL: cluster.tailnets.url,
      Hostname: "edge-1",
      acceptDNS: false,
      acceptRoutes: false,
    });

    const statefulSet = await statefulSetOf("edge");
    expect(statefulSet.metadata.ownerReferences).toMatchObject([
      { kind: "ProxyGroup", uid: group.metadata.uid, controller: true },
    ]);
    expect(envOf(statefulSet).slice(10)).toEqual([
      ["TS_DEBUG_FIREWALL_MODE", "auto"],
      ["TS_INTERNAL_APP", "k8s-operator-proxygroup-ingress"],
      ["TS_INGRESS_PROXIES_CONFIG_PATH", "/etc/proxies/ingress-config.json"],
      ["TS_SERVE_CONFIG", "/etc/proxies/serve-config.json"],
      ["TS_EXPERIMENTAL_CERT_SHARE", "true"],
    ]);
    expect((await cluster.get(roles, "tailscale/edge")).rules[1].resourceNames).toEqual([
      "edge-0-config",
      "edge-0",
      "edge-1-config",
      "edge-1",
    ]);
  });

  test("an egress group takes its prefix, tags and count, and drains before it stops", async () => {
    cluster.tailnet.allowTags("tag:out");
    await readyGroup("out", { type: "egress", replicas: 3, hostnamePrefix: "exit", tags: ["tag:out"] });
    expect(devicesOf("exit")).toEqual(["exit-0", "exit-1", "exit-2"]);
    expect(cluster.tailnet.deviceNamed("exit-2").tags).toEqual(["tag:out"]);
    expect(
      textOf((await cluster.get(configMaps, "tailscale/out-egress-config")).binaryData, "hep-pings"),
    ).toBe("9");
    expect(
      (await statefulSetOf("out")).spec.template.spec.containers[0].lifecycle.preStop.httpGet,
    ).toMatchObject({ path: "/internal-egress-services-preshutdown", port: 9002 });
  });

  test("scaling down removes a device only after its Pod has stopped", async () => {
    await readyGroup("shrink");
    const letGo = cluster.node.holdTermination("tailscale/shrink-1");
    await cluster.patch(proxyGroups, "shrink", { spec: { replicas: 1 } });
    await notReady("shrink", "ProxyGroupCreating", "waiting for 1 ProxyGroup pods to shut down");
    expect(devicesOf("shrink")).toEqual(["shrink-0", "shrink-1"]);
    letGo();
    await condition(proxyGroups, "shrink", "ProxyGroupReady", { status: "True", observedGeneration: 2 });
    expect(devicesOf("shrink")).toEqual(["shrink-0"]);
    expect((await childrenOf("shrink")).filter((child) => child.startsWith("Secret"))).toEqual([
      "Secret shrink-0",
      "Secret shrink-0-config",
    ]);
  });

  test("with no replicas the Role may not write any Secret", async () => {
    await readyGroup("idle", { replicas: 0 });
    expect(
      (await cluster.get(roles, "tailscale/idle")).rules.filter(({ resources }) =>
        resources.includes("secrets"),
      ),
    ).toEqual([{ apiGroups: [""], resources: ["secrets"], verbs: ["list", "watch"] }]);
  });

  test("a crashed replica does not count as running", async () => {
    await readyGroup("frail");
    cluster.node.crash("tailscale/frail-1");
    await condition(proxyGroups, "frail", "ProxyGroupAvailable", {
      status: "True",
      message: "1/2 ProxyGroup pods running",
    });
  });

  test("each child comes back when it is deleted or loses its labels, and no Pod restarts", async () => {
    await readyGroup("drift", { replicas: 1 });
    const podUids = await podUidsOf("drift");
    const undone = async (kind, name, damage) => {
      const key = `tailscale/${name}`;
      const essence = ({ metadata, data, rules, subjects }) => [
        metadata.labels,
        Object.keys(data ?? {}).length > 0,
        rules,
        subjects,
      ];
      const before = essence(await cluster.get(kind, key));
      await (damage ? cluster.patch(kind, key, damage) : cluster.delete(kind, key));
      await eventually(async () => expect(essence(await cluster.get(kind, key))).toEqual(before));
    };
    const fixtures = [
      [serviceAccounts, "drift"],
      [roles, "drift"],
      [roleBindings, "drift"],
      [configMaps, "drift-ingress-config"],
    ];
    for (const child of [
      ...fixtures,
      [secrets, "drift-0-config"],
      [secrets, "drift-0"],
      [statefulSets, "drift"],
    ])
      await undone(...child, { metadata: { labels: null } });
    await undone(roles, "drift", { rules: [] });
    await undone(roleBindings, "drift", { subjects: [] });
    await undone(secrets, "drift-0-config");

    // Also while the spec cannot be applied.
    await cluster.patch(proxyGroups, "drift", { spec: { proxyClass: "absent" } });
    await notReady("drift", "ProxyGroupCreating", "does not (yet) exist");
    for (const child of fixtures) await undone(...child);
    expect([await podUidsOf("drift"), devicesOf("drift")]).toEqual([podUids, ["drift-0"]]);
  });

  test.for(["background", "foreground"])("%s deletion leaves no device and no child", async (cascade) => {
    await readyGroup(cascade);
    await cluster.kubectl("delete", "proxygroup", cascade, `--cascade=${cascade}`);
    expect(devicesOf(cascade)).toEqual([]);
    await eventually(async () => expect(await childrenOf(cascade)).toEqual([]));
  });

  test("removing the finalizer of a deleted group leaves no device, Secret or record", async () => {
    const { metadata } = await readyGroup("forcibly");
    const letGo = cluster.node.holdTermination("tailscale/forcibly-0");
    await cluster.delete(proxyGroups, "forcibly");
    await cluster.patch(proxyGroups, "forcibly", { metadata: { finalizers: null } });
    await eventually(async () => expect(Object.keys(await ledger()).join()).not.toContain(metadata.uid));
    expect(devicesOf("forcibly")).toEqual([]);
    letGo();
    await eventually(async () => expect(await childrenOf("forcibly")).toEqual([]));
  });

  test("so does removing that of a group whose replicas never logged in", async () => {
    await cluster.create(proxyGroup("keyless", { tags: ["tag:foreign"] }));
    await notReady("keyless", "ProxyGroupCreationFailed", "tag:foreign");
    await cluster.patch(proxyGroups, "keyless", { metadata: { annotations: { "taildeck/paused": "true" } } });
    await condition(proxyGroups, "keyless", "TailscalePaused");
    expect(await childrenOf("keyless")).toContain("Secret keyless-0");
    await cluster.delete(proxyGroups, "keyless");
    await cluster.patch(proxyGroups, "keyless", { metadata: { finalizers: null } });
    await eventually(async () => expect(await childrenOf("keyless")).toEqual([]));
  });

  test("a record of the first release, which names no owner, gains it or has its devices deleted", async () => {
    const { metadata } = await readyGroup("elder", { replicas: 1 });
    const [ours, lost] = [
      cluster.tailnet.deviceNamed("elder-0"),
      cluster.tailnet.addDevice({ hostname: "lost-0" }),
    ];
    const key = `_devices.${metadata.uid}`;
    // The second record is as a restore leaves it, with a device that the restored group uses.
    const data = {
      [key]: JSON.stringify([ours.nodeId]),
      "_devices.gone": JSON.stringify([lost.nodeId, ours.nodeId]),
    };
    for (const [name, text] of Object.entries(data)) {
      const shard = {
        name: deviceListRecords.configMapOf(name),
        namespace: "tailscale",
        labels: { "taildeck/ledger": "true" },
      };
      const manifest = { apiVersion: "v1", kind: "ConfigMap", metadata: shard, data: { [name]: text } };
      await cluster.controlPlane.kubectl(
        ["apply", "--server-side", "--force-conflicts", `--field-manager=${name}`, "--filename=-"],
        JSON.stringify(manifest),
      );
    }
    await cluster.patch(proxyGroups, "elder", { metadata: { labels: { looked: "again" } } });
    await eventually(async () => {
      const records = await ledger();
      expect(records).not.toHaveProperty(["_devices.gone"]);
      expect(records[key]).toBe(data[key]);
      expect(JSON.parse(records[`_owner.${metadata.uid}`])).toEqual({
        kind: "ProxyGroup",
        name: "elder",
        tailnet: "",
        version: 1,
      });
    });
    expect([devicesOf("elder"), devicesOf("lost")]).toEqual([["elder-0"], []]);
  });

  test("a group never takes over an object that merely has its name", async () => {
    await cluster.create(proxyGroup("operator"));
    await notReady(
      "operator",
      "ProxyGroupCreationFailed",
      "ServiceAccount tailscale/operator already exists and belongs to something else",
    );
    expect(
      (await cluster.get(serviceAccounts, "tailscale/operator")).metadata.ownerReferences,
    ).toBeUndefined();
    expect(await childrenOf("operator")).toEqual([]);
  });

  test.for([
    ["kube-apiserver-auth-proxy", {}, "conflicts with the static ServiceAccount"],
    ["with.dot", {}, "must have no dot"],
    ["legion", { replicas: 2_000_000_000 }, "the limit is 100"],
    [
      "wrong-image",
      { proxyClass: "wrong-image" },
      'specifies to use image "tailscale/k8s-proxy" but expected a "tailscale" image',
    ],
  ])("%s is refused with a condition and an Event", async ([name, spec, cause]) => {
    if (spec.proxyClass)
      await cluster.create(
        proxyClass(name, { statefulSet: { pod: { tailscaleContainer: { image: "tailscale/k8s-proxy" } } } }),
      );
    await cluster.create(proxyGroup(name, spec));
    await event(await notReady(name, "ProxyGroupInvalid", cause), "ProxyGroupInvalid", cause);
    expect(await childrenOf(name)).toEqual([]);
  });
});
