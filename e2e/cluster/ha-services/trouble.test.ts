import { proxyGroups, tailnets } from "@taildeck/reconcile/crds";
import { services } from "@taildeck/reconcile/kubernetes";
import { describe, expect, test } from "vitest";
import { groupKey, haService, hostnameKey, proxyGroup, withHostname } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import {
  advertisedBy,
  annotate,
  cluster,
  condition,
  event,
  invalid,
  ledger,
  publish,
  readyGroup,
  serving,
  tailnet,
  writesTo,
} from "./fixture.ts";

describe.concurrent("trouble", () => {
  test.for([
    ["hostname", { [hostnameKey]: "-" }, 'invalid Service: invalid Tailscale hostname specified "-"'],
    ["group", { [groupKey]: "nowhere" }, "ProxyGroup not found"],
    [
      "type",
      { [groupKey]: "outbound" },
      'ProxyGroup "outbound" is of type "egress" but must be of type "ingress"',
    ],
    [
      "tags",
      { "tailscale.com/tags": "tag:forbidden" },
      "requested tags [tag:forbidden] are invalid or not permitted (400)",
    ],
  ])(
    "a bad edit of the %s is reported, and the Service keeps serving",
    async ([name, annotations, cause]) => {
      if (name === "type") await cluster.create(proxyGroup("outbound", { type: "egress", replicas: 0 }));
      const before = await publish(`bad/${name}`, "edge");
      await annotate(`bad/${name}`, annotations);
      await invalid(`bad/${name}`, cause);
      await publish(`bad/${name}-barrier`, "edge");
      expect((await serving(`bad/${name}`)).status.loadBalancer).toEqual(before.status.loadBalancer);
      expect(tailnet.hostsOf(`svc:bad-${name}`)).toHaveLength(2);
    },
  );

  test("an empty group annotation is reported, and takes nothing down", async () => {
    await publish("bad/blank", "edge");
    await event(
      await annotate("bad/blank", { [groupKey]: "" }),
      "INVALIDSERVICE",
      "tailscale.com/proxy-group is empty",
    );
    await publish("bad/blank-barrier", "edge");
    expect(tailnet.hostsOf("svc:bad-blank")).toHaveLength(2);
  });

  test("a change of mode waits until its tailnets answer", async () => {
    const { tailnet: shaky } = await cluster.addTailnet("shaky");
    await readyGroup("shaky", { tailnet: "shaky" });
    await publish("bad/mover", "shaky");
    const mend = shaky.fail({ status: 503 });
    await event(await annotate("bad/mover", { [groupKey]: null }), "ProxyFailed", "(503)");
    expect((await advertisedBy("shaky"))[0]).toEqual(["svc:bad-mover"]);
    mend();
    await condition(services, "bad/mover", "TailscaleProxyRunning");
  });

  test("a change of mode to tags that the policy refuses takes nothing down", async () => {
    await publish("bad/retagged", "edge");
    await event(
      await annotate("bad/retagged", { [groupKey]: null, "tailscale.com/tags": "tag:forbidden" }),
      "ProxyFailed",
      "[tag:forbidden] are invalid",
    );
    expect(tailnet.hostsOf("svc:bad-retagged")).toHaveLength(2);
  });

  test("a name that was refused is not kept from others", async () => {
    const mend = tailnet.fail({ route: "putService", pathIncludes: "svc:vetoed", status: 400 });
    await cluster.create(haService("bad/fickle", "edge", withHostname("vetoed-a")));
    await invalid("bad/fickle", "svc:vetoed-a");
    await annotate("bad/fickle", { [hostnameKey]: "vetoed-b" });
    await invalid("bad/fickle", "svc:vetoed-b");
    expect(await ledger()).not.toHaveProperty(["vetoed-a"]);
    mend();
  });

  test("a move between two Tailnets that are one tailnet keeps the Tailscale Service", async () => {
    const spec = { loginUrl: cluster.tailnets.url, credentials: { secretName: "operator-oauth" } };
    await cluster.create({
      apiVersion: "tailscale.com/v1alpha1",
      kind: "Tailnet",
      metadata: { name: "same" },
      spec,
    });
    await readyGroup("same", { tailnet: "same" });
    await publish("bad/twice", "edge");
    await annotate("bad/twice", { [groupKey]: "same" });
    await eventually(async () => expect(await ledger()).not.toHaveProperty(["bad-twice"]));
    expect(writesTo("svc:bad-twice").map(({ method }) => method)).toEqual(["PUT"]);

    // With this Tailnet the operator polls the default tailnet twice, and other tests count those polls.
    for (const [kind, key] of [
      [services, "bad/twice"],
      [proxyGroups, "same"],
      [tailnets, "same"],
    ])
      await cluster.remove(kind, key);
  });

  test("a group that is stuck deleting holds up no Service's deletion", async () => {
    await readyGroup("stuck");
    await publish("bad/hostage", "stuck");
    cluster.node.holdTermination("tailscale/stuck-0");
    await cluster.delete(proxyGroups, "stuck");
    await cluster.delete(services, "bad/hostage");
    await cluster.gone(services, "bad/hostage");
  });

  test("a tailnet that hangs holds up no other tailnet's Services", async () => {
    const { tailnet: slow } = await cluster.addTailnet("slow");
    await readyGroup("slow", { tailnet: "slow" });
    const mend = slow.fail({ route: "getService", hang: true });
    await cluster.create(...Array.from({ length: 40 }, (_, index) => haService(`slow/s${index}`, "slow")));
    await publish("bad/quick", "edge");
    expect([slow.requests.some(({ route }) => route === "getService"), slow.services.size]).toEqual([
      true,
      0,
    ]);
    mend();
    await eventually(() => expect(slow.services.size).toBe(40));
  });
});
