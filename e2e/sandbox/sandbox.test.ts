import { configMaps, endpointSlices, pods, secrets } from "@taildeck/reconcile/internal/kubernetes/resources";
import { isPodReady, textOf, toBase64 } from "@taildeck/reconcile/kubernetes";
import { isOnline, nodeUser, secretMark } from "@taildeck/sandbox";
import { mapValues } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { secret, service, workload } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { useCluster } from "../support/vitest.ts";

const cluster = await useCluster({ operator: false, dualStack: true });
const { tailnet, node } = cluster;

const routes = { "svc:web": { IPv4Mapping: { TailscaleServiceIP: "100.100.1.2", ClusterIP: "10.96.0.9" } } };
const newKey = () => tailnet.addKey({ tags: ["tag:k8s"] }).key;

/** A proxy Pod written out by hand, so that these tests owe nothing to the operator. */
async function startProxy(name, { config = {}, serviceAccountName = "proxies" } = {}) {
  const key = `tailscale/${name}`;
  const configFile = (fields) =>
    JSON.stringify({ Version: "alpha0", ServerURL: cluster.tailnets.url, Hostname: name, ...fields });
  const field = (name, fieldPath) => ({ name, valueFrom: { fieldRef: { fieldPath } } });
  const pod = {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { namespace: "tailscale", name },
    spec: {
      serviceAccountName,
      containers: [
        {
          name: "tailscale",
          image: "tailscale/tailscale:v1.100.1",
          env: [
            field("POD_NAME", "metadata.name"),
            field("POD_UID", "metadata.uid"),
            field("POD_IPS", "status.podIPs"),
            { name: "TS_KUBE_SECRET", value: "$(POD_NAME)" },
            { name: "TS_EXPERIMENTAL_VERSIONED_CONFIG_DIR", value: "/etc/tsconfig/$(POD_NAME)" },
            { name: "TS_INGRESS_PROXIES_CONFIG_PATH", value: "/etc/proxies/ingress-config.json" },
          ],
          volumeMounts: [
            { name: "config", mountPath: `/etc/tsconfig/${name}` },
            { name: "routes", mountPath: "/etc/proxies" },
          ],
        },
      ],
      volumes: [
        { name: "config", secret: { secretName: `${name}-config` } },
        { name: "routes", configMap: { name } },
      ],
    },
  };
  await cluster.create(
    secret(key, {}),
    secret(`${key}-config`, {
      "cap-95.hujson": "too old to be picked",
      "cap-106.hujson": configFile({ AuthKey: newKey(), ...config }),
      "cap-999.hujson": "too new to be picked",
    }),
    { apiVersion: "v1", kind: "ConfigMap", metadata: pod.metadata },
    pod,
  );
  const state = async () => {
    const { data = {} } = await cluster.get(secrets, key);
    return mapValues(data, (_, name) => textOf(data, name));
  };
  return {
    key,
    pod,
    state,
    device: () => eventually(async () => tailnet.devices.get((await state()).device_id) ?? false),
    container: async () => (await cluster.get(pods, key)).status.containerStatuses[0],
    advertised: async () =>
      state().then((data) => JSON.parse(data[data["_current-profile"]]).AdvertiseServices),
    configure: (fields) =>
      cluster.patch(secrets, `${key}-config`, { data: { "cap-106.hujson": toBase64(configFile(fields)) } }),
    route: (routes) =>
      cluster.patch(configMaps, key, {
        binaryData: { "ingress-config.json": toBase64(JSON.stringify(routes)) },
      }),
  };
}

