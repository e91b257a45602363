import type { Observer } from "@taildeck/observer/observer";
import { noticesFor } from "@taildeck/observer/reports/summaries";
import type { Health } from "@taildeck/reconcile/health/health";
import { snakeCase } from "es-toolkit";
import { Counter, Gauge, Registry } from "prom-client";
import {
  type Viewer,
  visibleDeviceSets,
  visibleGroups,
  visiblePolicies,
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

function healthSample(labels: Labels, row: { tailnet: string | null; health: Health }): [Labels, number] {
  return [{ ...labels, tailnet: row.tailnet ?? "", status: row.health.status, reason: row.health.reason }, 1];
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
  const [services, groups, policies] = await Promise.all([
    visibleServices(viewer),
    visibleGroups(viewer),
    visiblePolicies(viewer),
  ]);
  const tailnets = await visibleTailnets(viewer);
  const registry = new Registry();
  // Prometheus uses the labels `namespace` and `service` for the scraped Pod, so these have a prefix.
  addGauge(
    registry,
    "taildeck_service_health",
    "1 for the current status and reason of each Service and Ingress.",
    services.map((row) =>
      healthSample({ kind: row.kind, service_namespace: row.namespace, service_name: row.name }, row),
    ),
  );
  addGauge(
    registry,
    "taildeck_proxy_group_health",
    "1 for the current status and reason of each ProxyGroup.",
    groups.map(({ row }) => healthSample({ proxy_group: row.name }, row)),
  );
  for (const kindRows of observer.deviceSets) {
    const label = snakeCase(kindRows.kind.name);
    addGauge(
      registry,
      `taildeck_${label}_health`,
      `1 for the current status and reason of each ${kindRows.kind.name}.`,
      (await visibleDeviceSets(viewer, kindRows)).map((row) => healthSample({ [label]: row.name }, row)),
    );
  }
  addGauge(
    registry,
    "taildeck_proxy_group_policy_health",
    "1 for the current status and reason of each ProxyGroupPolicy.",
    policies.map(({ namespace, name, health: { status, reason } }) => [
      { policy_namespace: namespace, policy: name, status, reason },
      1,
    ]),
  );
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
