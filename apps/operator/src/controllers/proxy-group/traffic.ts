import { adoptableClaims } from "@taildeck/reconcile/ha-service/adoption";
import { entriesOf } from "@taildeck/reconcile/ha-service/routes";
import { planTraffic, type Traffic } from "@taildeck/reconcile/ha-service/traffic";
import { authKeyOf } from "@taildeck/reconcile/proxy/config";
import { configSecret, groupConfigMap } from "@taildeck/reconcile/proxy-group/children";
import type { ProxyGroup } from "@taildeck/reconcile/schemas/proxy-group";
import { isEqual } from "es-toolkit";
import type { Context } from "../../context.ts";
import type { Pass } from "../../runtime/pass.ts";

/** Fills in the ledger for what the group serves without a claim. */
export async function adoptEntries(group: ProxyGroup, context: Context): Promise<void> {
  const claims = adoptableClaims(group, entriesOf(context.cluster.configMapOf(group)), context.view);
  await Promise.all(claims.map((claim) => context.ledger.record(claim, undefined)));
}

/**
 * Brings the Services' entries up to date in the objects that exist. It needs neither the tailnet nor the class,
 * so trouble with those holds up no Service.
 */
export async function writeTraffic(pass: Pass<ProxyGroup>, context: Context): Promise<Traffic> {
  const { cluster } = context;
  const group = pass.object;
  await adoptEntries(group, context);
  const traffic = planTraffic(group, entriesOf(cluster.configMapOf(group)), context.view);

  // Secrets first: a name stays in the ConfigMap until no replica is told to advertise it.
  for (const { ordinal, config } of cluster.replicasOf(group)) {
    const advertiseServices = traffic.advertised.get(ordinal);
    if (!config || !advertiseServices || isEqual(config.advertiseServices, advertiseServices)) continue;
    const authKey = authKeyOf(cluster.secretsOfReplica(group, ordinal).config);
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
