import { ingresses, secrets, services } from "@taildeck/reconcile/internal/kubernetes/resources";
import { conditionOf } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import {
  groupKey,
  haService,
  hostnameKey,
  ingress,
  loadBalancer,
  service,
  withHostname,
  workload,
} from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import {
  annotate,
  cluster,
  condition,
  event,
  invalid,
  ledger,
  leftNothing,
  publish,
  readyGroup,
  routesOf,
  serving,
  staging,
  tailnet,
  writesTo,
} from "./fixture.ts";

const valid = (key) => condition(services, key, "TailscaleIngressSvcValid");
const duplicateOf = (key, hostname) =>
  `found duplicate Service "${key}" for hostname "${hostname}" - multiple HA Services for the same hostname on the same tailnet are not allowed`;

describe.concurrent("one name, several takers", () => {
  test("a newcomer is refused, and deleting it leaves the incumbent alone", async () => {
    const before = await publish("one/first", "edge", withHostname("taken"));
    const [newcomer] = await cluster.create(haService("two/second", "edge-two", withHostname("Taken")));
    const refused = await condition(services, "two/second", "TailscaleIngressSvcValid", {
      status: "False",
      reason: "IngressSvcInvalid",
      message: duplicateOf("one/first", "Taken"),
    });
    await event(newcomer, "IngressSvcInvalid", duplicateOf("one/first", "Taken"));
    expect(refused.metadata.finalizers).toBeUndefined();
    await cluster.delete(services, "two/second");
    await publish("one/barrier", "edge");
    expect(await cluster.get(services, "one/first")).toEqual(before);
    expect(writesTo("svc:taken")).toHaveLength(1);
  });

  test("the newcomer gets the name when the incumbent leaves", async () => {
    await publish("one/king", "edge", withHostname("throne"));
    await cluster.create(workload("two/heir"), haService("two/heir", "edge", withHostname("throne")));
    await invalid("two/heir", "found duplicate");
    const { addrs } = tailnet.services.get("svc:throne");
    await cluster.delete(services, "one/king");
    const heir = await serving("two/heir");
    expect(tailnet.services.get("svc:throne").addrs).toEqual(addrs);
    expect(conditionOf(heir, "TailscaleIngressSvcValid").status).toBe("True");
    expect((await routesOf("edge"))["svc:throne"].IPv4Mapping.ClusterIP).toBe(heir.spec.clusterIP);
  });

  test("if neither is published both are flagged, until one gives way", async () => {
    await cluster.create(
      haService("one/twin", "twins", withHostname("twin")),
      haService("two/twin", "twins", withHostname("twin")),
    );
    await readyGroup("twins");
    await invalid("one/twin", duplicateOf("two/twin", "twin"));
    await invalid("two/twin", duplicateOf("one/twin", "twin"));
    expect(tailnet.services.has("svc:twin")).toBe(false);
    await annotate("two/twin", { [hostnameKey]: "sibling" });
    await Promise.all([valid("one/twin"), valid("two/twin")]);
    expect([tailnet.services.has("svc:twin"), tailnet.services.has("svc:sibling")]).toEqual([true, true]);
  });

  test("a Service renamed onto another's name keeps its own, and deletes only its own", async () => {
    await Promise.all([publish("one/victim", "edge"), publish("two/thief", "edge")]);
    await annotate("two/thief", { [hostnameKey]: "one-victim" });
    await invalid("two/thief", "found duplicate");
    expect(tailnet.hostsOf("svc:two-thief")).toHaveLength(2);
    await cluster.delete(services, "two/thief");
    await leftNothing("edge", "svc:two-thief");
    expect([tailnet.hostsOf("svc:one-victim").length, writesTo("svc:one-victim").length]).toEqual([2, 1]);
  });

  test.for([
    ["two Services swap", ["live", "next"]],
    ["three Services rotate", ["red", "amber", "green"]],
  ])("%s their names, and each name keeps its addresses", async ([, hosts]) => {
    const published = await Promise.all(
      hosts.map((host) => publish(`one/${host}`, "edge", withHostname(host))),
    );
    const addresses = () => hosts.map((host) => tailnet.services.get(`svc:${host}`).addrs);
    const before = addresses();
    const wanted = [...hosts.slice(1), hosts[0]];
    for (const [index, host] of hosts.entries())
      await annotate(`one/${host}`, { [hostnameKey]: wanted[index] });

    await eventually(async () => {
      const routes = await routesOf("edge");
      expect(wanted.map((host) => routes[`svc:${host}`]?.IPv4Mapping.ClusterIP)).toEqual(
        published.map(({ spec }) => spec.clusterIP),
      );
      expect(hosts.map((host) => tailnet.hostsOf(`svc:${host}`).length)).toEqual(hosts.map(() => 2));
    });
    await Promise.all(hosts.map((host) => valid(`one/${host}`)));
    expect(addresses()).toEqual(before);
    expect(hosts.map((host) => writesTo(`svc:${host}`).length)).toEqual(hosts.map(() => 1));
  });

  test("two Ingresses and a Service rotate their names, and a certificate stays with an Ingress's name", async () => {
    const onEdge = (key, host) => [service(key), ingress(key, { group: "edge", host })];
    await cluster.create(...onEdge("one/old", "shop"), ...onEdge("two/new", "beta"));
    await publish("one/raw", "edge-two", withHostname("raw"));
    const hosts = ["shop", "beta", "raw"];
    const served = () =>
      expect(hosts.map((host) => tailnet.hostsOf(`svc:${host}`).length)).toEqual([2, 2, 2]);
    await eventually(served);
    const certificateOf = (host) => cluster.find(secrets, `tailscale/${host}.${tailnet.dnsSuffix}`);
    const stored = () => hosts.map((host) => tailnet.services.get(`svc:${host}`));
    const [certificate, addresses] = [await certificateOf("shop"), stored().map(({ addrs }) => addrs)];

    const rename = (key, host) => cluster.patch(ingresses, key, { spec: { tls: [{ hosts: [host] }] } });
    await rename("two/new", "shop");
    await rename("one/old", "raw");
    await annotate("one/raw", { [hostnameKey]: "beta" });
    await eventually(async () => {
      const claims = await ledger();
      expect(hosts.map((host) => JSON.parse(claims[host]))).toMatchObject(
        ["two/new", "one/raw", "one/old"].map((holder, index) => ({ holder, addresses: addresses[index] })),
      );
      served();
    });
    expect(stored().map(({ ports }) => ports)).toEqual([["tcp:443"], ["do-not-validate"], ["tcp:443"]]);
    expect(await certificateOf("shop")).toMatchObject({
      data: certificate.data,
      metadata: { labels: { "tailscale.com/parent-resource-ns": "two" } },
    });
    expect(await certificateOf("beta")).toBeUndefined();
  });

  test("the same hostname on another tailnet is no duplicate", async () => {
    await Promise.all([
      publish("one/api", "edge", withHostname("api")),
      publish("two/api", "edge-staging", withHostname("api")),
    ]);
    expect([tailnet.hostsOf("svc:api").length, staging.hostsOf("svc:api").length]).toEqual([2, 2]);
  });

  test("a standalone proxy of that hostname is no duplicate, but its machine has the name", async () => {
    await cluster.create(loadBalancer("one/solo", withHostname("solo")));
    const solo = await condition(services, "one/solo", "TailscaleProxyRunning");
    expect([solo.metadata.finalizers, conditionOf(solo, "TailscaleIngressSvcValid")]).toEqual([
      ["tailscale.com/finalizer"],
      undefined,
    ]);

    const [, ha] = await cluster.create(
      workload("two/solo"),
      haService("two/solo", "edge", withHostname("solo")),
    );
    await event(
      ha,
      "InvalidTailscaleService",
      "Tailscale Service solo: a machine in the tailnet has that name",
    );
    await cluster.delete(services, "one/solo");
    await serving("two/solo");
  });

  test("a Service whose name a machine took can be renamed, moved off the group and deleted", async () => {
    const hosts = ["laptop", "printer", "router"];
    await Promise.all(hosts.map((host) => publish(`one/${host}`, "edge", withHostname(host))));
    for (const hostname of hosts) {
      tailnet.deleteService(`svc:${hostname}`);
      tailnet.addDevice({ hostname });
    }
    await Promise.all(hosts.map((host) => invalid(`one/${host}`, "rename or remove that machine")));

    await annotate("one/laptop", { [hostnameKey]: "notebook" });
    await annotate("one/printer", { [groupKey]: null, [hostnameKey]: "plotter" });
    await cluster.delete(services, "one/router");
    await eventually(() => expect(tailnet.hostsOf("svc:notebook")).toHaveLength(2));
    await condition(services, "one/printer", "TailscaleProxyRunning");
    await cluster.gone(services, "one/router");
    await Promise.all(hosts.map((host) => leftNothing("edge", `svc:${host}`)));
  });

  test("a move onto a group, to another machine's name, leaves the standalone proxy running", async () => {
    tailnet.addDevice({ hostname: "desktop" });
    const since = tailnet.requests.length;
    await cluster.create(workload("one/mover"), loadBalancer("one/mover"));
    await condition(services, "one/mover", "TailscaleProxyRunning");
    // A poll starts only when the one before has ended, so by the second the operator knows the machine.
    const polls = () => tailnet.requests.slice(since).filter(({ route }) => route === "listDevices");
    await eventually(() => expect(polls().length).toBeGreaterThan(1));
    const { nodeId } = tailnet.deviceNamed("one-mover");

    await annotate("one/mover", { [groupKey]: "edge", [hostnameKey]: "desktop" });
    await invalid("one/mover", "a machine in the tailnet has that name");
    expect(tailnet.devices.has(nodeId)).toBe(true);
    await annotate("one/mover", { [hostnameKey]: null });
    await serving("one/mover");
  });

  test.for([
    ["handmade", undefined, "does not contain owner annotation"],
    ["garbled", "{", "not valid JSON"],
    [
      "apiserver",
      '{"ownerRefs":[{"operatorID":"nOther","resource":{"kind":"ProxyGroup","name":"api"}}]}',
      "is owned by another resource: ProxyGroup api",
    ],
  ])("a Tailscale Service that is %s is never touched", async ([name, owners, cause]) => {
    const theirs = structuredClone(
      tailnet.addService({
        name: `svc:${name}`,
        ports: ["tcp:22"],
        annotations: owners && { "tailscale.com/owner-references": owners },
      }),
    );
    const [ours] = await cluster.create(haService(`one/${name}`, "edge", withHostname(name)));
    await invalid(`one/${name}`, cause);
    await event(ours, "InvalidTailscaleService", cause);
    await cluster.delete(services, `one/${name}`);
    await cluster.gone(services, `one/${name}`);
    expect([tailnet.services.get(`svc:${name}`), writesTo(`svc:${name}`)]).toEqual([theirs, []]);
  });
});
