import type { WorkQueue } from "@taildeck/kube/work-queue";
import { rawSecretReader } from "@taildeck/reconcile/cluster/sources";
import { ClusterView } from "@taildeck/reconcile/cluster/view";
import { startControllers } from "./controllers/all.ts";
import { sweepAbandonedDevices } from "./controllers/proxies/abandoned-devices.ts";
import { adoptNames } from "./controllers/proxy-group/api-server.ts";
import { adoptEntries } from "./controllers/proxy-group/ingress.ts";
import { forgetCopiedDevices } from "./copied-devices.ts";
import { identityOf, publishIdentity } from "./identity.ts";
import type { Context } from "./runtime/context.ts";
import { retryThroughOutage } from "./runtime/retry.ts";
import { Rollouts } from "./runtime/rollouts.ts";
import type { OperatorReplica } from "./state/replica.ts";
import { AuthKeys } from "./tailnets/auth-keys.ts";
import { type Connect, Tailnets } from "./tailnets/tailnets.ts";

/** Starts all that writes, for a replica that leads and has current caches. It ends with the replica's signal. */
export async function startLeading(replica: OperatorReplica, connect: Connect): Promise<WorkQueue[]> {
  const { config, kube, cluster, ledger, log, signal } = replica;
  const { settings, observeOnly } = config;
  const identity = identityOf(replica);
  if (identity.is === "blocked") throw new Error(identity.block.message);

  const { operatorId } = identity;
  const tailnets = new Tailnets(replica, connect);
  const authKeys = new AuthKeys(replica, tailnets);
  const context: Context = {
    settings,
    operatorId,
    kube,
    cluster,
    ledger,
    view: new ClusterView(cluster.sources, settings, rawSecretReader, ledger),
    rollouts: new Rollouts(cluster, settings.maxRestarts),
    tailnets,
    authKeys,
    log,
  };
  if (identity.is === "copy")
    await retryThroughOutage("shed the original cluster's devices", replica, () =>
      forgetCopiedDevices(replica),
    );
  const publisher = await retryThroughOutage("publish the operator's ID", replica, () =>
    publishIdentity(replica, operatorId),
  );
  // Before any Service is looked at, or one that is serving could be taken for a duplicate.
  await retryThroughOutage("adopt what is served", replica, async () => {
    await adoptEntries(cluster.proxyGroups.list(), context);
    await adoptNames(cluster.proxyGroups.list(), context);
  });

  signal.throwIfAborted();
  log.info({ operatorId, observeOnly, ...settings }, "started");
  return [
    publisher,
    authKeys.startSweeping(),
    sweepAbandonedDevices(context, signal),
    // A pass mostly waits, and the more that wait for the ledger together, the fewer its writes. The clients bound the calls.
    ...startControllers(context, { concurrency: 8 * config.concurrency, signal }),
  ];
}
