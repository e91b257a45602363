import { join } from "node:path";
import { parseKey, toBase64 } from "@taildeck/reconcile/kubernetes/objects";
import { ingressClasses, ingresses, secrets, services } from "@taildeck/reconcile/kubernetes/resources";
import { Annotation } from "@taildeck/reconcile/names";
import { connectors } from "@taildeck/reconcile/schemas/connector";
import { peerRelays } from "@taildeck/reconcile/schemas/peer-relay";
import { certificateFor } from "@taildeck/sandbox/node/certificates";
import { repositoryRoot } from "@taildeck/sandbox/taildeck/installation";
import { mapValues } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { expectAtRest } from "../support/at-rest.ts";
import {
  apiServerGroup,
  backend,
  connector,
  haService,
  ingress,
  peerRelay,
  proxyClass,
  proxyGroup,
  proxyGroupPolicy,
  recorder,
  secret,
  service,
  workload,
} from "../support/builders.ts";
import { shell } from "../support/command-line.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";
import { useApi } from "./support/api.ts";
import { briskPolling, diagnose, saying } from "./support/health.ts";
import { openStream } from "./support/stream.ts";

const cluster = await useCluster({ operator: { OPERATOR_POLL_SECONDS: "1" }, users: { stranger: [] } });
const { tailnet, node } = cluster;
const api = await useApi(cluster, briskPolling);
const admin = api.as("admin");
const { healthy, fails, verdict } = diagnose(api, "Ingress");
const { childrenOf, event } = observe(cluster);
const ofService = diagnose(api);

await cluster.create(proxyGroup("ingress"));

const domain = (host) => `${host}.${tailnet.dnsSuffix}`;
const apply = (sample) => cluster.kubectl("apply", "-f", join(repositoryRoot, "examples", sample));
const hopsOf = ({ path }) => path.map(({ kind, status }) => `${kind} ${status}`);
const rules = (path, to, host) => [{ host, http: { paths: [{ path, pathType: "Prefix", backend: to }] } }];
const store = (secret, values) =>
  cluster.patch(secrets, `tailscale/${secret}`, { data: mapValues(values, toBase64) });

/** Makes a function that waits for an object's verdict, such as "Down/ReplicaGone", and returns its detail. */
const judge =
  (detailOf) =>
  (key, expected, rest = {}) =>
    eventually(async () => {
      const detail = await detailOf(key);
      expect(`${detail.health.status}/${detail.health.reason}`, detail.health.message).toBe(expected);
      expect(detail).toMatchObject(rest);
      return detail;
    });
const overviewFor = (who) => api.as(who).overview.get.query({});

/** An Ingress whose host is its name, with a ready backend. */
const create = (key, options = {}) =>
  cluster.create(workload(key), service(key), ingress(key, { host: key.split("/")[1], ...options }));

