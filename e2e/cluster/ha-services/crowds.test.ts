import { conditionOf, configMaps, services } from "@taildeck/reconcile/kubernetes";
import { countBy, range } from "es-toolkit";
import { expect, onTestFinished, test } from "vitest";
import { haService, service } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { cluster, readyGroup, tailnet } from "./fixture.ts";

const verdictsOf = (keys) =>
  Promise.all(
    keys.map(
      async (key) => conditionOf(await cluster.get(services, key), "TailscaleServicePublished")?.reason,
    ),
  );

test("of many that come at once, each costs a read and a write, with no queue between them, and only as many as fit get a place", async () => {
  await readyGroup("crowded", { replicas: 1 });
  // A paused Service keeps its claims, so this one can take all but 20 of the group's places.
  await cluster.create(service("crowd/squatter", { annotations: { "taildeck/paused": "true" } }));
  const claims = range(2_480).map((number) => [
    `squat-${number}`,
    JSON.stringify({
      tailnet: "",
      name: `svc:squat-${number}`,
      kind: "Service",
      holder: "crowd/squatter",
      group: "crowded",
    }),
  ]);
  const metadata = { namespace: "tailscale", name: "squatter", labels: { "taildeck/ledger": "true" } };
  await cluster.kube.create(configMaps, { metadata, data: Object.fromEntries(claims) });
  const keys = range(30).map((number) => `crowd/app-${number}`);
  onTestFinished(() => cluster.resetOperator());
  await cluster.operator.stop();
  await cluster.create(...keys.map((key) => haService(key, "crowded")));
  await cluster.operator.start({ ...cluster.operatorEnv, OPERATOR_CONCURRENCY: "4" });

  await eventually(async () =>
    expect(countBy(await verdictsOf(keys), String)).toEqual({ Published: 20, ProxyGroupFull: 10 }),
  );
  const calls = tailnet.requests.filter(({ path }) => path.includes("svc:crowd-"));
  expect(countBy(calls, ({ route }) => route)).toEqual({ getService: 20, putService: 20 });
  let awaitingWrite = 0;
  for (const { route } of calls) {
    awaitingWrite += route === "getService" ? 1 : -1;
    expect(awaitingWrite).toBeLessThanOrEqual(4);
  }

  await cluster.delete(configMaps, "tailscale/squatter");
  await eventually(async () => expect(new Set(await verdictsOf(keys))).toEqual(new Set(["Published"])));
});
