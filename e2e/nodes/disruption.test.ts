// Counts the requests that fail while a group's replicas are replaced, and prints the figures of docs/node-tests.md.

import { proxyClasses } from "@taildeck/reconcile/crds";
import { isPodReady, pods } from "@taildeck/reconcile/kubernetes";
import { markdownTable } from "markdown-table";
import { afterAll, expect, test } from "vitest";
import { haService, proxyClass } from "../support/builders.ts";
import { haEgress } from "../support/egress.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { agreeingThroughout } from "./support/agreement.ts";
import { echoPort, startLoad } from "./support/request.ts";
import { brisk, echoServer, patience, useTestbed } from "./support/testbed.ts";

const { cluster, release, laptop, works, clientIn, addressOf } = await useTestbed(brisk);
const { readyGroup } = observe(cluster);

await cluster.create(proxyClass("standard"), echoServer("shop/web"), echoServer("billing/worker"));
const worker = await clientIn("billing/worker");
const paths = {
  ingress: { service: "shop/web", from: laptop, url: "http://shop-web" },
  egress: { service: "billing/db", from: worker, url: `http://db:${echoPort}` },
};
const groups = Object.keys(paths);
const replicas = groups.flatMap((group) => [`tailscale/${group}-0`, `tailscale/${group}-1`]);
const rows: string[][] = [];

afterAll(() => console.log(markdownTable([["While", "Group", "Failed", "Sent", "Longest gap"], ...rows])));

/** Runs `step` while new Pods can go only to this node. */
async function onlyOn(node: string, step: () => Promise<unknown>): Promise<void> {
  const other = node === "node-a" ? "node-b" : "node-a";
  await cluster.kubectl("cordon", other);
  await step();
  await cluster.kubectl("uncordon", other);
}

/** Runs `step`, and waits until these Pods have ready successors and both groups are healthy. */
async function replacing(keys: string[], step: () => Promise<unknown>): Promise<void> {
  const read = () => Promise.all(keys.map((key) => cluster.get(pods, key)));
  const former = (await read()).map(({ metadata }) => metadata.uid);
  await step();
  await eventually(async () => {
    for (const pod of await read())
      expect([former.includes(pod.metadata.uid), isPodReady(pod)]).toEqual([false, true]);
  }, patience);
  for (const path of Object.values(paths)) await works(path);
}

async function measure(name: string, keys: string[], step: () => Promise<unknown>) {
  const stops = await Promise.all(Object.values(paths).map(({ from, url }) => startLoad(from, url)));
  await agreeingThroughout(release, Object.values(paths), () => replacing(keys, step));
  const tallies = await Promise.all(stops.map((stop) => stop()));
  for (const [index, { failed, sent, longestGapMs }] of tallies.entries()) {
    rows.push([name, groups[index], String(failed), String(sent), `${(longestGapMs / 1000).toFixed(1)} s`]);
  }
}

const drain = () => cluster.kubectl("drain", "node-b", "--delete-emptydir-data", "--timeout=400s");

test("both groups come back after the node that has all their replicas is drained", async () => {
  await onlyOn("node-b", () =>
    Promise.all(groups.map((type) => readyGroup(type, { type, proxyClass: "standard" }))),
  );
  await cluster.create(
    haService(paths.ingress.service, "ingress"),
    haEgress(paths.egress.service, "egress", laptop.device.addresses[0], [{ port: echoPort }]),
  );
  for (const path of Object.values(paths)) await works(path);

  await measure("The node with both replicas is drained", replicas, drain);
  await cluster.kubectl("uncordon", "node-b");
});

test("and after the node that has one replica of each is drained", async () => {
  const moved = replicas.filter((key) => key.endsWith("-1"));
  const recreate = (keys) => replacing(keys, () => Promise.all(keys.map((key) => cluster.delete(pods, key))));
  await onlyOn("node-b", () => recreate(moved));
  // Only one replica carries an HA Service at a time, and it must be the one that the drain takes.
  await onlyOn("node-a", () => recreate(["tailscale/ingress-0"]));
  expect((await works(paths.ingress)).client).toBe(await addressOf("tailscale/ingress-1"));

  await measure("The node with one replica is drained", moved, drain);
  await cluster.kubectl("uncordon", "node-b");
});

test("and after an edit of their class rolls them", async () => {
  const spec = { statefulSet: { pod: { labels: { edited: "true" } } } };
  await measure("The group is rolled", replicas, () => cluster.patch(proxyClasses, "standard", { spec }));
});
