import type { Informer } from "@taildeck/kube/informer";
import { Label } from "@taildeck/reconcile/common/names";
import { labelOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject } from "@taildeck/reconcile/kubernetes/types";
import {
  type MetricsTarget,
  metricsKey,
  metricsService,
  serviceMonitor,
  updatedMonitor,
} from "@taildeck/reconcile/proxy/metrics";
import type { Parent } from "@taildeck/reconcile/proxy/parent";
import type { Context } from "../context.ts";
import { onChildChange } from "../runtime/controller.ts";
import type { Writer } from "../runtime/writer.ts";

/** Gives a proxy the metrics Service and ServiceMonitor that its class asks for, and removes any other of its parent's. */
export async function syncMetrics(pass: Writer, { cluster }: Context, target: MetricsTarget): Promise<void> {
  const service = metricsService(target, cluster.namespace);
  const monitoring = target.proxyClass?.spec.metrics?.serviceMonitor;
  const isMonitored = service && monitoring?.enable && cluster.serviceMonitors.isInstalled;

  async function removeOthers<T extends KubeObject>(cache: Informer<T>, found: T[], kept?: string) {
    for (const object of found) if (object.metadata.name !== kept) await pass.remove(cache, object);
  }
  const key = metricsKey(target.parent);
  const name = service?.metadata.name;
  await removeOthers(cluster.serviceMonitors, cluster.monitorsByParent(key), isMonitored ? name : undefined);
  await removeOthers(cluster.services, cluster.metricsServicesByParent(key), name);
  if (!service) return;

  const { uid = "" } = (await pass.ensure(cluster.services, service)).metadata;
  if (isMonitored)
    await pass.ensure(
      cluster.serviceMonitors,
      serviceMonitor(service, uid, monitoring.labels),
      updatedMonitor,
    );
}

export function removeMetrics(pass: Writer, context: Context, parent: Parent): Promise<void> {
  return syncMetrics(pass, context, { parent, type: "egress_service" });
}

/** Metrics objects lack the parent labels, so this calls back with the StatefulSet of one that changed. */
export function onMetricsChange(
  { cluster }: Pick<Context, "cluster">,
  listener: (statefulSet: KubeObject | undefined) => void,
): void {
  onChildChange([cluster.services, cluster.serviceMonitors], (object) => {
    const name = object?.metadata.namespace === cluster.namespace && labelOf(object, Label.metricsTarget);
    if (name) listener(cluster.statefulSets.get(cluster.keyOf(name)));
  });
}
