import { Annotation } from "@taildeck/reconcile/common";
import { peerRelays } from "@taildeck/reconcile/internal/kinds/peer-relay/crd";
import { parseKey, secrets, services } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import {
  apiServerGroup,
  haService,
  peerRelay,
  proxyClass,
  proxyGroupPolicy,
  recorder,
  secret,
} from "../../support/builders.ts";
import { shell } from "../../support/command-line.ts";
import { eventually } from "../../support/eventually.ts";
import { verdictWaiter } from "../support/health.ts";
import { openStream } from "../support/stream.ts";
import { admin, api, cluster, domain, hopsOf, overviewFor, tailnet } from "./fixture.ts";

test("an API server proxy shows its URL and path, and says when its host awaits approval", async () => {
  const judgedGroup = verdictWaiter((name) => admin.proxyGroups.get.query({ name }));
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
    const judged = verdictWaiter((name) => admin.recorders.get.query({ name }));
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
    const judged = verdictWaiter((name) => admin.peerRelays.get.query({ name }));
    const reference = { kind: "PeerRelay", name: "eu" };
    const classWith = (labels) => proxyClass("relays", { statefulSet: { pod: { labels } } });
    const service = { annotations: { "sandbox/load-balancer": "none" } };
    await cluster.create(classWith({}), peerRelay("eu", { proxyClass: "relays", service }));
    await judged("eu", "Down/LoadBalancerPending", { addresses: [{ state: "pending" }] });
    expect(
      (await admin.proxies.list.query({})).items.find(({ name }) => name === "peerrelay-eu"),
    ).toMatchObject({
      health: { status: "Down", reason: "LoadBalancerPending" },
      replicas: { ready: 0 },
    });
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
    const judged = verdictWaiter((key) => admin.proxyGroupPolicies.get.query(parseKey(key)));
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
