import { hash } from "node:crypto";
import type { KubeClient } from "@taildeck/kube/client";
import { messageOf } from "@taildeck/kube/errors";
import { WorkQueue } from "@taildeck/kube/work-queue";
import { namespaces } from "@taildeck/reconcile/kubernetes/resources";
import { proxyStateOf } from "@taildeck/reconcile/proxy/state";
import { operatorConfigMap } from "@taildeck/reconcile/settings";
import type { Cluster } from "./cluster.ts";
import type { Config } from "./config.ts";
import type { Context } from "./context.ts";
import type { Ledger } from "./ledger.ts";
import { Writer } from "./runtime/writer.ts";

const retryMs = 5_000;

/** The ID under which this cluster owns Tailscale Services. Were it to change, they would never be deleted. */
export async function operatorIdOf(
  config: Config,
  kube: KubeClient,
  cluster: Cluster,
  ledger: Ledger,
): Promise<string> {
  const stored = cluster.configMaps.get(cluster.keyOf(operatorConfigMap.name))?.data?.[
    operatorConfigMap.idKey
  ];
  if (config.operatorId && stored && config.operatorId !== stored && !ledger.isEmpty) {
    throw new Error(
      `OPERATOR_ID: this cluster owns Tailscale Services as "${stored}". Unset the variable, or delete ConfigMap ${operatorConfigMap.name} to change the ID all the same.`,
    );
  }
  const officialState = cluster.secrets.get(cluster.keyOf(config.officialSecretName));
  const known = config.operatorId || stored || (officialState && proxyStateOf(officialState).profile?.nodeId);
  if (known) return known;

  // Not random, so that the ID survives the loss of the ConfigMap.
  const system = await kube.get(namespaces, { name: "kube-system" });
  if (!system) throw new Error("OPERATOR_ID: must be set in a cluster without a kube-system namespace");
  return `taildeck-${hash("sha256", `${system.metadata.uid}/${config.settings.namespace}`).slice(0, 16)}`;
}

/** Keeps the ID and settings in the ConfigMap from which the API previews. Resolves once they are stored. */
export async function publishIdentity(
  { kube, cluster, settings, operatorId, log }: Context,
  signal: AbortSignal,
): Promise<WorkQueue> {
  const { name, idKey, settingsKey } = operatorConfigMap;
  const publish = () =>
    new Writer(kube, signal).ensure(cluster.configMaps, {
      metadata: { name, namespace: settings.namespace },
      data: { [idKey]: operatorId, [settingsKey]: JSON.stringify(settings) },
    });
  await publish();

  const queue = new WorkQueue({
    concurrency: 1,
    async work() {
      await publish().catch((error) => {
        log.warn({ cause: messageOf(error) }, "cannot publish the operator's settings");
        queue.addAfter(name, retryMs);
      });
    },
  });
  // Late, so that two operators that overlap during an upgrade do not race to overwrite each other.
  cluster.configMaps.onChange(({ object }) => object.metadata.name === name && queue.addAfter(name, retryMs));
  queue.start();
  return queue;
}
