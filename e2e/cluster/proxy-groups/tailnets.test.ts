import { proxyGroups, tailnets } from "@taildeck/reconcile/crds";
import { secrets, toBase64 } from "@taildeck/reconcile/kubernetes";
import { credentialsOf } from "@taildeck/sandbox";
import { mapValues } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { proxyGroup, secret, tailnet as tailnetObject } from "../../support/builders.ts";
import { cluster, condition, devicesOf, event, notReady, podUidsOf, readyGroup } from "./fixture.ts";

const tailnetFails = (name, reason, text) =>
  condition(tailnets, name, "TailnetReady", {
    status: "False",
    reason,
    message: expect.stringContaining(text),
  });

describe.concurrent("Tailnet", () => {
  test.for([
    ["oauth", false, "token"],
    ["federated", true, "tokenExchange"],
  ])("%s: a group that came first joins that tailnet once it is ready", async ([name, federated, route]) => {
    await cluster.create(proxyGroup(name, { tailnet: name }));
    await notReady(
      name,
      "ProxyGroupTailnetUnavailable",
      `failed to get tailscale client and loginUrl: client not found: ${name}`,
    );
    const { tailnet } = await cluster.addTailnet(name, { federated });
    await condition(tailnets, name, "TailnetReady", {
      status: "True",
      reason: "TailnetValid",
      observedGeneration: 1,
    });
    await condition(proxyGroups, name, "ProxyGroupReady");
    expect([devicesOf(name, tailnet), devicesOf(name)]).toEqual([[`${name}-0`, `${name}-1`], []]);
    expect(tailnet.requests[0].route).toBe(route);
  });

  test("each fault of its Secret is named, and a mended Secret is noticed", async () => {
    const client = cluster.installation.addClient(cluster.tailnets.tailnet("slow-start"));
    const set = (values) =>
      cluster.patch(secrets, "tailscale/slow-start-credentials", { data: mapValues(values, toBase64) });
    await cluster.create(tailnetObject("slow-start", cluster.tailnets.url));
    await tailnetFails(
      "slow-start",
      "InvalidSecret",
      'referenced secret "slow-start-credentials" does not exist in namespace "tailscale"',
    );
    await cluster.create(secret("tailscale/slow-start-credentials", {}));
    await tailnetFails("slow-start", "InvalidSecret", "is empty");
    await set({ client_secret: "wrong" });
    await tailnetFails("slow-start", "InvalidSecret", "is missing the client_id field");
    await set({ client_id: client.id });
    await tailnetFails("slow-start", "InvalidOAuth", "Sign-in was refused");
    await set(mapValues(credentialsOf(client), (value) => `${value}\n`));
    await condition(tailnets, "slow-start", "TailnetReady");
  });

  test("a missing scope reads differently from bad credentials, and heals by itself", async () => {
    const { client } = await cluster.addTailnet("scoped", { scopes: ["devices:core", "auth_keys"] });
    await tailnetFails(
      "scoped",
      "InvalidOAuth",
      "(client may be missing the services scope)\nSign-in worked",
    );
    client.scopes = [...client.scopes, "services"];
    await condition(tailnets, "scoped", "TailnetReady");
  });

  test("an outage is not blamed on the credentials, and revoked ones are noticed", async () => {
    const { tailnet, client } = await cluster.addTailnet("shaky");
    await readyGroup("shaky", { tailnet: "shaky" });
    const before = await podUidsOf("shaky");
    const mend = tailnet.fail({ status: 502, body: "<html>Bad gateway</html>" });
    await tailnetFails("shaky", "TailnetUnreachable", "(502)");
    mend();
    tailnet.credentials.revoke(client);
    await notReady("shaky", "ProxyGroupTailnetUnavailable", "tailnet not ready: shaky");
    expect(await podUidsOf("shaky")).toEqual(before);
  });

  test("deletion waits for its users, who can clean up even though its Secret went first", async () => {
    const { tailnet } = await cluster.addTailnet("leaving");
    await readyGroup("leaving", { tailnet: "leaving" });
    await cluster.delete(secrets, "tailscale/leaving-credentials");
    await cluster.delete(tailnets, "leaving");
    await event(await cluster.get(tailnets, "leaving"), "TailnetInUse", "ProxyGroup leaving");
    await cluster.delete(proxyGroups, "leaving");
    await cluster.gone(tailnets, "leaving");
    expect(devicesOf("leaving", tailnet)).toEqual([]);
  });
});
