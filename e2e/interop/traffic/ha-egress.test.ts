import { pods, services } from "@taildeck/reconcile/kubernetes/resources";
import { echoPort } from "@taildeck/sandbox/real/echo-spec";
import { expect, test } from "vitest";
import { workload } from "../../support/builders.ts";
import { haEgress, observeEgress } from "../../support/egress.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { useInteropCluster } from "../support/cluster.ts";
import { joinTailnet } from "../support/tailnet-host.ts";
import { request } from "./request.ts";

// In iptables mode a proxy cannot add the rule for a target's IPv6 address when that has all eight groups, as testcontrol's do.
const operator = { OPERATOR_POLL_SECONDS: "1", PROXY_FIREWALL_MODE: "nftables" };
const cluster = await useInteropCluster({ realProxies: true, operator });
const { annotate, readyGroup } = observe(cluster);
const { leadsTo, routing } = observeEgress(cluster);
const { node, tailnet } = cluster;

const laptop = await joinTailnet(cluster, "laptop");
await Promise.all([readyGroup("egress", { type: "egress" }), cluster.create(workload("billing/worker"))]);
const worker = await eventually(async () => {
  const [pod] = await cluster.list(pods, "billing");
  expect(pod.status.phase).toBe("Running");
  return cluster.runtime.jailOf(`billing/${pod.metadata.name}`);
});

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
  node.crash("tailscale/egress-0");
  await leadsTo(key, "egress-1");
  await eventually(async () => {
    for (let count = 0; count < 6; count++) expect(await call()).toEqual(echoOf("laptop", "egress-1"));
  });
  node.recover("tailscale/egress-0");
  await reaches("laptop", "egress-0");
});

test("the old target serves until the proxies see a new one, and a name resolves once a host has it", async () => {
  const replicas = ["tailscale/egress-0", "tailscale/egress-1"];
  for (const replica of replicas) node.freeze(replica);
  const name = `archive.${tailnet.dnsSuffix}`;
  await annotate(key, { "tailscale.com/tailnet-ip": null, "tailscale.com/tailnet-fqdn": name });
  await routing(key, "RoutingPreviousConfig");
  expect(await call()).toMatchObject({ server: "laptop" });

  for (const replica of replicas) node.thaw(replica);
  await routing(key, "TargetNotResolved");
  await joinTailnet(cluster, "archive");
  await routing(key);
  await reaches("archive", "egress-0");
});

test("the old group serves until the new one does", async () => {
  await readyGroup("next", { type: "egress", replicas: 1 });
  node.freeze("tailscale/next-0");
  await annotate(key, { "tailscale.com/proxy-group": "next" });
  await routing(key, "RoutingPreviousConfig");
  expect(await call()).toMatchObject({ server: "archive" });
  node.thaw("tailscale/next-0");
  await reaches("archive", "next-0");
});

test("nothing answers once the Service is deleted", async () => {
  await cluster.delete(services, key);
  await cluster.gone(services, key);
  expect(await call()).toBeUndefined();
});
