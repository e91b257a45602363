import { setTimeout as delay } from "node:timers/promises";
import { type FleetConfig, readFleetConfig } from "@taildeck/api/fleet/config";
import { type Fleet, startFleet } from "@taildeck/api/fleet/fleet";
import { textOf } from "@taildeck/reconcile/kubernetes/objects";
import { secrets } from "@taildeck/reconcile/kubernetes/resources";
import { type Cluster, log } from "./cluster.ts";

/** Where both charts keep the default tailnet's OAuth client. */
export const oauthSecretName = "operator-oauth";

async function storedCredentials({ kube, namespace }: Cluster): Promise<FleetConfig["credentials"]> {
  // If it may not be read, the fleet says so of all Secrets.
  const secret = await kube.get(secrets, { namespace, name: oauthSecretName }).catch(() => undefined);
  const [clientId, clientSecret] = ["client_id", "client_secret"].map((key) =>
    textOf(secret?.data, key)?.trim(),
  );
  return clientId && clientSecret ? async () => ({ clientId, clientSecret }) : undefined;
}

/**
 * The console's view of the cluster and its tailnets, for as long as `cluster` is open. The default tailnet's
 * credentials are those of the environment, else the operator's, and go only to the operator's own login server.
 */
export async function watchFleet(cluster: Cluster, loginUrl: string): Promise<Fleet> {
  const { kube, namespace, signal } = cluster;
  const config = readFleetConfig({
    ...process.env,
    OPERATOR_NAMESPACE: namespace,
    OPERATOR_LOGIN_SERVER: loginUrl,
  });
  config.credentials ??= await storedCredentials(cluster);
  const fleet = startFleet({ kube, config, log, signal, databaseNotices: () => [] });
  await fleet.ready;
  if (!fleet.gap) return fleet;
  cluster.assertRead(Object.values(fleet.cluster));
  throw new Error(fleet.gap.message);
}

/** Returns without complaint once the time is up: what has not been read by then shows as such. */
export async function waitAtMost(seconds: number, isDone: () => boolean): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  while (!isDone() && Date.now() < deadline) await delay(100);
}
