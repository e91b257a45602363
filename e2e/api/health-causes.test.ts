import { ledgerNameOf } from "@taildeck/reconcile/ha-service/claims";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import {
  configMaps,
  deployments,
  events,
  ingresses,
  pods,
  priorityClasses,
  secrets,
  services,
} from "@taildeck/reconcile/kubernetes/resources";
import { connectors } from "@taildeck/reconcile/schemas/connector";
import { proxyClasses } from "@taildeck/reconcile/schemas/proxy-class";
import { proxyGroups } from "@taildeck/reconcile/schemas/proxy-group";
import { tailnets } from "@taildeck/reconcile/schemas/tailnet";
import { secretMark } from "@taildeck/sandbox/tailnet/identifiers";
import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { expectAtRest } from "../support/at-rest.ts";
import {
  connector,
  egressService,
  haService,
  ingress,
  loadBalancer,
  proxyClass,
  proxyGroup,
  service,
  workload,
} from "../support/builders.ts";
import { haEgress, observeEgress } from "../support/egress.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";
import { useApi } from "./support/api.ts";
import { briskPolling, diagnose, saying } from "./support/health.ts";

const operatorEnv = { OPERATOR_POLL_SECONDS: "1" };
const cluster = await useCluster({ operator: operatorEnv });
const { tailnet, node } = cluster;
const api = await useApi(cluster, briskPolling);
const { annotate, condition, configOf, event, podUidsOf, statefulSetOf } = observe(cluster);
const { verdict, healthy, fails } = diagnose(api);

await cluster.create(proxyGroup("edge"));

async function publish(key: string, group = "edge", options = {}) {
  await cluster.create(workload(key), haService(key, group, options));
  return healthy(key);
}

const reported = (path: string, health: object) =>
  eventually(async () => expect((await api.rest("admin", "GET", path)).body.health).toMatchObject(health));
const containing = (text: string) => expect.stringContaining(text);

const hostname = (name: string) => ({ annotations: { "tailscale.com/hostname": name } });
const withPod = (name: string, pod: object) => proxyClass(name, { statefulSet: { pod } });
const usingClass = (name: string) => ({ labels: { "tailscale.com/proxy-class": name } });

test("a serving Service shows its whole path and its addresses", async () => {
  const detail = await publish("shop/web");
  expect(detail.path.map(({ kind, name, status }) => `${kind} ${name} ${status}`)).toEqual([
    "tailnet (default) Healthy",
    "tailscaleService svc:shop-web Healthy",
    "replica edge-0 Healthy",
    "replica edge-1 Healthy",
    "service web Healthy",
    "endpoints Endpoints Healthy",
  ]);
  expect(detail).toMatchObject({
    mode: "ha-service",
    tailnet: "(default)",
    dnsName: `shop-web.${tailnet.dnsSuffix}`,
    addresses: tailnet.serviceNamed("svc:shop-web").addrs,
    replicas: { ready: 2, desired: 2 },
    tailscaleService: { name: "svc:shop-web", tags: ["tag:k8s"] },
  });
});

