import { ownersOf } from "@taildeck/reconcile/common";
import { services } from "@taildeck/reconcile/kubernetes";
import { TailscaleClient } from "@taildeck/tailscale";
import { range } from "es-toolkit";
import { expect, onTestFinished, test } from "vitest";
import { TailnetConnection } from "../../apps/operator/src/tailnets/connection.ts";
import { joinService, leaveService } from "../../apps/operator/src/tailnets/ownership.ts";
import { haService } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { useCluster } from "../support/vitest.ts";

const operator = { OPERATOR_POLL_SECONDS: "1" };
const cluster = await useCluster({ operator });
const second = await useCluster({ operator, tailnets: cluster.tailnets });
const { tailnet } = cluster;
const { condition, event } = observe(cluster);
await Promise.all([observe(cluster).readyGroup("edge"), observe(second).readyGroup("edge-two")]);

const owners = (name) => ownersOf(tailnet.services.get(name)).map(({ operatorID }) => operatorID);
const callsOf = (route, name) =>
  tailnet.requests.filter((request) => request.route === route && request.path.endsWith(name));

function realCluster(member, group) {
  return {
    id: member.installation.operatorId,
    join: () => observe(member).publish("shop/web", group),
    leave: () => member.kubectl("--namespace=shop", "delete", "service", "web"),
  };
}

/** Eleven control planes would not fit a test machine, so the other clusters are the operator's tailnet code alone. */
function lightCluster(id, name) {
  const { id: clientId, secret: clientSecret } = cluster.installation.client;
  const { signal } = new AbortController();
  const client = new TailscaleClient({
    baseUrl: cluster.tailnets.url,
    userAgent: id,
    credentials: async () => ({ clientId, clientSecret }),
  });
  const link = new TailnetConnection({
    tailnet: "",
    client,
    loginUrl: "",
    pollMs: 1000,
    signal,
    onChange() {},
  });
  onTestFinished(() => link.close());
  return {
    id,
    join: () => joinService(link, { name, tags: ["tag:k8s"], operatorId: id }, signal),
    leave: () => leaveService(link, name, id, signal),
  };
}

test("eleven clusters share one Tailscale Service, and only the last to leave deletes it", async () => {
  const name = "svc:shop-web";
  const members = [
    realCluster(cluster, "edge"),
    ...range(9).map((index) => lightCluster(`nCluster${index}`, name)),
    realCluster(second, "edge-two"),
  ];
  for (const member of members) await member.join();
  const { addrs } = tailnet.services.get(name);
  expect(tailnet.hostsOf(name)).toHaveLength(4);

  // The cluster that made it leaves first.
  for (const [index, member] of members.entries()) {
    expect([owners(name), tailnet.services.get(name).addrs]).toEqual([
      members.slice(index).map(({ id }) => id),
      addrs,
    ]);
    await member.leave();
  }
  expect([tailnet.services.has(name), callsOf("deleteService", name).length]).toEqual([false, 1]);
});

test("eleven clusters that write at the same moment all become owners, and later leave nothing", async () => {
  const name = "svc:race";
  const members = range(11).map((index) => lightCluster(`nRacer${index}`, name));

  /** Holds every PUT until all eleven have read the same state. */
  async function allAtOnce(action) {
    const earlier = callsOf("putService", name).length;
    const letGo = tailnet.fail({ route: "putService", pathIncludes: name, hang: true });
    const done = Promise.all(members.map((member) => member[action]()));
    await eventually(() => expect(callsOf("putService", name)).toHaveLength(earlier + 11));
    letGo();
    await done;
  }

  await allAtOnce("join");
  // As the operator does whenever its view of the tailnet changes.
  await eventually(async () => {
    await Promise.all(members.map((member) => member.join()));
    expect(owners(name).sort()).toEqual(members.map(({ id }) => id).sort());
  });
  await allAtOnce("leave");
  expect(tailnet.services.has(name)).toBe(false);
});

test("an owner that another cluster overwrote comes back, and clusters that disagree on tags do not fight", async () => {
  const [shared] = await cluster.create(haService("shop/shared", "edge"));
  await condition(services, "shop/shared", "TailscaleServicePublished");
  const overwrite = (change) => tailnet.addService({ ...tailnet.services.get("svc:shop-shared"), ...change });

  overwrite({
    displayName: "Shared",
    annotations: { "tailscale.com/owner-references": '{"ownerRefs":[{"operatorID":"nOther"}]}' },
  });
  await eventually(() =>
    expect(owners("svc:shop-shared")).toEqual(["nOther", cluster.installation.operatorId]),
  );
  overwrite({ tags: ["tag:theirs"] });
  await event(shared, "ClustersDisagree", "[tag:theirs], not [tag:k8s]");
  expect(tailnet.services.get("svc:shop-shared")).toMatchObject({
    displayName: "Shared",
    tags: ["tag:theirs"],
  });
});