describe.concurrent("an Ingress", () => {
  test("the standalone sample shows its path, and its certificate once there is one", async () => {
    await apply("ingress.yaml");
    const detail = await healthy("default/notes");
    expect(detail).toMatchObject({
      mode: "ingress",
      dnsName: domain("notes"),
      certificate: { state: "absent" },
    });
    expect(hopsOf(detail)).toEqual([
      "tailnet Healthy",
      "replica Healthy",
      "certificate Unknown",
      "ingress Healthy",
      "backend Healthy",
    ]);

    const { "tls.crt": certificate } = await certificateFor(domain("notes"));
    await store(`${detail.proxy}-0`, { [`${domain("notes")}.crt`]: certificate });
    await verdict("default/notes", "Healthy/Healthy", { certificate: { state: "valid" } });
  });

  test("the HA sample shows its path and certificate, and is no orphan", async () => {
    await apply("ha-ingress.yaml");
    const detail = await healthy("default/portal");
    expect(detail).toMatchObject({
      mode: "ha-ingress",
      ports: [{ port: 443 }, { port: 80 }],
      certificate: { domain: domain("portal"), state: "valid" },
    });
    expect(hopsOf(detail)).toEqual(
      ["tailnet", "tailscaleService", "replica", "replica", "certificate", "ingress", "backend"].map(
        (kind) => `${kind} Healthy`,
      ),
    );

    // Its spec no longer shows the name that it holds.
    await cluster.patch(ingresses, "default/portal", { spec: { tls: [{ hosts: ["one", "two"] }] } });
    await fails("default/portal", "Degraded/InvalidIngress", ["ingress"], { serving: true, applied: false });
    const { items } = await admin.tailnets.unserved.query({ name: "(default)" });
    expect(items.map(({ name }) => name)).not.toContain("svc:portal");
  });

  describe.for([
    ["alone", undefined],
    ["grouped", "ingress"],
  ])("%s", ([namespace, group]) => {
    test("made before its backend, which then lacks endpoints", async () => {
      const key = `${namespace}/cart`;
      await cluster.create(ingress(key, { group }));
      await fails(key, "Down/NoValidPaths", ["ingress"], saying('"cart" not found'));
      await cluster.create(service(key));
      await fails(key, "Down/NoReadyEndpoints", ["backend"]);
      await cluster.create(workload(key));
      await healthy(key);
      await cluster.delete(services, key);
      await fails(key, "Down/NoValidPaths", ["ingress"], { serving: false });
    });

    test("a rule for another host, and then a port that the Service lacks", async () => {
      const key = `${namespace}/store-${namespace}`;
      const name = `store-${namespace}`;
      const edit = (spec) => cluster.patch(ingresses, key, { spec });
      await create(key, {
        group,
        spec: { defaultBackend: undefined, rules: rules("/", backend(name), "store.example.org") },
      });
      await fails(key, "Down/NoValidPaths", ["ingress"], saying("store.example.org"));
      await event(
        ingress(key),
        "InvalidIngressBackend",
        `"store.example.org" ignored, unsupported; remove the rule's host`,
      );
      await edit({ defaultBackend: backend(name) });
      await fails(key, "Degraded/PathDropped", ["ingress"], { serving: true, applied: false });
      await edit({ defaultBackend: backend(name, 8080), rules: null });
      await fails(key, "Down/BackendPortMissing", ["backend"]);
    });

    test("deletion waits out a 500 and says so, and what the admin console has deleted counts as done", async () => {
      const host = `old-${namespace}`;
      const key = `${namespace}/${host}`;
      await create(key, { group });
      await healthy(key);
      const remote = group ? `svc:${host}` : tailnet.deviceNamed(host).nodeId;
      const mend = tailnet.fail({ route: ["deleteDevice", "deleteService"], pathIncludes: remote });
      await cluster.delete(ingresses, key);
      await event(ingress(key), group ? "ControlUnavailable" : "ProxyFailed", "(500)");
      await verdict(key, "Degraded/StuckDeleting", saying("(500)"));

      if (group) tailnet.deleteService(remote);
      else tailnet.devices.delete(remote);
      mend();
      await cluster.gone(ingresses, key);
      expect(await childrenOf(key)).toEqual([]);
    });
  });

  test("a certificate that does not come, and the way out", async () => {
    await cluster.create(proxyGroup("slow-ca", { replicas: 1 }));
    await eventually(async () =>
      expect((await admin.proxyGroups.get.query({ name: "slow-ca" })).health.status).toBe("Healthy"),
    );
    node.freeze("tailscale/slow-ca-0", "certificates");
    await create("tls/late", { group: "slow-ca" });
    await fails("tls/late", "Down/CertificatePending", ["certificate"], {
      health: {
        fix: expect.stringContaining("http-endpoint: enabled"),
        since: expect.stringMatching(/^\d{4}-/),
      },
    });
    await cluster.patch(ingresses, "tls/late", {
      metadata: { annotations: { "tailscale.com/http-endpoint": "enabled" } },
    });
    await fails("tls/late", "Degraded/CertificatePending", ["certificate"], { serving: true });
    node.thaw("tailscale/slow-ca-0");
    await healthy("tls/late");
  });

  test("a certificate that ages, or is for another name; its key never shows", async () => {
    await create("tls/old", { group: "ingress" });
    await healthy("tls/old");
    for (const [name, days, expected] of [
      [domain("old"), 5, "Degraded/CertificateExpiring"],
      [domain("old"), -1, "Down/CertificateExpired"],
      [domain("other"), 90, "Down/CertificateInvalid"],
    ]) {
      const pair = await certificateFor(name, days);
      await store(domain("old"), pair);
      const detail = await fails("tls/old", expected, ["certificate"]);
      expect(JSON.stringify(detail)).not.toContain(pair["tls.key"]);
    }
  });

  test("a tailnet without HTTPS", async () => {
    const { tailnet: plain } = await cluster.addTailnet("plain");
    plain.httpsEnabled = false;
    await cluster.create(proxyGroup("plain", { tailnet: "plain", replicas: 1 }));
    await create("tls/plain", { group: "plain" });
    await fails("tls/plain", "Down/HTTPSNotEnabled", ["certificate"], { tailnet: "plain" });
  });

  test("a Service and an Ingress of one name that ask for one hostname", async () => {
    const annotations = { "tailscale.com/hostname": "twin" };
    await cluster.create(workload("twins/twin"), haService("twins/twin", "ingress", { annotations }));
    await ofService.healthy("twins/twin");
    await cluster.create(ingress("twins/twin", { host: "twin", group: "ingress" }));
    await fails("twins/twin", "Down/DuplicateHostname", ["ingress"], {
      conflictsWith: { kind: "Service", name: "twin" },
    });
    await ofService.healthy("twins/twin");

    const rename = (hostname) =>
      cluster.patch(services, "twins/twin", {
        metadata: { annotations: { "tailscale.com/hostname": hostname } },
      });
    await rename("twin-tcp");
    await healthy("twins/twin");
    await rename("twin");
    await ofService.fails("twins/twin", "Degraded/DuplicateHostname", ["service"], {
      conflictsWith: { kind: "Ingress" },
    });
  });

  test("tags that the operator does not own", async () => {
    const annotations = { "tailscale.com/tags": "tag:foreign" };
    await create("tags/own", { annotations });
    await create("tags/shared", { annotations, group: "ingress" });
    await fails("tags/own", "Down/ProvisioningFailed", ["Proxy"], saying("tag:foreign"));
    await fails("tags/shared", "Down/ControlRefused", ["tailscaleService"], saying("tag:foreign"));
  });

  test("a name too long for a label", async () => {
    const name = `a.${"long".repeat(30)}`;
    await cluster.create(
      workload("long/web"),
      service("long/web"),
      ingress(`long/${name}`, { spec: { defaultBackend: backend("web") } }),
    );
    const { proxy } = await healthy(`long/${name}`);
    expect((await admin.proxies.get.query({ name: proxy })).parent.name).toBe(name);
  });

  test("one of another class is listed only if it seems meant for a tailnet", async () => {
    const spec = { ingressClassName: "nginx" };
    await cluster.create(
      ingress("class/theirs", { spec }),
      ingress("class/meant", { spec, group: "ingress" }),
    );
    await fails("class/meant", "Down/NotSelected", ["ingress"]);
    expect((await admin.services.list.query({ namespace: "class" })).total).toBe(1);
  });
});

