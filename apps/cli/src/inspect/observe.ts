import { setTimeout as delay } from "node:timers/promises";
import { Observer, type ObserverConfig, readObserverConfig } from "@taildeck/observer";
import { secrets, textOf } from "@taildeck/reconcile/kubernetes";
import { type Cluster, log } from "./cluster.ts";

/** Taildeck's chart and Tailscale's both keep the default tailnet's OAuth client in this Secret. */
export const oauthSecretName = "operator-oauth";

async function storedCredentials({ kube, namespace }: Cluster): Promise<ObserverConfig["credentials"]> {
  // A refusal is ignored here, because the observer reports that it cannot read Secrets.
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
export async function startObserver(cluster: Cluster, loginUrl: string): Promise<Observer> {
  const { kube, namespace, signal } = cluster;
  const config = readObserverConfig({
    ...process.env,
    OPERATOR_NAMESPACE: namespace,
    OPERATOR_LOGIN_SERVER: loginUrl,
  });
  config.credentials ??= await storedCredentials(cluster);
  const observer = new Observer({ kube, config, log, signal, databaseNotices: () => [] });
  await observer.ready;
  if (!observer.unreadable) return observer;
  cluster.assertRead(Object.values(observer.cluster));
  throw new Error(observer.unreadable.message);
}

/** Waits for `isDone`, but does not throw at the deadline. The report then shows what has not been read. */
export async function waitAtMost(seconds: number, isDone: () => boolean): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  while (!isDone() && Date.now() < deadline) await delay(100);
}
