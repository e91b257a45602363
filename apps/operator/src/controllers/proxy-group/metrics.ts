import type { ProxyClass } from "@taildeck/reconcile/crds/proxy-class";
import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import { groupParent } from "@taildeck/reconcile/proxy/parent";
import type { Context } from "../../context.ts";
import type { Pass } from "../../runtime/pass.ts";
import { syncMetrics } from "../metrics.ts";

export function syncGroupMetrics(
  pass: Pass<ProxyGroup>,
  context: Context,
  proxyClass?: ProxyClass,
): Promise<void> {
  const { name } = pass.object.metadata;
  return syncMetrics(pass, context, {
    parent: groupParent(name),
    type: "proxygroup",
    statefulSetName: name,
    proxyClass,
  });
}