describe.concurrent("faults of one Service", () => {
  test("not selected", async () => {
    const annotations = { "tailscale.com/proxy-group": "edge" };
    await cluster.create(
      service("select/plain"),
      service("select/unexposed", { annotations }),
      service("select/capital", { annotations: { "tailscale.com/expose": "True" } }),
      service("select/headless", {
        annotations: { ...annotations, "tailscale.com/expose": "true" },
        spec: { clusterIP: "None" },
      }),
    );
    await fails("select/unexposed", "Down/NotSelected", ["service"], saying("does not ask to be exposed"));
    await fails("select/capital", "Down/NotSelected", ["service"], saying('"True"'));
    await fails("select/headless", "Down/NotSelected", ["service"], saying("headless"));
    expect((await api.as("admin").services.list.query({ namespace: "select" })).total).toBe(3);
  });

  test("a headless Service, and a misspelt annotation", async () => {
    const annotations = { "tailscale.com/expose": "true" };
    await cluster.create(
      service("odd-ones/headless", { annotations, spec: { clusterIP: "None" } }),
      workload("odd-ones/typo"),
      service("odd-ones/typo", { annotations: { ...annotations, "tailscale.com/proxyclass": "sized" } }),
    );
    await verdict("odd-ones/headless", "Down/InvalidService", saying("headless Services are not supported"));
    await verdict("odd-ones/typo", "Healthy/Healthy", {
      warnings: [{ message: containing("tailscale.com/proxyclass") }],
    });
  });

  test("a group that is missing, then of the wrong type", async () => {
    await cluster.create(workload("group/web"), haService("group/web", "outbound"));
    await fails("group/web", "Down/ProxyGroupNotFound", ["outbound"], { tailnet: null, serving: false });
    await cluster.create(proxyGroup("outbound", { type: "egress", replicas: 1 }));
    await fails("group/web", "Down/ProxyGroupWrongType", ["outbound"]);
  });

  test("an invalid Service is Down, but an invalid edit of a serving one is Degraded", async () => {
    await cluster.create(workload("invalid/new"), haService("invalid/new", "edge", hostname("no_good")));
    await fails("invalid/new", "Down/InvalidService", ["service"], saying("no_good"));

    await publish("invalid/old");
    await annotate("invalid/old", { "tailscale.com/hostname": "no_better" });
    const dnsName = `invalid-old.${tailnet.dnsSuffix}`;
    await fails("invalid/old", "Degraded/InvalidService", ["service"], {
      serving: true,
      applied: false,
      dnsName,
    });
    await annotate("invalid/old", { "tailscale.com/hostname": null, "tailscale.com/proxy-group": "typo" });
    await fails("invalid/old", "Degraded/ProxyGroupNotFound", ["typo"], {
      serving: true,
      tailnet: "(default)",
    });
    await annotate("invalid/old", { "tailscale.com/proxy-group": "edge" });
    await healthy("invalid/old");
  });

  test("a duplicate is refused, and takes the name once the incumbent goes", async () => {
    await publish("twins/first", "edge", hostname("twin"));
    await cluster.create(workload("twins/second"), haService("twins/second", "edge", hostname("Twin")));
    await fails("twins/second", "Down/DuplicateHostname", ["service"], {
      conflictsWith: { name: "first" },
      addresses: [],
    });
    await healthy("twins/first");
    await cluster.delete(services, "twins/first");
    await healthy("twins/second");
  });

  test("a name that no operator made", async () => {
    tailnet.addService({ name: "svc:taken-web" });
    await cluster.create(workload("taken/web"), haService("taken/web", "edge"));
    await fails("taken/web", "Down/NameTaken", ["tailscaleService"], { addresses: [] });
  });

  test("control refuses a tag, or a name that a device has", async () => {
    const annotations = { "tailscale.com/tags": "tag:unowned" };
    await cluster.create(workload("refused/tag"), haService("refused/tag", "edge", { annotations }));
    await fails(
      "refused/tag",
      "Down/ControlRefused",
      ["tailscaleService"],
      saying("invalid or not permitted"),
    );

    tailnet.addDevice({ hostname: "refused-laptop" });
    await cluster.create(workload("refused/laptop"), haService("refused/laptop", "edge"));
    await fails(
      "refused/laptop",
      "Down/ControlRefused",
      ["tailscaleService"],
      saying("the device refused-laptop."),
    );

    await publish("refused/edit");
    await annotate("refused/edit", annotations);
    await fails("refused/edit", "Degraded/ControlRefused", ["tailscaleService"], {
      serving: true,
      applied: false,
    });
  });

  test("no ready backend", async () => {
    await cluster.create(
      workload("backend/unready", { image: "example.com/never-ready" }),
      haService("backend/unready", "edge"),
    );
    await fails("backend/unready", "Down/NoReadyEndpoints", ["endpoints"], saying("1 Pod behind it"));

    await publish("backend/web");
    await cluster.patch(deployments, "backend/web", { spec: { replicas: 0 } });
    await fails("backend/web", "Down/NoReadyEndpoints", ["endpoints"], {
      ...saying("app=web"),
      applied: true,
    });
  });

  test("hosts that await approval", async () => {
    tailnet.requireApproval("svc:approval-web");
    await cluster.create(workload("approval/web"), haService("approval/web", "edge"));
    const { health } = await fails("approval/web", "Down/HostNotApproved", ["edge-0", "edge-1"], {
      serving: false,
    });
    expect(health.fix).toContain('"svc:approval-web": ["tag:k8s"]');

    tailnet.approve("svc:approval-web", tailnet.deviceNamed("edge-0").nodeId);
    await fails("approval/web", "Degraded/HostNotApproved", ["edge-1"], {
      serving: true,
      replicas: { ready: 1 },
    });
    tailnet.approve("svc:approval-web", tailnet.deviceNamed("edge-1").nodeId);
    await healthy("approval/web");
  });

  test("clusters that disagree", async () => {
    await publish("shared/web");
    const ownerRefs = [{ operatorID: cluster.installation.operatorId }, { operatorID: "nOther" }];
    const annotations = { "tailscale.com/owner-references": JSON.stringify({ ownerRefs }) };
    tailnet.addService({ ...tailnet.serviceNamed("svc:shared-web"), annotations, tags: ["tag:theirs"] });
    await fails("shared/web", "Degraded/ClustersDisagree", ["tailscaleService"], {
      ...saying("tag:theirs"),
      serving: true,
      otherOwners: [{ operatorId: "nOther" }],
    });
  });

  test("stuck deleting", async () => {
    await publish("leaving/web");
    const mend = tailnet.fail({ route: "deleteService", pathIncludes: "svc:leaving-web" });
    await cluster.delete(services, "leaving/web");
    await fails("leaving/web", "Degraded/StuckDeleting", ["service"], saying("(500)"));
    mend();
    await eventually(async () => (await api.rest("admin", "GET", "/services/leaving/web")).status === 404);
  });
});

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
      withPod("doomed", { priorityClassName: "doomed" }),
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
      withPod(name, pod),
      workload(`pod/${name}`),
      loadBalancer(`pod/${name}`, usingClass(name)),
    );
    const { metadata } = await statefulSetOf(`pod/${name}`);
    await fails(`pod/${name}`, `Down/${reason}`, [`${metadata.name}-0`], saying(text));
  });

  test("an ingress proxy", async () => {
    await cluster.create(
      withPod("plain", {}),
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

describe.concurrent("rarer faults", () => {
  test("what only the control API's answers show", async () => {
    const { tailnet: odd } = await cluster.addTailnet("odd");
    await cluster.create(proxyGroup("odd", { tailnet: "odd", replicas: 1 }));
    await publish("odd/web", "odd");
    const { nodeId, name, addresses, tags } = odd.deviceNamed("odd-0");
    const device = (fields) => ({
      route: "listDevices",
      status: 200,
      body: { devices: [{ nodeId, name, addresses, tags, ...fields }] },
    });
    const hosts = [{ stableNodeID: nodeId, approvalLevel: "approved:auto", configured: "pending" }];

    for (const [fault, expected] of [
      [device({ connectedToControl: true, authorized: false }), "Down/DeviceNotApproved"],
      [device({}), "Unknown/ConnectivityUnknown"],
      [{ route: "listHosts", status: 200, body: { hosts } }, "Down/HostNotReady"],
    ]) {
      const mend = odd.fail(fault);
      await verdict("odd/web", expected);
      mend();
    }
  });

  test.for([
    [
      "unready",
      { statefulSet: { pod: { tailscaleContainer: { image: "tailscale/never-ready" } } } },
      "Down/ReplicaNotReady",
    ],
    [
      "unstartable",
      { statefulSet: { pod: { tailscaleContainer: { image: "tailscale/cannot-start" } } } },
      "Down/ContainerCannotStart",
    ],
    [
      "wrong-image",
      { statefulSet: { pod: { tailscaleContainer: { image: "tailscale/k8s-proxy" } } } },
      "Down/ProxyGroupInvalid",
    ],
  ])("a group whose class is %s", async ([name, spec, expected]) => {
    await cluster.create(
      proxyClass(name, spec),
      proxyGroup(name, { replicas: 1, proxyClass: name }),
      workload(`rare/${name}`),
      haService(`rare/${name}`, name),
    );
    await verdict(`rare/${name}`, expected);
  });

  test("a group that gets no static endpoints", async () => {
    const staticEndpoints = { nodePort: { ports: [{ port: 31000 }], selector: { none: "such" } } };
    await cluster.create(
      proxyClass("no-nodes", { staticEndpoints }),
      proxyGroup("no-nodes", { replicas: 1, proxyClass: "no-nodes" }),
    );
    await eventually(async () =>
      expect(await api.rest("admin", "GET", "/proxy-groups/no-nodes")).toMatchObject({
        body: { health: { reason: "StaticEndpointsUnavailable" } },
      }),
    );
  });
});

describe.concurrent("a proxy that cannot log in gets one new key, and waits for the next", () => {
  const two = { replicas: 2, hostnamePrefix: "dead-router" };
  test.for([
    ["an ingress group", proxyGroups, proxyGroup("dead-in"), "dead-in-1", "/proxy-groups/dead-in"],
    [
      "an egress group",
      proxyGroups,
      proxyGroup("dead-out", { type: "egress" }),
      "dead-out-1",
      "/proxy-groups/dead-out",
    ],
    [
      "a Connector",
      connectors,
      connector("dead", { appConnector: {}, ...two }),
      "dead-router-1",
      "/connectors/dead",
    ],
    ["an ingress Service", services, loadBalancer("dead/web"), "dead-web", "/services/dead/web"],
    [
      "an egress Service",
      services,
      egressService("dead/db", { "tailscale.com/tailnet-ip": "100.64.0.9" }),
      "dead-db",
      "/services/dead/db",
    ],
    ["an Ingress", ingresses, ingress("dead/site"), "dead-site-ingress", "/services/dead/site?kind=Ingress"],
  ])("%s", async ([, kind, parent, host, path]) => {
    const key = keyOf(parent.metadata);
    await cluster.create(...(kind === ingresses ? [service(key)] : []), parent);
    const proxy = await statefulSetOf(key);
    const pod = `${proxy.metadata.name}-${proxy.spec.replicas - 1}`;
    const config = kind === proxyGroups ? [`${pod}-config`] : [pod, "cap-107.hujson"];
    const keys = () =>
      [...tailnet.keys.values()].filter(({ description }) => description.includes(proxy.metadata.name));
    const devices = () => [...tailnet.devices.values()].filter(({ hostname }) => hostname === host);
    const loggedIn = () =>
      eventually(async () => {
        expect(devices()).toHaveLength(1);
        expect(await configOf(...config)).not.toHaveProperty("AuthKey");
      });
    const lockOut = () =>
      devices().map(({ nodeId }) => {
        tailnet.devices.delete(nodeId);
        node.restart(`tailscale/${pod}`);
        return nodeId;
      });

    await loggedIn();
    const [before, podUids] = [keys().length, await podUidsOf(key)];
    const [lost] = lockOut();
    await loggedIn();
    expect(keys().slice(before)).toMatchObject([{ description: containing(pod), spent: true }]);
    expect(tailnet.requests).toContainEqual(
      expect.objectContaining({ route: "deleteDevice", path: containing(lost) }),
    );
    expect(await podUidsOf(key)).toEqual(podUids);

    const limited = `rate limit exceeded for Pod "${pod}"`;
    const shown = await eventually(async () => {
      lockOut();
      const { body } = await api.rest("admin", "GET", path);
      expect(body.health.message).toContain(limited);
      return body;
    });
    await event(parent, containing("Failed"), limited);
    expect(
      JSON.stringify([shown, await cluster.list(events)]) + cluster.operator.logs + api.logs,
    ).not.toContain(secretMark);
    await cluster.delete(kind, key);
    await cluster.gone(kind, key);
  });
});

test("a revoked OAuth client is reported, restarts nothing, and is replaced without a restart", async () => {
  const { installation } = cluster;
  const podUids = await podUidsOf("edge");
  tailnet.credentials.revoke(installation.client);
  await cluster.create(connector("rotated", { appConnector: {} }));
  const message = containing("cannot sign in to the tailnet: API token invalid (401)");
  await condition(connectors, "rotated", "ConnectorReady", { status: "False", message });
  await reported("/connectors/rotated", { status: "Down", message });
  await verdict("shop/web", "Unknown/TailnetSignInFailed");
  expect(tailnet.hostsOf("svc:shop-web")).toHaveLength(2);

  const { id, secret } = installation.addClient(tailnet);
  installation.sandbox.workspace.write("client_id", id);
  installation.sandbox.workspace.write("client_secret", secret);
  await reported("/connectors/rotated", { status: "Healthy" });
  await healthy("shop/web");
  expect(await podUidsOf("edge")).toEqual(podUids);
});

test("a full ledger refuses a newcomer, and goes on working for the Services that it has", async () => {
  const shard = ledgerNameOf("full-old");
  const name = range(1_000)
    .map((index) => `new-${index}`)
    .find((each) => ledgerNameOf(`full-${each}`) === shard);
  const pad = (_padding) => cluster.patch(configMaps, `tailscale/${shard}`, { data: { _padding } });
  await publish("full/old");
  await pad("x".repeat(800 * 1024));
  // Its cache has the padding once it has answered a later edit of another ConfigMap.
  await cluster.delete(configMaps, "tailscale/edge-ingress-config");
  await eventually(() => cluster.get(configMaps, "tailscale/edge-ingress-config"));
  await cluster.create(workload(`full/${name}`), haService(`full/${name}`, "edge"));
  await condition(services, `full/${name}`, "TailscaleServicePublished", {
    status: "False",
    reason: "LedgerFull",
  });
  await fails(`full/${name}`, "Down/LimitReached", ["service"], saying("ledger has no room"));
  await healthy("full/old");
  await cluster.delete(services, "full/old");
  await cluster.gone(services, "full/old");
  await pad(null);
  await healthy(`full/${name}`);
});

test("egress on a ProxyGroup", async () => {
  const key = "via/db";
  const name = `ledger.${tailnet.dnsSuffix}`;
  await cluster.create(haEgress(key, "via", name));
  await fails(key, "Down/ProxyGroupNotFound", ["via"]);
  await cluster.create(proxyGroup("via", { type: "egress" }));
  await fails(key, "Down/TargetNotResolved", ["target"], saying("lists nothing of that name"));

  const target = tailnet.addDevice({ hostname: "ledger" });
  const detail = await healthy(key);
  expect(detail).toMatchObject({ mode: "ha-egress", target: name, replicas: { ready: 2, desired: 2 } });
  expect(detail.path.map(({ kind }) => kind)).toEqual(["service", "replica", "replica", "tailnet", "target"]);
  expect(await observeEgress(cluster).slicesOf(key)).toMatchObject([{ addressType: "IPv4" }]);

  node.freeze("tailscale/via-1");
  await cluster.patch(services, key, { spec: { ports: [{ port: 443 }] } });
  await fails(key, "Degraded/RouteNotApplied", ["via-1"], { serving: true, applied: false });
  node.thaw("tailscale/via-1");

  await cluster.patch(services, key, { spec: { ports: [{ port: 27_017 }] } });
  await event(proxyGroup("via"), "IptablesRefusesIPv6", "nftables");
  await reported("/proxy-groups/via", { status: "Degraded", reason: "IptablesRefusesIPv6" });
  await verdict(key, "Healthy/Healthy", { warnings: [{ reason: "IptablesRefusesIPv6" }] });
  tailnet.setOffline(target.nodeId);
  await fails(key, "Down/TargetOffline", ["target"]);
});

test("a Pod that the cluster's policy refuses", async () => {
  await cluster.kubectl("label", "namespace", "tailscale", "pod-security.kubernetes.io/enforce=baseline");
  await cluster.create(workload("policy/web"), loadBalancer("policy/web"));
  await verdict("policy/web", "Down/PodCannotBeCreated", saying("violates PodSecurity"));
  await cluster.kubectl("label", "namespace", "tailscale", "pod-security.kubernetes.io/enforce-");
  await healthy("policy/web");
});

test("an operator that is not running", async () => {
  await cluster.operator.stop();
  await cluster.create(workload("orphaned/web"), haService("orphaned/web", "edge"));
  await fails("orphaned/web", "Down/OperatorNotResponding", ["service"]);

  // Its conditions now stand still, as the official operator's do.
  node.crash("tailscale/edge-1");
  await fails("shop/web", "Degraded/ReplicaCrashing", ["edge-1"]);
  node.recover("tailscale/edge-1");
  await cluster.operator.start(operatorEnv);
  await healthy("orphaned/web");
});

test("after all of that, another look at each object writes nothing", () => expectAtRest(cluster));
