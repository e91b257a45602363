import { conditionOf } from "@taildeck/reconcile/kubernetes/conditions";
import { services } from "@taildeck/reconcile/kubernetes/resources";
import { describe, expect, test } from "vitest";
import { haService, loadBalancer, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import {
  annotate,
  cluster,
  condition,
  event,
  hostnameKey,
  invalid,
  leftNothing,
  named,
  publish,
  readyGroup,
  routesOf,
  serving,
  staging,
  tailnet,
  writesTo,
} from "./scene.ts";

const valid = (key) => condition(services, key, "TailscaleIngressSvcValid");
const duplicateOf = (key, hostname) =>
  `found duplicate Service "${key}" for hostname "${hostname}" - multiple HA Services for the same hostname on the same tailnet are not allowed`;

describe.concurrent("one name, several takers", () => {
  test("a newcomer is refused, and deleting it leaves the incumbent alone", async () => {
    const before = await publish("one/first", "edge", named("taken"));
    const [newcomer] = await cluster.create(haService("two/second", "edge-two", named("Taken")));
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
    await publish("one/king", "edge", named("throne"));
    await cluster.create(workload("two/heir"), haService("two/heir", "edge", named("throne")));
    await invalid("two/heir", "found duplicate");
    await cluster.delete(services, "one/king");
    const heir = await serving("two/heir");
    expect(conditionOf(heir, "TailscaleIngressSvcValid").status).toBe("True");
    expect((await routesOf("edge"))["svc:throne"].IPv4Mapping.ClusterIP).toBe(heir.spec.clusterIP);
  });

  test("if neither is published both are flagged, until one gives way", async () => {
    await cluster.create(
      haService("one/twin", "twins", named("twin")),
      haService("two/twin", "twins", named("twin")),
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

  test("two Services can swap names", async () => {
    const [blue, green] = await Promise.all([
      publish("one/blue", "edge", named("live")),
      publish("one/green", "edge", named("next")),
    ]);
    await annotate("one/blue", { [hostnameKey]: "next" });
    await annotate("one/green", { [hostnameKey]: "live" });
    await eventually(async () =>
      expect(await routesOf("edge")).toMatchObject({
        "svc:live": { IPv4Mapping: { ClusterIP: green.spec.clusterIP } },
        "svc:next": { IPv4Mapping: { ClusterIP: blue.spec.clusterIP } },
      }),
    );
  });

  test("the same hostname on another tailnet is no duplicate", async () => {
    await Promise.all([
      publish("one/api", "edge", named("api")),
      publish("two/api", "edge-staging", named("api")),
    ]);
    expect([tailnet.hostsOf("svc:api").length, staging.hostsOf("svc:api").length]).toEqual([2, 2]);
  });

  test("a standalone proxy of that hostname is no duplicate, but control's refusal is reported", async () => {
    await cluster.create(loadBalancer("one/solo", named("solo")));
    const solo = await condition(services, "one/solo", "TailscaleProxyRunning");
    expect([solo.metadata.finalizers, conditionOf(solo, "TailscaleIngressSvcValid")]).toEqual([
      ["tailscale.com/finalizer"],
      undefined,
    ]);

    const [, ha] = await cluster.create(workload("two/solo"), haService("two/solo", "edge", named("solo")));
    await event(
      ha,
      "InvalidTailscaleService",
      "the control API refused Tailscale Service svc:solo: name is in use but is not a service (409)",
    );
    await cluster.delete(services, "one/solo");
    await serving("two/solo");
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
    const [ours] = await cluster.create(haService(`one/${name}`, "edge", named(name)));
    await invalid(`one/${name}`, cause);
    await event(ours, "InvalidTailscaleService", cause);
    await cluster.delete(services, `one/${name}`);
    await cluster.gone(services, `one/${name}`);
    expect([tailnet.services.get(`svc:${name}`), writesTo(`svc:${name}`)]).toEqual([theirs, []]);
  });
});
