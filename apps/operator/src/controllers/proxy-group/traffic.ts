import type { ProxyGroup } from "@taildeck/reconcile/crds/proxy-group";
import {
  adoptableClaims,
  oneClaimForEachName,
} from "@taildeck/reconcile/exposure/tailscale-service/adoption";
import { withoutDeadEnds } from "@taildeck/reconcile/exposure/tailscale-service/dead-ends";
import { planTraffic, type Traffic } from "@taildeck/reconcile/exposure/tailscale-service/traffic";
import { configSecret, groupConfigMap } from "@taildeck/reconcile/kinds/proxy-group/children";
import { authKeyOf } from "@taildeck/reconcile/proxy/config";
import { entriesOf } from "@taildeck/reconcile/proxy/formats/ingress-routes";
import { tailnetOf } from "@taildeck/reconcile/proxy/spec";
import { isEqual } from "es-toolkit";
import type { Context } from "../../context.ts";
import type { Pass } from "../../runtime/pass.ts";

/** Fills in the ledger for what the groups serve without a claim. */
export async function adoptEntries(groups: ProxyGroup[], { cluster, ledger, view }: Context): Promise<void> {
  const claims = groups.flatMap((group) =>
    adoptableClaims(group, entriesOf(cluster.configMapOf(group)), view),
  );
  await Promise.all(oneClaimForEachName(claims, view).map((claim) => ledger.adopt(claim)));
}

/**
 * Brings the Services' entries up to date in the objects that exist. It needs neither the tailnet nor the class,
 * so trouble with those holds up no Service.
 */
export async function writeTraffic(pass: Pass<ProxyGroup>, context: Context): Promise<Traffic> {
  const { cluster } = context;
  const group = pass.object;
  const entries = () => entriesOf(cluster.configMapOf(group));
  if (adoptableClaims(group, entries(), context.view).length)
    await adoptEntries(cluster.groupsByTailnet(tailnetOf(group)), context);
  const traffic = planTraffic(group, entries(), context.view);

  // Secrets first: a name stays in the ConfigMap until no replica is told to advertise it.
  for (const { ordinal, config, secrets } of cluster.replicasOf(group)) {
    const advertiseServices = traffic.advertised.get(ordinal);
    if (!config || !advertiseServices || isEqual(config.advertiseServices, advertiseServices)) continue;
    const authKey = authKeyOf(secrets.config);
    await pass.ensure(
      cluster.secrets,
      configSecret(group, cluster.namespace, ordinal, { ...config, advertiseServices }, authKey),
    );
  }
  const configMap = cluster.configMapOf(group);
  if (configMap)
    await pass.ensure(cluster.configMaps, groupConfigMap(group, cluster.namespace, traffic, configMap));
  return traffic;
}

export async function closeDeadEnds(pass: Pass<ProxyGroup>, { cluster, view }: Context): Promise<void> {
  const group = pass.object;
  const configMap = cluster.configMapOf(group);
  const entries = entriesOf(configMap);
  const kept = withoutDeadEnds(entries, tailnetOf(group), view);
  if (!isEqual(kept, entries))
    await pass.ensure(cluster.configMaps, groupConfigMap(group, cluster.namespace, kept, configMap));
}
