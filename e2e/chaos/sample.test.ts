import { proxyGroups } from "@taildeck/reconcile/crds";
import { secrets, services } from "@taildeck/reconcile/kubernetes";
import { afterAll, expect, test } from "vitest";
import { haService, proxyGroupPolicy } from "../support/builders.ts";
import { eventually } from "../support/eventually.ts";
import { observe } from "../support/operator.ts";
import { refusal } from "./faults/replies.ts";
import { ControlProxy } from "./proxy/servers.ts";
import { runScenario } from "./rounds.ts";
import { wipe } from "./scenarios/scenario.ts";
import { scheduleOf } from "./schedules.ts";
import { Testbed } from "./testbed/testbed.ts";

/** Each aims at something that the operator does in every run. Those of one scenario share its rounds. */
const sample = {
  "ha-service": [
    "create/kill/putService:svc:shop-web:1",
    "change/empty-list/services",
    "rename/lost-reply/putService:svc:store:1",
    "move/stale-list/services",
    "delete/html-200/deleteService:svc:store:1",
    "create/kill-and-delete/putService:svc:shop-web:1",
  ],
  "pruned-group": [
    "create/kill/createKey:1",
    "delete/html-404/deleteDevice:1",
    "create/lost-reply/create:statefulsets:edge:1",
    "create/kill-and-delete/create:statefulsets:edge:1",
  ],
};

const control = await ControlProxy.start();
const testbed = await Testbed.start(control, "sample");
afterAll(async () => {
  await testbed[Symbol.asyncDispose]();
  await control[Symbol.asyncDispose]();
});

test.for(Object.entries(sample))(
  "%s ends as it does undisturbed, whatever strikes",
  async ([scenario, ends]) => {
    const seeds = ends.map((end) => `${scenario}/${end}`);
    const outcomes = await Array.fromAsync(runScenario(testbed, scenario, seeds.map(scheduleOf)));
    expect(new Set(outcomes)).toEqual(new Set(seeds.map((seed) => ({ seed, is: "passed" }))));
  },
);

test("a deleted device stays off the ledger while a lagging cache still shows its Secret", async () => {
  const { cluster, tailnet, wire } = testbed;
  const { ledger, readyGroup } = observe(cluster);
  await wipe(testbed);
  const { metadata } = await readyGroup("edge");

  // The operator hears neither the reply to its delete nor the event, as when the API server restarts.
  let isSecretGone = false;
  const retried = Promise.withResolvers();
  wire.intercept((call) => {
    if (call.facts.name === "delete:secrets:edge-1" && !isSecretGone) {
      isSecretGone = true;
      wire.holdWatches(({ resource }) => resource === "secrets");
      void call.carryOut().then(() => call.drop());
      return true;
    }
    if (call.facts.name !== "deleteDevice" || !isSecretGone) return false;
    // No pass that plans from the stale cache gets to clean up a second time.
    call.answer(refusal(503));
    retried.resolve();
    return true;
  });
  await cluster.patch(proxyGroups, "edge", { spec: { replicas: 1 } });
  await retried.promise;
  wire.releaseWatches();
  await cluster.gone(secrets, "tailscale/edge-1-config");

  const devices = JSON.parse((await ledger())[`_devices.${metadata.uid}`]);
  expect(devices).toEqual([tailnet.deviceNamed("edge-0").nodeId]);
});

test("a wipe outlasts the admission policies that it deletes", async () => {
  const { cluster } = testbed;
  const admit = () =>
    cluster.kube.create(services, haService("shop/web", "edge"), { query: { dryRun: "All" } });
  await wipe(testbed);
  await cluster.create(proxyGroupPolicy("shop/groups", {}));
  await eventually(() => expect(admit()).rejects.toThrow("ts-ingress-shop"));
  await wipe(testbed);
  await expect(admit()).resolves.toBeDefined();
});
