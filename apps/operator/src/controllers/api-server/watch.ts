import {
  apiServerName,
  authProxyAccount,
  isApiServerGroup,
} from "@taildeck/reconcile/proxy/group/api-server";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import type { Context } from "../../context.ts";
import { type Wake, wakeAll } from "../../runtime/controller.ts";

/** What wakes a kube-apiserver group, beyond what wakes any group. */
export function watchApiServers(wake: Wake, { cluster, ledger, tailnets }: Context): void {
  const groupsAskingFor = cluster.proxyGroups.index((group) => [
    isApiServerGroup(group) ? apiServerName(group) : undefined,
  ]);
  const wakeAskers = (tailnet: string, name: string) =>
    wakeAll(
      wake,
      groupsAskingFor(name.toLowerCase()).filter((group) => tailnetOf(group) === tailnet),
    );

  // Among them are groups that vanished while no operator ran.
  for (const { claim } of ledger.list()) if (claim?.kind === "ProxyGroup") wake(claim.holder);
  ledger.onChange(
    ({ before, after }) => before?.claim && !after && wakeAskers(before.claim.tailnet, before.claim.name),
  );
  tailnets.onChange((tailnet, change) => change.of === "service" && wakeAskers(tailnet, change.name));
  cluster.serviceAccounts.onChange(({ object }) => {
    if (object.metadata.name === authProxyAccount)
      wakeAll(wake, cluster.proxyGroups.list().filter(isApiServerGroup));
  });
  for (const cache of [cluster.roles, cluster.roleBindings]) {
    cache.onChange(({ object }) => {
      for (const { kind, holder } of ledger.claimsOfDomain(object.metadata.name))
        if (kind === "ProxyGroup") wake(holder);
    });
  }
}