describe("workloads", () => {
  const endpointsOf = async (name) => {
    const slices = await cluster.list(endpointSlices, "shop", `kubernetes.io/service-name=${name}`);
    return slices.flatMap(({ endpoints }) => endpoints ?? []);
  };

  test("become endpoints, which follow a crash, a recovery and a deletion", async () => {
    await cluster.create(workload("shop/web"), service("shop/web"));
    await eventually(async () =>
      expect(await endpointsOf("web")).toMatchObject([{ conditions: { ready: true } }]),
    );
    const pod = `shop/${(await endpointsOf("web"))[0].targetRef.name}`;

    node.crash(pod);
    await eventually(async () =>
      expect(await endpointsOf("web")).toMatchObject([{ conditions: { ready: false } }]),
    );
    node.recover(pod);
    await eventually(async () =>
      expect(await endpointsOf("web")).toMatchObject([{ conditions: { ready: true } }]),
    );
    await cluster.delete(pods, pod);
    await cluster.gone(pods, pod);
  });

  test.for([
    ["unpullable", "example.com/does-not-exist:1", { waiting: { reason: "ImagePullBackOff" } }],
    ["unready", "example.com/never-ready:1", { running: {} }],
  ])("an %s image never serves", async ([name, image, state]) => {
    await cluster.create(workload(`shop/${name}`, { image }));
    await eventually(async () => {
      const [pod] = await cluster.list(pods, "shop", `app=${name}`);
      expect(pod.status.containerStatuses).toMatchObject([{ state }]);
      expect(isPodReady(pod)).toBe(false);
    });
  });

  test("stay Pending if their node selector matches nothing", async () => {
    const picky = workload("shop/picky");
    picky.spec.template.spec.nodeSelector = { disk: "ssd" };
    await cluster.create(picky);
    await eventually(async () => {
      const [pod] = await cluster.list(pods, "shop", "app=picky");
      expect(pod.status.conditions).toMatchObject([{ type: "PodScheduled", reason: "Unschedulable" }]);
    });
  });
});

describe("a proxy", () => {
  test("spends its key, registers a device and reports it", async () => {
    const AuthKey = newKey();
    const proxy = await startProxy("fresh", { config: { AuthKey } });
    const device = await proxy.device();
    const state = await proxy.state();

    expect(device).toMatchObject({ hostname: "fresh", tags: ["tag:k8s"], clientVersion: "v1.100.1" });
    expect(state).toMatchObject({
      pod_uid: (await cluster.get(pods, proxy.key)).metadata.uid,
      tailscale_capver: "142",
      device_fqdn: `fresh.${tailnet.dnsSuffix}.`,
      device_ips: JSON.stringify(device.addresses),
      _machinekey: expect.stringContaining(secretMark),
    });
    expect(JSON.parse(state[state["_current-profile"]]).Config).toEqual({
      NodeID: device.nodeId,
      PrivateNodeKey: expect.stringContaining(secretMark),
      UserProfile: { LoginName: device.name },
    });
    expect(tailnet.logIn(AuthKey, "again")).toBeUndefined();
  });

  test("reloads routes and advertisement, each of which can be frozen", async () => {
    const proxy = await startProxy("reloading");
    const device = await proxy.device();
    node.freeze(proxy.key, "routes");
    await proxy.route(routes);
    await proxy.configure({ AdvertiseServices: ["svc:web"] });
    await eventually(async () => expect(await proxy.advertised()).toEqual(["svc:web"]));
    expect(await proxy.state()).not.toHaveProperty(["ingress-config.json"]);
    expect(tailnet.hostsOf("svc:web")).toEqual([device]);

    node.freeze(proxy.key, "advertisement");
    await proxy.configure({ Hostname: "renamed" });
    const [ipv4, ipv6] = (await cluster.get(pods, proxy.key)).status.podIPs;
    await eventually(async () => {
      const state = await proxy.state();
      expect(state.device_fqdn).toBe(`renamed.${tailnet.dnsSuffix}.`);
      expect(JSON.parse(state["ingress-config.json"])).toEqual({
        configs: routes,
        podIPv4: ipv4.ip,
        podIPv6: ipv6.ip,
      });
    });
    expect(await proxy.advertised()).toEqual(["svc:web"]);

    node.thaw(proxy.key);
    await eventually(async () => expect(await proxy.advertised()).toBeNull());
    expect((await proxy.container()).restartCount).toBe(0);
  });

  test("withdraws on termination but not in a crash, and keeps its identity through both", async () => {
    const proxy = await startProxy("lasting", { config: { AdvertiseServices: ["svc:db"] } });
    const device = await proxy.device();

    node.crash(proxy.key);
    await eventually(async () =>
      expect((await proxy.container()).state.waiting.reason).toBe("CrashLoopBackOff"),
    );
    expect(isOnline(device)).toBe(false);
    expect(await proxy.advertised()).toEqual(["svc:db"]);
    node.recover(proxy.key);
    await eventually(() => isOnline(device));

    const release = node.holdTermination(proxy.key);
    await cluster.delete(pods, proxy.key);
    await eventually(async () => expect(await proxy.advertised()).toBeNull());
    expect(await cluster.find(pods, proxy.key)).toBeDefined();
    release();
    await cluster.gone(pods, proxy.key);

    const [{ metadata }] = await cluster.create(proxy.pod);
    await eventually(async () => expect(await proxy.advertised()).toEqual(["svc:db"]));
    expect(await proxy.state()).toMatchObject({ device_id: device.nodeId, pod_uid: metadata.uid });
  });

  test("asks for a new key when it restarts without its device, and then joins as a new one", async () => {
    const AuthKey = newKey();
    const proxy = await startProxy("evicted", { config: { AuthKey } });
    const { nodeId } = await proxy.device();
    tailnet.devices.delete(nodeId);
    node.restart(proxy.key);
    await eventually(async () =>
      expect(await proxy.state()).toMatchObject({ reissue_authkey: AuthKey, device_id: nodeId }),
    );

    await proxy.configure({ AuthKey: newKey() });
    expect((await proxy.device()).nodeId).not.toBe(nodeId);
    expect(await proxy.state()).not.toHaveProperty("reissue_authkey");
    expect(await proxy.container()).toMatchObject({ ready: true, restartCount: 2 });
  });

  test.for([
    ["misconfigured", { config: { Surprise: true } }, 'Unrecognized key: "Surprise"'],
    ["unauthorized", { serviceAccountName: "default" }, "may not get the state Secret"],
  ])("that is %s crashes and says why", async ([name, options, cause]) => {
    const proxy = await startProxy(name, options);
    await eventually(async () =>
      expect((await proxy.container()).lastState.terminated.message).toContain(cause),
    );
    expect(await proxy.state()).toEqual({});
  });
});

