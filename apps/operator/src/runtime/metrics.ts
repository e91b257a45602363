import { writeBlockReasons } from "@taildeck/reconcile/common";
import { groupBy, sumBy } from "es-toolkit";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { controlCalls } from "../tailnets/tailnets.ts";
import type { OperatorStatus } from "./probes.ts";

export const registry = new Registry();
const registers = [registry];
collectDefaultMetrics({ register: registry });

export const passSeconds = new Histogram({
  name: "taildeck_reconcile_duration_seconds",
  help: "Reconcile passes, by kind and by how they ended.",
  labelNames: ["kind", "result"],
  registers,
});

registry.registerMetric(controlCalls);

const gauge = (name: string, help: string, ...labelNames: string[]) =>
  new Gauge({ name, help, labelNames, registers });

const leader = gauge("taildeck_leader", "1 while this replica holds the Lease.");
const blocked = gauge("taildeck_hold", "1 while this keeps the leader from writing.", "reason");
const depth = gauge("taildeck_queue_depth", "Objects that wait for a pass or are in one.", "kind");
const oldest = gauge(
  "taildeck_queue_oldest_seconds",
  "The longest that an object has waited for its pass.",
  "kind",
);
const watchAge = gauge(
  "taildeck_watch_age_seconds",
  "Time since the API server last showed that a cache is current.",
  "resource",
);

export function metricsOf({ cluster, queues, isLeading, writeBlock }: OperatorStatus): Promise<string> {
  leader.set(Number(isLeading));
  for (const reason of writeBlockReasons)
    blocked.set({ reason }, Number(isLeading && reason === writeBlock?.reason));
  for (const [kind, ofKind] of Object.entries(groupBy(queues, ({ name }) => name))) {
    depth.set(
      { kind },
      sumBy(ofKind, ({ size }) => size),
    );
    oldest.set({ kind }, Math.max(...ofKind.map(({ longestWaitMs }) => longestWaitMs)) / 1000);
  }
  for (const { resource, lastContact } of cluster.informers)
    watchAge.set(
      { resource: resource.plural },
      (Date.now() - (lastContact || performance.timeOrigin)) / 1000,
    );
  return registry.metrics();
}
