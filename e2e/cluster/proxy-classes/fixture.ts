// These tests check what a ProxyClass does to proxies. They share a cluster and its default class, `standard`.
import { proxyClasses, proxyGroups } from "@taildeck/reconcile/crds";
import { services } from "@taildeck/reconcile/kubernetes";
import { expect } from "vitest";
import { writesAfterRestart } from "../../support/at-rest.ts";
import { classWithPod, loadBalancer, proxyClass, usingClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { currentSuite } from "../../support/scope.ts";
import { useCluster } from "../../support/vitest.ts";

const operator = {
  PROXY_DEFAULT_CLASS: "standard",
  PROXY_PRIORITY_CLASS_NAME: "system-cluster-critical",
  OPERATOR_VERSION: "v1.2.3",
};
const suite = currentSuite();
export const cluster = await useCluster({ operator }, suite);
export const { annotate, condition, configOf, event, podUidsOf, readyGroup, statefulSetOf } =
  observe(cluster);

/** A class that labels its Pods with its own name. */
export const labellingClass = (name) => classWithPod(name, { labels: { class: name } });
export const edit = (name, spec) => cluster.patch(proxyClasses, name, { spec });
export const expectProxy = (parent, check) => eventually(async () => check(await statefulSetOf(parent)));
export const failing = (group, text) =>
  condition(proxyGroups, group, "ProxyGroupReady", {
    reason: "ProxyGroupCreationFailed",
    message: expect.stringContaining(text),
  });

/** Creates a class and a load balancer that uses it, and returns the key of that Service once it runs. */
export async function inUse(name, spec) {
  await cluster.create(proxyClass(name, spec), loadBalancer(`app/${name}`, usingClass(name)));
  await condition(services, `app/${name}`, "TailscaleProxyRunning");
  return `app/${name}`;
}

await cluster.create(labellingClass("standard"));

suite.checkAtEnd("a restart of the operator writes nothing", async () => {
  const { kube } = await writesAfterRestart(cluster);
  // The one create is the probe for the cluster's port range, which an invalid class sets off.
  expect(kube.filter(({ name }) => name !== "test-node-port-range")).toEqual([]);
});
