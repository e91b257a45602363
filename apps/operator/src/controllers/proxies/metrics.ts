import type { Informer } from "@taildeck/kube";
import { lookUp } from "@taildeck/reconcile/cluster";
import type { KubeObject } from "@taildeck/reconcile/kubernetes";
import {
  type MetricsTarget,
  metricsKey,
  metricsKeysOf,
  metricsService,
  type Parent,
  serviceMonitor,
  updatedMonitor,
} from "@taildeck/reconcile/proxy";
import type { Context } from "../../runtime/context.ts";
import type { Writer } from "../../runtime/writer.ts";

/** Gives a proxy the metrics Service and ServiceMonitor that its class asks for, and removes any other of its parent's. */
export async function syncMetrics(pass: Writer, { cluster }: Context, target: MetricsTarget): Promise<void> {
  const service = metricsService(target, cluster.namespace);
  const monitoring = target.proxyClass?.spec.metrics?.serviceMonitor;
  const isMonitored = service && monitoring?.enable && cluster.serviceMonitors.isInstalled;

  function removeOthers<T extends KubeObject>(cache: Informer<T>, kept: string | undefined) {
    // Anyone can put these labels on a Service of their own namespace.
    const isSurplus = ({ metadata }: T) => metadata.namespace === cluster.namespace && metadata.name !== kept;
    return pass.remove(
      cache,
      ...lookUp<T>(cache, metricsKeysOf, metricsKey(target.parent)).filter(isSurplus),
    );
  }
  const name = service?.metadata.name;
  await removeOthers(cluster.serviceMonitors, isMonitored ? name : undefined);
  await removeOthers(cluster.services, name);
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