describe("the harness", () => {
  const account = (name) => ({ namespace: "tailscale", name });
  const post = (path, init) => fetch(`${cluster.tailnets.url}/api/v2${path}`, { method: "POST", ...init });

  test("federates with the operator's real JWT, and with no other account's or audience's", async () => {
    const { id, trust } = cluster.installation.addClient(tailnet, { federated: true });
    const exchange = async (name, audience) => {
      const jwt = await cluster.controlPlane.serviceAccountToken(account(name), audience);
      return (await post("/oauth/token-exchange", { body: new URLSearchParams({ client_id: id, jwt }) }))
        .status;
    };
    expect(await exchange("operator", trust.audience)).toBe(200);
    expect(await exchange("proxies", trust.audience)).toBe(403);
    expect(await exchange("operator", undefined)).toBe(403);
  });

  // Every "the operator writes nothing" elsewhere rests on this.
  test("sees the operator's writes, even refused or idle ones, and nobody else's", async () => {
    const asOperator = cluster.controlPlane.connect(
      await cluster.controlPlane.serviceAccountToken(account("operator")),
    );
    const createKey = ({ id, secret }) => {
      const authorization = `Bearer ${tailnet.credentials.redeemSecret(id, secret).access_token}`;
      return post("/tailnet/-/keys", { headers: { authorization } });
    };
    const mark = cluster.mark();
    await cluster.create(secret("tailscale/mine", {}));
    await createKey(tailnet.credentials.add());
    await createKey(cluster.installation.client);
    await asOperator.patch(secrets, account("mine"), {}, { query: { dryRun: "All" } });
    await asOperator.patch(secrets, account("mine"), {});
    await expect(asOperator.create(secrets, secret("default/theirs", {}))).rejects.toThrow("forbidden");

    await eventually(() =>
      expect(cluster.writesSince(mark)).toMatchObject({
        kube: [
          { verb: "patch", resource: "secrets", name: "mine", status: 200 },
          { verb: "create", resource: "secrets", namespace: "default", status: 403 },
        ],
        tailnet: [{ route: "createKey", status: 400 }],
      }),
    );
  });
});

test("the node follows a restarted API server, and writes nothing for settled Pods", async () => {
  await cluster.controlPlane.stopApiServer();
  await expect(cluster.list(pods)).rejects.toThrow();
  await cluster.controlPlane.startApiServer();
  const mark = cluster.mark();
  for (const { metadata } of await cluster.list(pods)) node.thaw(`${metadata.namespace}/${metadata.name}`);

  await (await startProxy("late")).device();
  const writes = cluster.controlPlane.audit.read().slice(mark.kube);
  expect(new Set(writes.filter(({ user }) => user === nodeUser).map(({ name }) => name))).toEqual(
    new Set(["late"]),
  );
});