describe.concurrent("a Connector", () => {
  const router = (...advertiseRoutes) => ({ subnetRouter: { advertiseRoutes } });
  const judged = judge((name) => admin.connectors.get.query({ name }));

  test("the sample, an invalid edit and a crash", async () => {
    await apply("connector.yaml");
    const { proxy } = await judged("office", "Healthy/Healthy", {
      roles: ["subnet-router"],
      routes: [{ cidr: "10.40.0.0/14", state: "approved", carriers: 2 }],
    });
    expect(await admin.proxies.get.query({ name: proxy })).toMatchObject({
      tailnet: "(default)",
      health: { status: "Healthy" },
    });
    await cluster.patch(connectors, "office", { spec: router("10.40.0.1/14") });
    await judged("office", "Degraded/InvalidConnector", { serving: true, applied: false });
    await cluster.patch(connectors, "office", { spec: router("10.40.0.0/14") });
    node.crash(`tailscale/${proxy}-1`);
    await judged("office", "Degraded/ReplicaCrashing", { replicas: { ready: 1, desired: 2 } });
  });

  test("routes that await approval show on the overview, to those who may list Connectors", async () => {
    const routes = ["172.20.0.0/16", "172.21.0.0/16"];
    for (const route of routes) tailnet.unapprovedRoutes.add(route);
    await cluster.create(connector("waiting", router(...routes)));
    await judged("waiting", "Down/RoutesNotApproved", { serving: false });
    const brokenFor = async (who) => (await overviewFor(who)).brokenConnectors.map(({ name }) => name);
    expect(await brokenFor("viewer")).toContain("waiting");
    expect(await brokenFor("stranger")).toEqual([]);
    for (const path of ["/connectors", "/connectors/waiting"])
      expect((await api.rest("stranger", "GET", path)).status).toBe(403);

    tailnet.unapprovedRoutes.delete(routes[0]);
    await judged("waiting", "Degraded/RoutesNotApproved", saying(routes[1]));
    tailnet.unapprovedRoutes.delete(routes[1]);
    await judged("waiting", "Healthy/Healthy");
  });

  test("routes that may not be read leave the rest of the tailnet alone", async () => {
    const { tailnet: strict } = await cluster.addTailnet("strict");
    const mend = strict.fail({ route: "listDevices", pathIncludes: "fields=all", status: 403 });
    await cluster.create(
      connector("exit", { tailnet: "strict", exitNode: true }),
      connector("apps", { tailnet: "strict", appConnector: {} }),
    );
    await judged("exit", "Unknown/TailnetScopeMissing", { pods: [{ health: { status: "Healthy" } }] });
    await judged("apps", "Healthy/Healthy");
    expect((await admin.tailnets.get.query({ name: "strict" })).health.status).toBe("Healthy");
    mend();
    await judged("exit", "Healthy/Healthy");
  });
});

