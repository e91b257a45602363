// Each of these tests makes a fault and reads its verdict. They share a cluster, its group `edge` and an API.

import { readFileSync } from "node:fs";
import { events } from "@taildeck/reconcile/kubernetes";
import { secretMark } from "@taildeck/sandbox";
import { expect } from "vitest";
import { expectAtRest } from "../../support/at-rest.ts";
import { haService, proxyGroup, workload } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { currentSuite } from "../../support/scope.ts";
import { useCluster } from "../../support/vitest.ts";
import { useApi } from "../support/api.ts";
import { briskPolling, diagnose } from "../support/health.ts";

const suite = currentSuite();
export const cluster = await useCluster({ operator: { OPERATOR_POLL_SECONDS: "1" } }, suite);
export const { tailnet, node } = cluster;
export const api = await useApi(cluster, briskPolling, suite);
export const { annotate, condition, configOf, event, podUidsOf, statefulSetOf } = observe(cluster);
export const { verdict, healthy, fails } = diagnose(api);

await cluster.create(proxyGroup("edge"));

/** Fails if an Event, a log of any of the operator's runs or of the API, or `shown` holds a key or token. */
export async function expectNoSecretShown(shown?: object) {
  const logs = readFileSync(cluster.operator.program.logFile, "utf8") + api.logs;
  expect(JSON.stringify([shown, await cluster.list(events)]) + logs).not.toContain(secretMark);
}

suite.checkAtEnd("no Event or log shows a secret", expectNoSecretShown);
suite.checkAtEnd("another look at each object writes nothing", () => expectAtRest(cluster));

/** Creates an HA Service with a ready backend, and returns its detail once it is Healthy. */
export async function publish(key: string, group = "edge", options = {}) {
  await cluster.create(workload(key), haService(key, group, options));
  return healthy(key);
}

/** Waits until the object at this REST path has this health. */
export const reported = (path: string, health: object) =>
  eventually(async () => expect((await api.rest("admin", "GET", path)).body.health).toMatchObject(health));
export const containing = (text: string) => expect.stringContaining(text);
