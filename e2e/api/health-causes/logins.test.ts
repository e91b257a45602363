import { proxyGroups } from "@taildeck/reconcile/crds";
import { connectors } from "@taildeck/reconcile/internal/crds/connector";
import { ingresses, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { describe, expect, onTestFailed, test } from "vitest";
import {
  connector,
  egressService,
  ingress,
  loadBalancer,
  proxyGroup,
  service,
} from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import {
  api,
  cluster,
  condition,
  configOf,
  containing,
  event,
  expectNoSecretShown,
  healthy,
  node,
  podUidsOf,
  publish,
  reported,
  statefulSetOf,
  tailnet,
  verdict,
} from "./fixture.ts";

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
    await expectNoSecretShown(shown);
    await cluster.remove(kind, key);
  });
});

test("a revoked OAuth client is reported, restarts nothing, and is replaced without a restart", async () => {
  const { installation } = cluster;
  await publish("rotated/web");
  const podUids = await podUidsOf("edge");
  const { id, secret } = installation.addClient(tailnet);
  const replaceClient = () => {
    installation.sandbox.workspace.write("client_id", id);
    installation.sandbox.workspace.write("client_secret", secret);
  };
  onTestFailed(replaceClient);

  tailnet.credentials.revoke(installation.client);
  await cluster.create(connector("rotated", { appConnector: {} }));
  const message = containing("cannot sign in to the tailnet: API token invalid (401)");
  await condition(connectors, "rotated", "ConnectorReady", { status: "False", message });
  await reported("/connectors/rotated", { status: "Down", message });
  await verdict("rotated/web", "Unknown/TailnetSignInFailed");
  expect(tailnet.hostsOf("svc:rotated-web")).toHaveLength(2);

  replaceClient();
  await reported("/connectors/rotated", { status: "Healthy" });
  await healthy("rotated/web");
  expect(await podUidsOf("edge")).toEqual(podUids);
});
