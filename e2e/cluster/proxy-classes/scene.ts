import { proxyClasses } from "@taildeck/reconcile/crds/proxy-class";
import { proxyGroups } from "@taildeck/reconcile/crds/proxy-group";
import { services } from "@taildeck/reconcile/kubernetes/resources";
import { expect } from "vitest";
import { loadBalancer, proxyClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { observe } from "../../support/operator.ts";
import { useCluster } from "../../support/vitest.ts";

export const operator = {
  PROXY_DEFAULT_CLASS: "standard",
  PROXY_PRIORITY_CLASS_NAME: "system-cluster-critical",
  OPERATOR_VERSION: "v1.2.3",
};
export const cluster = await useCluster({ operator });
export const { annotate, condition, configOf, event, podUidsOf, readyGroup, statefulSetOf } =
  observe(cluster);

export const classKey = "tailscale.com/proxy-class";
export const withPod = (pod) => ({ statefulSet: { pod } });
export const marked = (name) => proxyClass(name, withPod({ labels: { class: name } }));
export const edit = (name, spec) => cluster.patch(proxyClasses, name, { spec });
export const expectProxy = (parent, check) => eventually(async () => check(await statefulSetOf(parent)));
export const failing = (group, text) =>
  condition(proxyGroups, group, "ProxyGroupReady", {
    reason: "ProxyGroupCreationFailed",
    message: expect.stringContaining(text),
  });

/** A class, and a running load balancer `app/<name>` that uses it. */
export async function inUse(name, spec) {
  await cluster.create(proxyClass(name, spec), loadBalancer(`app/${name}`, { labels: { [classKey]: name } }));
  await condition(services, `app/${name}`, "TailscaleProxyRunning");
  return `app/${name}`;
}

await cluster.create(marked("standard"), marked("gold"), marked("silver"));
