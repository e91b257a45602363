import { operatorStateOf } from "@taildeck/reconcile/common";
import { deployments, leases, pods, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { isUsable, secretMark } from "@taildeck/sandbox";
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { haService, loadBalancer, workload } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const shortLease = { OPERATOR_LEASE_SECONDS: "8", OPERATOR_POLL_SECONDS: "1" };
// Longer than any test waits, so a replica that follows its holder was handed the Lease.
const longLease = { ...shortLease, OPERATOR_LEASE_SECONDS: "300" };

const cluster = await useCluster({ operator: shortLease });
const { operator: first, tailnet, installation } = cluster;
const second = installation.addOperator();
const { childrenOf, condition, publish, readyGroup } = observe(cluster);

const noWrites = { kube: [], tailnet: [] };
const running = (key) => condition(services, key, "TailscaleProxyRunning");
const metricsOf = async (app) => (await fetch(`${app.url}/metrics`)).text();
const state = async () => operatorStateOf(await cluster.list(leases, "tailscale"), new Date());
const usableKeys = () => [...tailnet.keys.values()].filter(isUsable).map(({ description }) => description);
const devicesNamed = (hostname) =>
  [...tailnet.devices.values()].filter((device) => device.hostname === hostname);
const keyRequests = () => tailnet.requests.filter(({ route }) => route === "createKey").length;

test("when the leader is killed midway through ten Services, the standby finishes each exactly once", async () => {
  const foreign = tailnet.addKey({ tags: ["tag:k8s"], description: "taildeck 0123456789 another-cluster-0" });
  await second.start(shortLease);
  expect(second.logs).toContain("standing by");
  expect(await metricsOf(second)).toContain("taildeck_leader 0");

  const names = range(10).map((index) => `app${index}`);
  await cluster.create(...names.slice(0, 4).map((name) => loadBalancer(`shop/${name}`)));
  await running("shop/app0");
  // Keys whose replies are lost, and that only the killed leader could know of.
  const mend = tailnet.fail({ route: "createKey", afterEffect: true });
  await cluster.create(...names.slice(4).map((name) => loadBalancer(`shop/${name}`)));
  await eventually(() => tailnet.keys.values().some(({ description }) => description.includes("ts-app9-")));
  await first.kill();
  mend();

  for (const name of names) {
    await running(`shop/${name}`);
    const kinds = (await childrenOf(`shop/${name}`)).map((child) => child.split(" ")[0]);
    expect([kinds, devicesNamed(`shop-${name}`).length]).toEqual([
      ["StatefulSet", "Service", "Secret", "Pod"],
      1,
    ]);
  }
  await eventually(() => expect(usableKeys()).toEqual([foreign.description]));
  expect(await metricsOf(second)).toMatch(
    /^taildeck_leader 1$.*^taildeck_queue_depth\{kind="Service"\} \d.*^taildeck_watch_age_seconds\{resource="services"\} \d/ms,
  );
});

test("a leader that was frozen in the middle of a pass writes nothing when it wakes, and exits", async () => {
  await first.start(longLease);
  const earlier = keyRequests();
  const letGo = tailnet.fail({ route: "createKey", hang: true, times: 1 });
  await cluster.create(loadBalancer("shop/frozen"));
  await eventually(() => keyRequests() > earlier);
  const thaw = second.program.freeze();
  letGo();

  await running("shop/frozen");
  await eventually(() => expect(usableKeys()).toHaveLength(1));
  await cluster.quiet();
  const mark = cluster.mark();
  thaw();
  expect(await second.program.exited).toBe("exited with 1");
  expect(second.logs).toContain("The Lease now belongs to operator_");
  expect(cluster.writesSince(mark)).toEqual(noWrites);
});

test("a leader that is stopped hands the Lease over", async () => {
  await second.start(shortLease);
  expect(await first.program.stop()).toBe("exited with 0");
  await readyGroup("edge");
  await publish("shop/web", "edge");
  expect(await state()).toEqual({ status: "active" });
});

test("a Lease that is deleted comes back", async () => {
  await second.restart({ ...shortLease, OPERATOR_LEASE_SECONDS: "15" });
  await cluster.delete(leases, "tailscale/taildeck-operator");
  await eventually(async () => expect(await state()).toEqual({ status: "active" }));
  expect(second.program.isRunning).toBe(true);
});

test("it writes nothing while the official operator runs, says why, and starts once that Pod has ended", async () => {
  await cluster.create(workload("tailscale/operator", { image: "tailscale/k8s-operator:v1.102.3" }));
  expect(await second.program.exited).toBe("exited with 1");
  const mark = cluster.mark();
  await cluster.create(loadBalancer("shop/waiting"));
  await second.start(shortLease);
  const heldBy = (what) =>
    eventually(async () =>
      expect((await state()).hold).toMatchObject({
        reason: "OfficialOperatorRunning",
        message: expect.stringContaining(what),
      }),
    );
  await heldBy("Deployment tailscale/operator");
  expect(second.logs).toContain("taildeck takeover");
  expect(await metricsOf(second)).toContain('taildeck_hold{reason="OfficialOperatorRunning"} 1');

  const [pod] = await eventually(async () => {
    const found = await cluster.list(pods, "tailscale", "app=operator");
    return found.length > 0 && found;
  });
  await cluster.patch(pods, `tailscale/${pod.metadata.name}`, {
    metadata: { finalizers: ["example.com/slow"] },
  });
  await cluster.patch(deployments, "tailscale/operator", { spec: { replicas: 0 } });
  await heldBy(`Pod tailscale/${pod.metadata.name}`);
  expect(cluster.writesSince(mark)).toEqual(noWrites);

  await cluster.patch(pods, `tailscale/${pod.metadata.name}`, { metadata: { finalizers: null } });
  await running("shop/waiting");
});

test("an observer logs what it would write, once, and writes nothing", async () => {
  await cluster.quiet();
  await second.stop();
  const mark = cluster.mark();
  await cluster.create(loadBalancer("shop/new"), workload("shop/api"), haService("shop/api", "edge"));
  await cluster.delete(services, "shop/web");
  await first.start({
    ...shortLease,
    OPERATOR_OBSERVE_ONLY: "true",
    PROXY_IMAGE: "tailscale/tailscale:v1.104.0",
  });

  const intended = () =>
    first.logs
      .split("\n")
      .filter((line) => line.includes('"would write"'))
      .map((line) => JSON.parse(line))
      .map(({ verb, kind, key, fields = [] }) => `${verb} ${kind} ${key} ${fields}`.trim());
  const wanted = [
    /^update Service shop\/new metadata\.finalizers$/,
    /^create auth key taildeck \w+ ts-new-/,
    /^create Secret tailscale\/ts-new-/,
    /^create StatefulSet tailscale\/ts-new-/,
    /^create Tailscale Service svc:shop-api$/,
    /^delete Tailscale Service svc:shop-web$/,
    /^update StatefulSet tailscale\/edge .*spec\.template\.spec\.containers\.0\.image/,
  ];
  const timesLogged = () => wanted.map((pattern) => intended().filter((line) => pattern.test(line)).length);
  await eventually(() => expect(timesLogged()).not.toContain(0));
  await cluster.quiet(2_500);
  expect(timesLogged()).toEqual(wanted.map(() => 1));
  expect(cluster.writesSince(mark)).toEqual(noWrites);
  expect(first.logs).not.toContain(secretMark);
  expect((await state()).hold.reason).toBe("ObserveOnly");
});