test("an API server proxy shows its URL and path, and says when its host awaits approval", async () => {
  const judgedGroup = judge((name) => admin.proxyGroups.get.query({ name }));
  const judged = async (expected) => (await judgedGroup("kube", expected)).apiServer;
  tailnet.requireApproval("svc:kube");
  await cluster.create(apiServerGroup("kube"));
  expect(await judged("Down/HostNotApproved")).toMatchObject({ serving: false });

  tailnet.approve("svc:kube", tailnet.deviceNamed("kube-0").nodeId);
  const apiServer = await judged("Healthy/Healthy");
  expect(apiServer).toMatchObject({
    mode: "auth",
    url: `https://${domain("kube")}`,
    addresses: tailnet.services.get("svc:kube").addrs,
    certificate: { state: "valid" },
    warnings: [{ reason: "UnpinnedImage" }],
  });
  expect(hopsOf(apiServer)).toEqual([
    "tailnet Healthy",
    "tailscaleService Healthy",
    "replica Healthy",
    "certificate Healthy",
  ]);
});

describe.concurrent("the other kinds", () => {
  async function expectOnlyForViewers(broken, path, name) {
    expect((await overviewFor("viewer"))[broken]).toMatchObject([{ name }]);
    expect((await overviewFor("stranger"))[broken]).toEqual([]);
    expect((await api.rest("viewer", "GET", path)).body.name).toBe(name);
    expect((await api.rest("stranger", "GET", path)).status).toBe(403);
  }

  test("a Recorder is judged by its device and its credentials, and is among the proxies", async () => {
    const judged = judge((name) => admin.recorders.get.query({ name }));
    const s3 = { endpoint: "s3.example.com", bucket: "ssh", credentials: { secret: { name: "bucket-key" } } };
    const credentials = secret("tailscale/bucket-key", { AWS_ACCESS_KEY_ID: "id" });
    await cluster.create(credentials, recorder("ssh", { enableUI: true, storage: { s3 } }));
    await judged("ssh", "Healthy/Healthy", {
      s3: { bucket: "ssh", credentialsSecret: "bucket-key" },
      urls: [`https://${domain("ssh-0")}`],
      pods: [{ device: { online: true } }],
    });
    expect(await admin.proxies.get.query({ name: "ssh" })).toMatchObject({
      parent: { kind: "Recorder", name: "ssh" },
      versionState: "current",
    });

    await cluster.delete(secrets, "tailscale/bucket-key");
    await judged("ssh", "Degraded/StorageCredentialsMissing", { serving: true });
    await expectOnlyForViewers("brokenRecorders", "/recorders/ssh", "ssh");
    await cluster.create(credentials);
    tailnet.setOffline(tailnet.deviceNamed("ssh-0").nodeId);
    await judged("ssh", "Down/DeviceOffline", { serving: false });
  });

  test("a PeerRelay needs an address, uses its class, and shows its pause", async ({ onTestFinished }) => {
    const judged = judge((name) => admin.peerRelays.get.query({ name }));
    const reference = { kind: "PeerRelay", name: "eu" };
    const classWith = (labels) => proxyClass("relays", { statefulSet: { pod: { labels } } });
    const service = { annotations: { "sandbox/load-balancer": "none" } };
    await cluster.create(classWith({}), peerRelay("eu", { proxyClass: "relays", service }));
    await judged("eu", "Down/LoadBalancerPending", { addresses: [{ state: "pending" }] });
    await expectOnlyForViewers("brokenPeerRelays", "/peer-relays/eu", "eu");

    const stream = await openStream(admin, { onTestFinished });
    await cluster.patch(peerRelays, "eu", { spec: { service: null } });
    await judged("eu", "Healthy/Healthy", {
      addresses: [{ state: "advertised", endpoints: [expect.stringMatching(/^198\.51\.100\.\d+:41641$/)] }],
    });
    await eventually(() => expect(stream.changes).toContain("PeerRelay eu"));

    expect((await admin.proxyClasses.get.query({ name: "relays" })).users).toEqual([reference]);
    const yaml = JSON.stringify(classWith({ tier: "gold" }));
    expect((await admin.proxyClasses.preview.mutate({ yaml })).affected).toMatchObject([
      { name: "peerrelay-eu", restarts: true, interrupts: [reference] },
    ]);
    await cluster.patch(peerRelays, "eu", { metadata: { annotations: { [Annotation.paused]: "true" } } });
    await eventually(async () =>
      expect((await admin.brakes.list.query({ proxyClass: "relays" })).items).toMatchObject([reference]),
    );
  });

  test("a policy names what it came too late for, and is Down while its rules are held back", async () => {
    const judged = judge((key) => admin.proxyGroupPolicies.get.query(parseKey(key)));
    await cluster.create(haService("early/web", "absent"));
    await cluster.create(proxyGroupPolicy("early/groups", { ingress: ["ingress"] }));
    await judged("early/groups", "Degraded/PolicyViolated", {
      enforced: true,
      groups: [{ name: "ingress", state: "usable" }],
      violations: [{ kind: "Service", name: "web", proxyGroup: "absent" }],
    });
    await expectOnlyForViewers("brokenPolicies", "/proxy-group-policies/early/groups", "groups");
    await cluster.delete(services, "early/web");
    await judged("early/groups", "Healthy/Healthy");

    const paused = proxyGroupPolicy("held/groups", {});
    paused.metadata.annotations = { [Annotation.paused]: "true" };
    await cluster.create(paused);
    await judged("held/groups", "Down/Paused", { rules: [{ state: "missing" }, { state: "missing" }] });
  });
});

test("taildeck status gives the same verdicts on those kinds", async () => {
  const { stdout } = await shell(cluster, "taildeck status -o json");
  const verdicts = JSON.parse(stdout).items.map(
    ({ kind, name, health }) => `${kind} ${name} ${health.reason}`,
  );
  expect(verdicts).toEqual(
    expect.arrayContaining([
      "ProxyGroup kube Healthy",
      "Recorder ssh DeviceOffline",
      "PeerRelay eu Healthy",
      "ProxyGroupPolicy groups Healthy",
    ]),
  );
});

test("without its IngressClass, an Ingress on a group is held back and a standalone one is warned", async () => {
  await create("classless/own");
  await cluster.delete(ingressClasses, "tailscale");
  await create("classless/shared", { group: "ingress" });
  await fails("classless/shared", "Down/IngressClassInvalid", ["ingress"]);
  await verdict("classless/own", "Healthy/Healthy", { warnings: [{ reason: "IngressClassInvalid" }] });
});

test("after all of that, another look at each object writes nothing", () => expectAtRest(cluster));
