import { proxyGroups } from "@taildeck/reconcile/crds/proxy-group";
import { services } from "@taildeck/reconcile/kubernetes/resources";
import { expect, test } from "vitest";
import { cluster, operator } from "./scene.ts";

test("with all of that in place, a restarted operator writes nothing", async () => {
  await cluster.delete(proxyGroups, "taken");
  await cluster.delete(services, "app/odd");
  await cluster.gone(services, "app/odd");
  await cluster.quiet();
  await cluster.operator.stop();
  const mark = cluster.mark();
  await cluster.operator.start(operator);
  await cluster.quiet();
  // The one create is the probe for the cluster's port range, which an invalid class sets off.
  expect(cluster.writesSince(mark).kube.filter(({ name }) => name !== "test-node-port-range")).toEqual([]);
});
