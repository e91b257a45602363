import type { WorkQueue } from "@taildeck/kube";
import { ClusterView, rawSecretReader } from "@taildeck/reconcile/cluster";
import { startControllers } from "./controllers/all.ts";
import { sweepAbandonedDevices } from "./controllers/proxies/abandoned-devices.ts";
import { adoptNames } from "./controllers/proxy-group/api-server.ts";
import { adoptEntries } from "./controllers/proxy-group/ingress.ts";
import { forgetCopiedDevices, identityOf, publishIdentity } from "./identity.ts";
import type { Context } from "./runtime/context.ts";
import { retryThroughOutage } from "./runtime/retry.ts";
import { Rollouts } from "./runtime/rollouts.ts";
import type { OperatorReplica } from "./state/replica.ts";
import { AuthKeys } from "./tailnets/auth-keys.ts";
import { type Connect, Tailnets } from "./tailnets/tailnets.ts";

/** Starts everything that writes, once the replica leads and its caches are current. It all stops with the replica's signal. */
export async function startLeading(replica: OperatorReplica, connect: Connect): Promise<WorkQueue[]> {
  const { config, cluster, ledger, log, signal } = replica;
  const { settings, observeOnly } = config;
  const identity = identityOf(replica);
  if (identity.is === "blocked") throw new Error(identity.block.message);

  const { operatorId } = identity;
  const tailnets = new Tailnets(replica, connect);
  const authKeys = new AuthKeys(replica, tailnets);
  const context: Context = {
    ...replica,
    settings,
    operatorId,
    view: new ClusterView(cluster.sources, settings, rawSecretReader, ledger),
    rollouts: new Rollouts(cluster, settings.maxRestarts),
    tailnets,
    authKeys,
  };
  if (identity.is === "copy")
    await retryThroughOutage("shed the original cluster's devices", replica, () =>
      forgetCopiedDevices(replica),
    );
  const publisher = await retryThroughOutage("publish the operator's ID", replica, () =>
    publishIdentity(replica, operatorId),
  );
  // This comes before any Service's pass, or a Service that is being served could be taken for a duplicate.
  await retryThroughOutage("adopt what is served", replica, async () => {
    await adoptEntries(cluster.proxyGroups.list(), context);
    await adoptNames(cluster.proxyGroups.list(), context);
  });

  signal.throwIfAborted();
  log.info({ operatorId, observeOnly, ...settings }, "started");
  return [publisher, authKeys.startSweeping(), sweepAbandonedDevices(context), ...startControllers(context)];
}
