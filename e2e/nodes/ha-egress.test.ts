import { services } from "@taildeck/reconcile/kubernetes";
import { expect, test } from "vitest";
import { haEgress, observeEgress } from "../support/egress.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { echoPort, request } from "./support/request.ts";
import { joinTailnet } from "./support/tailnet-host.ts";
import { brisk, echoServer, useTestbed } from "./support/testbed.ts";

const { cluster, laptop, clientIn } = await useTestbed(brisk);
const { annotate, readyGroup } = observe(cluster);
const { leadsTo, routing } = observeEgress(cluster);
const { node, tailnet } = cluster;

await Promise.all([readyGroup("egress", { type: "egress" }), cluster.create(echoServer("billing/worker"))]);
const worker = await clientIn("billing/worker");

const key = "billing/db";
const ports = [{ port: echoPort }];
const call = () => request(worker, `http://db:${echoPort}`);
/** The target sees the replica that carried the request. */
const echoOf = (server, replica) => ({ server, client: tailnet.deviceNamed(replica).addresses[0] });
const reaches = (...path) => eventually(async () => expect(await call()).toEqual(echoOf(...path)));

test("a workload reaches a tailnet host through each replica", async () => {
  await cluster.create(haEgress(key, "egress", laptop.device.addresses[0], ports));
  await routing(key);
  await reaches("laptop", "egress-0");
  await reaches("laptop", "egress-1");
});

test("through the other while one is down", async () => {
  await node.crash("tailscale/egress-0");
  await leadsTo(key, "egress-1");
  await eventually(async () => {
    for (let count = 0; count < 6; count++) expect(await call()).toEqual(echoOf("laptop", "egress-1"));
  });
  await node.recover("tailscale/egress-0");
  await reaches("laptop", "egress-0");
});

test("the old target serves until the proxies see a new one, and a name resolves once a host has it", async () => {
  const name = `archive.${tailnet.dnsSuffix}`;
  await node.withStaleVolumes(async () => {
    await annotate(key, { "tailscale.com/tailnet-ip": null, "tailscale.com/tailnet-fqdn": name });
    await routing(key, "RoutingPreviousConfig");
    expect(await call()).toMatchObject({ server: "laptop" });
  });

  await routing(key, "TargetNotResolved");
  await joinTailnet(cluster, "archive");
  await routing(key);
  await reaches("archive", "egress-0");
});

test("the old group serves until the new one does", async () => {
  await readyGroup("next", { type: "egress", replicas: 1 });
  await node.withStaleVolumes(async () => {
    await annotate(key, { "tailscale.com/proxy-group": "next" });
    await routing(key, "RoutingPreviousConfig");
    expect(await call()).toMatchObject({ server: "archive" });
  });
  await reaches("archive", "next-0");
});

test("nothing answers once the Service is deleted", async () => {
  await cluster.delete(services, key);
  await cluster.gone(services, key);
  expect(await call()).toBeUndefined();
});
