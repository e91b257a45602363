import { noticesFor, type Observer } from "@taildeck/observer";
import { serviceKind } from "@taildeck/observer/views";
import type { Health } from "@taildeck/reconcile/health";
import { pick, snakeCase } from "es-toolkit";
import { Counter, Gauge, Registry } from "prom-client";
import {
  type Viewer,
  visibleGroups,
  visibleRows,
  visibleServices,
  visibleTailnets,
} from "../queries/visible.ts";
import { authenticate, type Context } from "../runtime/context.ts";

type Labels = Record<string, string>;

function addGauge(registry: Registry, name: string, help: string, samples: [Labels, number][]): void {
  const labelNames = Object.keys(samples[0]?.[0] ?? {});
  const gauge = new Gauge({ name, help, labelNames, registers: [registry] });
  // Without labels, a gauge starts with a sample of 0.
  if (samples.length === 0) gauge.remove();
  for (const [labels, value] of samples) gauge.set(labels, value);
}

/** Adds a health gauge that is named after the first of `kinds`. Its labels are those of `labelsOf`, status and reason. */
function addHealth<Row extends { health: Health }>(
  registry: Registry,
  kinds: readonly string[],
  rows: Row[],
  labelsOf: (row: Row) => Labels,
): void {
  const help = `1 for the current status and reason of each ${kinds.join(" and ")}.`;
  const sampleOf = (row: Row): [Labels, number] => [
    { ...labelsOf(row), ...pick(row.health, ["status", "reason"]) },
    1,
  ];
  addGauge(registry, `taildeck_${snakeCase(kinds[0] ?? "")}_health`, help, rows.map(sampleOf));
}

/** If a resource has several caches, the one with the oldest contact is reported. */
function watchAgesOf({ cluster }: Observer): [Labels, number][] {
  return [...Map.groupBy(Object.values(cluster), ({ resource }) => resource.plural)].map(
    ([resource, caches]) => {
      const contact = Math.min(...caches.map(({ lastContact }) => lastContact || performance.timeOrigin));
      return [{ resource }, (Date.now() - contact) / 1000];
    },
  );
}

async function addRequests(registry: Registry, observer: Observer, tailnets: string[]): Promise<void> {
  const { name, help, values } = await observer.tailnets.requests.get();
  const labelNames = ["tailnet", "method", "code"];
  const counter = new Counter({ name, help, labelNames, registers: [registry] });
  for (const { labels, value } of values)
    if (tailnets.includes(String(labels.tailnet))) counter.inc(labels, value);
}

async function registryFor(viewer: Viewer): Promise<Registry> {
  const { observer } = viewer;
  const tailnets = await visibleTailnets(viewer);
  const registry = new Registry();
  // Prometheus uses the labels `namespace` and `service` for the scraped Pod, so these have a prefix.
  addHealth(
    registry,
    serviceKind.options,
    await visibleServices(viewer),
    ({ kind, namespace, name, tailnet }) => ({
      kind,
      service_namespace: namespace,
      service_name: name,
      tailnet: tailnet ?? "",
    }),
  );
  const groups = await visibleGroups(viewer);
  addHealth(registry, ["ProxyGroup"], groups, ({ name, tailnet }) => ({ proxy_group: name, tailnet }));
  for (const kindRows of observer.deviceSets) {
    const [kind, rows] = [kindRows.kind.name, await visibleRows(viewer, kindRows)];
    addHealth(registry, [kind], rows, ({ name, tailnet }) => ({ [snakeCase(kind)]: name, tailnet }));
  }
  const policies = await visibleRows(viewer, observer.byKind.ProxyGroupPolicy);
  addHealth(registry, ["ProxyGroupPolicy"], policies, (row) => ({
    policy_namespace: row.namespace,
    policy: row.name,
  }));
  addGauge(
    registry,
    "taildeck_console_notice",
    "1 for each notice that the console shows, such as an outage of Kubernetes, a tailnet or its database.",
    noticesFor(observer, tailnets).map(({ reason, severity, tailnet }) => [
      { reason, severity, tailnet: tailnet ?? "" },
      1,
    ]),
  );
  addGauge(
    registry,
    "taildeck_console_watch_age_seconds",
    "Time since the API server last showed that a cache of the console is current.",
    watchAgesOf(observer),
  );
  await addRequests(registry, observer, tailnets);
  return registry;
}

/** Prometheus is a reader like any other: it needs a token, and gets what RBAC lets that token list. */
export async function serveMetrics(context: Context): Promise<Response> {
  const { caller, access } = await authenticate(context);
  return context.limits.call(caller.identity.username, async () => {
    const registry = await registryFor({ observer: context.observer, access });
    return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
  });
}
