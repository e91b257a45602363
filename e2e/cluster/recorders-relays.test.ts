import { proxyClasses, tailnets } from "@taildeck/reconcile/crds";
import { recorders } from "@taildeck/reconcile/internal/crds/recorder";
import { peerRelays } from "@taildeck/reconcile/internal/kinds/peer-relay/crd";
import {
  pods,
  roleBindings,
  roles,
  secrets,
  serviceAccounts,
  services,
  statefulSets,
} from "@taildeck/reconcile/internal/kubernetes/resources";
import { conditionOf, textOf } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { expectAtRest } from "../support/at-rest.ts";
import { peerRelay, proxyClass, recorder, secret } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { envOf, observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

// A relay must take neither of these defaults.
const settings = {
  PROXY_DEFAULT_CLASS: "absent",
  OPERATOR_DEFAULT_LOAD_BALANCER: "true",
  OPERATOR_MAX_RESTARTS: "10",
};
const cluster = await useCluster({ operator: settings });
const { tailnet } = cluster;
const { childrenOf, condition, configOf, event, ledger } = observe(cluster);

const s3 = { endpoint: "s3.example.com", bucket: "sessions" };
const hostnames = (prefix, on = tailnet) =>
  [...on.devices.values()]
    .map(({ hostname }) => hostname)
    .filter((hostname) => hostname.startsWith(prefix))
    .sort();
const child = (resource, name) => cluster.get(resource, `tailscale/${name}`);
const uidOf = async (pod) => (await child(pods, pod)).metadata.uid;
const relayConfigOf = (pod) => configOf(`${pod}-config`, "cap-142.hujson");

/** Waits until these very replicas run. */
const running = (kind, name, ...devices) =>
  condition(kind, name, "TailscaleProxyRunning", {
    status: "True",
    message: expect.stringMatching(
      `^on the tailnet as ${devices.map((device) => `${device}\\.\\S+`).join(" ")}$`,
    ),
  });

describe.concurrent("Recorder", () => {
  test("the example runs, and lists its devices", async () => {
    await cluster.applyExample("recorder.yaml");
    await running(recorders, "sessions", "sessions-0", "sessions-1");
    const devices = ["sessions-0", "sessions-1"]
      .map((hostname) => tailnet.deviceNamed(hostname))
      .map(({ hostname, addresses, name }) => ({ hostname, tailnetIPs: addresses, url: `https://${name}` }));
    await eventually(async () =>
      expect((await cluster.get(recorders, "sessions")).status.devices).toEqual(devices),
    );
    await condition(recorders, "sessions", "RecorderReady", {
      reason: "RecorderCreated",
      observedGeneration: 1,
    });
    const statefulSet = await child(statefulSets, "sessions");
    expect(statefulSet.metadata.annotations).toHaveProperty(["tailscale.com/operator-last-version"]);
    expect(envOf(statefulSet)).toContainEqual(["TSRECORDER_BUCKET", "example-recordings"]);
    expect(cluster.operator.logs).not.toContain("tskey-");
  });

  test("scaling down waits for the Pod and restarts no other, and nor does scaling back", async () => {
    await cluster.create(recorder("pair", { replicas: 2, storage: { s3 } }));
    await running(recorders, "pair", "pair-0", "pair-1");
    const first = await uidOf("pair-0");
    const letGo = cluster.node.holdTermination("tailscale/pair-1");
    await cluster.patch(recorders, "pair", { spec: { replicas: 1 } });
    await condition(recorders, "pair", "RecorderReady", { observedGeneration: 2 });
    expect(hostnames("pair-")).toEqual(["pair-0", "pair-1"]);

    letGo();
    await eventually(async () => {
      expect(textOf((await child(secrets, "pair-auth-1")).data, "authkey")).toBe("");
      expect((await child(roles, "pair")).rules[0].resourceNames).toEqual(["pair-0", "pair-auth-0"]);
    });
    expect(hostnames("pair-")).toEqual(["pair-0"]);

    await cluster.patch(recorders, "pair", { spec: { replicas: 2 } });
    await running(recorders, "pair", "pair-0", "pair-1");
    expect(await uidOf("pair-0")).toBe(first);
  });

  test("new Pod labels and another ServiceAccount keep its device, and leave no old account or annotation", async () => {
    const withPod = (pod) => ({ enableUI: true, statefulSet: { pod } });
    await cluster.create(recorder("moving"));
    await running(recorders, "moving", "moving-0");
    const { nodeId } = tailnet.deviceNamed("moving-0");
    const first = await uidOf("moving-0");
    const refused = { labels: { team: "audit" }, tolerations: [{ operator: "Sometimes" }] };
    await event(
      await cluster.patch(recorders, "moving", { spec: withPod(refused) }),
      "RecorderCreationFailed",
      "Sometimes",
    );
    expect(await uidOf("moving-0")).toBe(first);

    const serviceAccount = { name: "uploader", annotations: { "eks.amazonaws.com/role-arn": "writer" } };
    await cluster.patch(recorders, "moving", {
      spec: withPod({ tolerations: null, serviceAccount }),
    });
    await cluster.gone(serviceAccounts, "tailscale/moving");
    await eventually(async () => expect((await child(pods, "moving-0")).metadata.labels.team).toBe("audit"));
    await running(recorders, "moving", "moving-0");
    expect((await child(roleBindings, "moving")).subjects).toMatchObject([{ name: "uploader" }]);
    expect([hostnames("moving"), tailnet.deviceNamed("moving-0").nodeId]).toEqual([["moving-0"], nodeId]);

    expect((await child(serviceAccounts, "uploader")).metadata.annotations).toMatchObject(
      serviceAccount.annotations,
    );
    await cluster.patch(recorders, "moving", { spec: withPod({ serviceAccount: { annotations: null } }) });
    await eventually(async () =>
      expect((await child(serviceAccounts, "uploader")).metadata.annotations).toBeUndefined(),
    );
  });

  test("a device deleted in the admin console is reported, and a restart brings it back", async () => {
    const [stored] = await cluster.create(recorder("lost"));
    await running(recorders, "lost", "lost-0");
    const { nodeId } = tailnet.deviceNamed("lost-0");
    tailnet.devices.delete(nodeId);
    await cluster.patch(recorders, "lost", { metadata: { annotations: { look: "again" } } });
    await event(stored, "DeviceDeleted", "the device of Pod tailscale/lost-0 has been deleted");
    await condition(recorders, "lost", "RecorderReady");

    // Neither a failed lookup nor a pass that makes none takes that back.
    const mend = tailnet.fail({ route: "getDevice", pathIncludes: nodeId });
    for (const [spec, reason] of [
      [{ tags: ["tag:k8s"] }, "RecorderCreated"],
      [{ enableUI: false }, "RecorderInvalid"],
    ]) {
      const { metadata } = await cluster.patch(recorders, "lost", { spec });
      const observedGeneration = metadata.generation;
      const judged = await condition(recorders, "lost", "RecorderReady", { reason, observedGeneration });
      expect(conditionOf(judged, "TailscaleProxyRunning").reason).toBe("DeviceDeleted");
    }
    mend();
    await cluster.patch(recorders, "lost", { spec: { enableUI: true } });
    await cluster.delete(pods, "tailscale/lost-0");
    await eventually(async () =>
      expect((await cluster.get(recorders, "lost")).status.devices).toMatchObject([
        { tailnetIPs: tailnet.deviceNamed("lost-0").addresses },
      ]),
    );
    await condition(recorders, "lost", "TailscaleProxyRunning");
  });

  test("a foreground deletion removes every device, though the first replica has none", async () => {
    await cluster.create(recorder("pruned", { replicas: 2, storage: { s3 } }));
    await running(recorders, "pruned", "pruned-0", "pruned-1");
    await eventually(async () =>
      expect((await child(secrets, "pruned-0")).metadata.ownerReferences).toHaveLength(1),
    );
    await cluster.patch(secrets, "tailscale/pruned-0", { data: null });
    await cluster.kube.delete(recorders, { name: "pruned" }, { propagation: "Foreground" });
    await cluster.gone(recorders, "pruned");
    expect(hostnames("pruned")).toEqual([]);
    expect(await cluster.list(secrets, "tailscale", "app.kubernetes.io/instance=pruned")).toEqual([]);
  });

  test("removing the finalizer of a deleted one leaves no device or record", async () => {
    const [{ metadata }] = await cluster.create(recorder("cut-short"));
    await running(recorders, "cut-short", "cut-short-0");
    const letGo = cluster.node.holdTermination("tailscale/cut-short-0");
    await cluster.delete(recorders, "cut-short");
    await cluster.patch(recorders, "cut-short", { metadata: { finalizers: null } });
    await eventually(async () => expect(Object.keys(await ledger()).join()).not.toContain(metadata.uid));
    expect(hostnames("cut-short")).toEqual([]);
    letGo();
  });

  test("it takes over no ServiceAccount, and gets no key meanwhile", async () => {
    const [stored] = await cluster.create(recorder("operator"));
    await event(stored, "RecorderInvalid", 'a ServiceAccount "operator" already exists');
    expect(await cluster.find(secrets, "tailscale/operator-auth-0")).toBeUndefined();
  });

  test("missing credentials are named until they come", async () => {
    const storage = { s3: { ...s3, credentials: { secret: { name: "late" } } } };
    const [stored] = await cluster.create(recorder("early", { replicas: 0, storage }));
    await event(stored, "S3CredentialsMissing", 'the Secret "late"');
    await cluster.create(secret("tailscale/late", {}));
    await eventually(async () =>
      expect((await cluster.get(recorders, "early")).status.conditions.map(({ type }) => type)).not.toContain(
        "TailscaleWarnings",
      ),
    );
  });
});

describe.concurrent("PeerRelay", () => {
  test("the example's replicas each advertise their own load balancer, and keep no spent key", async () => {
    await cluster.applyExample("peer-relay.yaml");
    await running(peerRelays, "cluster", "relay-0", "relay-1");
    const { status } = await condition(peerRelays, "cluster", "PeerRelayReady");
    for (const replica of [0, 1]) {
      const name = `peerrelay-cluster-${replica}`;
      const { metadata, status: balancer } = await child(services, name);
      const address = balancer.loadBalancer.ingress[0].ip;
      expect([status.endpoints[replica], metadata.finalizers]).toEqual([
        { replica, address, port: 41641 },
        undefined,
      ]);
      await eventually(async () =>
        expect(await relayConfigOf(name)).toEqual({
          Version: "alpha0",
          Locked: false,
          ServerURL: cluster.tailnets.url,
          Hostname: `relay-${replica}`,
          acceptDNS: false,
          acceptRoutes: false,
          RelayServerPort: 41641,
          RelayServerStaticEndpoints: [`${address}:41641`],
        }),
      );
    }
  });

  test("a load balancer's name is resolved, and a failed lookup takes no endpoint away", async () => {
    const name = "peerrelay-named-0";
    const announce = (hostname) =>
      cluster.kube.patch(
        services,
        { namespace: "tailscale", name },
        { status: { loadBalancer: { ingress: [{ hostname }] } } },
        { subresource: "status" },
      );
    await cluster.create(
      peerRelay("named", { service: { annotations: { "sandbox/load-balancer": "none" } } }),
    );
    await condition(peerRelays, "named", "PeerRelayReady", { message: "0 of 1 replicas have a public IP" });
    // Neither name reaches DNS: one is in the hosts file, and no query can hold a label as long as the other.
    await announce("localhost");
    await condition(peerRelays, "named", "PeerRelayReady");
    await announce("x".repeat(64));
    await eventually(() => expect(cluster.operator.logs).toContain("cannot resolve a load balancer's name"));
    await cluster.patch(peerRelays, "named", { spec: { hostnamePrefix: "still" } });
    await condition(peerRelays, "named", "PeerRelayReady", { status: "True", observedGeneration: 2 });
    expect((await relayConfigOf(name)).RelayServerStaticEndpoints).toEqual(["127.0.0.1:41641"]);
  });

  test("it waits for its class, follows its edits, and applies no invalid one", async () => {
    const [stored] = await cluster.create(peerRelay("classy", { proxyClass: "relays" }));
    await event(stored, "ProxyClassNotReady", '"relays" not found');
    expect(await childrenOf("classy")).toEqual([]);
    await cluster.create(proxyClass("relays", { metrics: { enable: true } }));
    await running(peerRelays, "classy", "classy-0");

    const edit = (pod) => cluster.patch(proxyClasses, "relays", { spec: { statefulSet: { pod } } });
    await edit({ tailscaleContainer: { env: [{ name: "TZ", value: "UTC" }] } });
    await eventually(async () =>
      expect((await child(pods, "peerrelay-classy-0")).spec.containers[0].env).toHaveLength(5),
    );
    await edit({ tailscaleContainer: { image: "Not An Image" } });
    await event(stored, "ProxyClassNotReady", "is not (yet) Ready");
    expect((await child(statefulSets, "peerrelay-classy")).metadata.generation).toBe(2);
  });

  test("while its class is missing it gets no more load balancers, and says when its Pods are gone", async () => {
    await cluster.create(proxyClass("fleeting", {}), peerRelay("stuck", { proxyClass: "fleeting" }));
    await running(peerRelays, "stuck", "stuck-0");
    const before = await childrenOf("stuck");
    await cluster.delete(proxyClasses, "fleeting");
    const heldBack = (observedGeneration) =>
      condition(peerRelays, "stuck", "PeerRelayReady", { reason: "ProxyClassNotReady", observedGeneration });
    await heldBack(1);
    await cluster.patch(peerRelays, "stuck", { spec: { replicas: 2 } });
    await heldBack(2);
    expect(await childrenOf("stuck")).toEqual(before);

    // The second replica is asked for, so it keeps whatever identity an earlier scale-up or a restore has left it.
    const { namespace, labels } = (await child(secrets, "peerrelay-stuck-0")).metadata;
    await cluster.kube.create(secrets, { metadata: { namespace, name: "peerrelay-stuck-1", labels } });
    await cluster.patch(peerRelays, "stuck", { spec: { replicas: 3 } });
    await heldBack(3);
    await cluster.patch(peerRelays, "stuck", { spec: { replicas: 2 } });
    await heldBack(4);
    expect(await childrenOf("stuck")).toContain("Secret peerrelay-stuck-1");

    await cluster.patch(peerRelays, "stuck", { spec: { replicas: 1 } });
    await running(peerRelays, "stuck", "stuck-0");
    await cluster.delete(statefulSets, "tailscale/peerrelay-stuck");
    await condition(peerRelays, "stuck", "TailscaleProxyRunning", { reason: "ProxyNotRunning" });
  });

  test("a pause holds a scale-down, which then removes the device and the load balancer after the Pod", async () => {
    const pause = (value) => ({ annotations: { "taildeck/paused": value } });
    await cluster.create(peerRelay("shrinking", { replicas: 2 }));
    await running(peerRelays, "shrinking", "shrinking-0", "shrinking-1");
    const first = await uidOf("peerrelay-shrinking-0");
    await cluster.patch(peerRelays, "shrinking", { metadata: pause("true"), spec: { replicas: 1 } });
    await condition(peerRelays, "shrinking", "TailscalePaused");
    expect((await child(statefulSets, "peerrelay-shrinking")).spec.replicas).toBe(2);

    const letGo = cluster.node.holdTermination("tailscale/peerrelay-shrinking-1");
    await cluster.patch(peerRelays, "shrinking", { metadata: pause(null) });
    await condition(peerRelays, "shrinking", "PeerRelayReady", { observedGeneration: 2 });
    expect(hostnames("shrinking")).toHaveLength(2);
    expect(await childrenOf("shrinking")).toContain("Service peerrelay-shrinking-1");
    letGo();
    await cluster.gone(services, "tailscale/peerrelay-shrinking-1");
    expect([hostnames("shrinking"), await uidOf("peerrelay-shrinking-0")]).toEqual([["shrinking-0"], first]);
  });

  test("one that vanishes without its finalizer loses its Pods and load balancer, but not its identity", async () => {
    const [{ metadata }] = await cluster.create(peerRelay("forced"));
    await running(peerRelays, "forced", "forced-0");
    await cluster.patch(peerRelays, "forced", {
      metadata: { annotations: { "taildeck/paused": "true" }, finalizers: null },
    });
    await cluster.delete(peerRelays, "forced");
    await eventually(async () =>
      expect(await childrenOf("forced")).toEqual([
        "Secret peerrelay-forced-0",
        "Secret peerrelay-forced-0-config",
      ]),
    );
    await eventually(async () => expect(Object.keys(await ledger()).join()).not.toContain(metadata.uid));
    expect(hostnames("forced")).toEqual(["forced-0"]);
  });
});

describe.concurrent("both", () => {
  test("they wait for their Tailnet, which cannot be deleted before them", async () => {
    const [far, away] = await cluster.create(
      recorder("far", { enableUI: true, tailnet: "labs" }),
      peerRelay("away", { tailnet: "labs" }),
    );
    await event(far, "RecorderTailnetUnavailable", "client not found: labs");
    await event(away, "TailnetUnavailable", "client not found: labs");
    const { tailnet: labs } = await cluster.addTailnet("labs");
    await running(recorders, "far", "far-0");
    await running(peerRelays, "away", "away-0");
    expect(hostnames("", labs)).toEqual(["away-0", "far-0"]);
    await event(
      await cluster.kube.delete(tailnets, { name: "labs" }),
      "TailnetInUse",
      "PeerRelay away, Recorder far",
    );
    await cluster.delete(recorders, "far");
    await cluster.delete(peerRelays, "away");
    await cluster.gone(tailnets, "labs");
    expect([hostnames("", labs), await childrenOf("away")]).toEqual([[], []]);
  });

  test.for([
    [recorder("refused", { enableUI: true, replicas: 2 }), "set spec.storage.s3"],
    [
      peerRelay("refused", {
        replicas: 2,
        aws: { elasticIPs: [{ allocationID: "eipalloc-1", subnetID: "subnet-1" }] },
      }),
      "an Elastic IP of its own",
    ],
  ])(
    "the API server refuses replicas that the rest of the spec does not allow (%#)",
    async ([object, message]) => {
      await expect(cluster.create(object)).rejects.toThrow(message);
    },
  );
});

test("a relay that never had Pods, and vanished while no operator ran, loses its load balancer", async () => {
  const [stored] = await cluster.create(peerRelay("keyless", { tags: ["tag:foreign"] }));
  await event(stored, "PeerRelayCreationFailed", "tag:foreign");
  await cluster.operator.stop();
  expect(await childrenOf("keyless")).toContain("Service peerrelay-keyless-0");
  await cluster.patch(peerRelays, "keyless", { metadata: { finalizers: null } });
  await cluster.delete(peerRelays, "keyless");
  await cluster.operator.start(settings);
  await cluster.gone(services, "tailscale/peerrelay-keyless-0");
});

test("after all of that, another look at each object writes nothing", () => expectAtRest(cluster));
