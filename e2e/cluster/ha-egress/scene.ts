import { services } from "@taildeck/reconcile/kubernetes/resources";
import { haEgress, observeEgress } from "../../support/egress.ts";
import { observe } from "../../support/operator.ts";
import { useCluster } from "../../support/vitest.ts";

export const settings = { OPERATOR_POLL_SECONDS: "1" };
export const cluster = await useCluster({ dualStack: "ipv6-first", operator: settings });
export const { annotate, childrenOf, condition, event, podUidsOf, readyGroup, serving, statefulSetOf } =
  observe(cluster);
export const { entriesOf, leadsTo, leftOver, relayOf, relaysOf, routing, slicesOf } = observeEgress(cluster);
export const { node, tailnet } = cluster;

export const egressGroup = (name, spec = {}) => readyGroup(name, { type: "egress", ...spec });
export const configured = (key, expected) =>
  condition(services, key, "TailscaleEgressSvcConfigured", expected);
export const onGroup = (name) => ({ "tailscale.com/proxy-group": name });
export const aliasOf = ({ metadata }) => `${metadata.name}.tailscale.svc.cluster.local`;

export async function routed(...args) {
  await cluster.create(haEgress(...args));
  await routing(args[0]);
  return relayOf(args[0]);
}

export const warehouse = tailnet.addDevice({ hostname: "warehouse" });
await egressGroup("egress");
