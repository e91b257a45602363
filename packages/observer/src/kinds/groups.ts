import { perObject } from "@taildeck/reconcile/common";
import type { ProxyGroup } from "@taildeck/reconcile/crds";
import type { GroupDiagnosis } from "@taildeck/reconcile/health";
import { diagnoseGroup, proxyGroupPlanner } from "@taildeck/reconcile/kinds/proxy-group";
import {
  classNameOfGroup,
  isApiServerGroup,
  mappingsOf,
  type Route,
  type Routes,
  routesOf,
  type Sites,
  sitesOf,
  tailnetOf,
} from "@taildeck/reconcile/proxy";
import { type Progress, progress, type Snapshot } from "../sources/snapshot.ts";
import { shownTailnet } from "../sources/tailnets.ts";
import type { ProxyGroupRow } from "../views/rows.ts";
import { type ApiServerEntry, apiServerEntryOf } from "./api-servers.ts";
import { planOf, withCauses } from "./plans.ts";
import type { ProxyEntry } from "./proxies.ts";
import { shownHealth } from "./verdict.ts";

type RoutesByClusterIp = ReadonlyMap<string, { name: string; route: Route; clusterIp: string }[]>;

export interface GroupEntry {
  /** The row lacks the counts of Services, which depend on what a caller may see. */
  row: Omit<ProxyGroupRow, "services">;
  diagnosis: GroupDiagnosis;
  progress: Progress;
  routes?: RoutesByClusterIp;
  sites?: Sites;
  apiServer?: ApiServerEntry;
}

const byClusterIp = perObject(
  (routes: Routes): RoutesByClusterIp =>
    Map.groupBy(
      Object.entries(routes).flatMap(([name, route]) =>
        mappingsOf(route).map(({ ClusterIP }) => ({ name, route, clusterIp: ClusterIP })),
      ),
      ({ clusterIp }) => clusterIp,
    ),
);

export function groupEntryOf(
  stored: ProxyGroup,
  proxy: ProxyEntry | undefined,
  before: GroupEntry | undefined,
  snapshot: Snapshot,
): GroupEntry {
  const { view, tailnets, operator, clock } = snapshot;
  const group = withCauses(stored, snapshot);
  const tailnet = shownTailnet(tailnetOf(group));
  const stage = progress(before?.progress, [group.metadata.uid, group.metadata.generation], snapshot);
  const evidence = { group, tailnet: tailnets.evidence(tailnet), proxy: proxy?.diagnosis };
  const planned = planOf(proxyGroupPlanner, group, snapshot);
  const diagnosis = diagnoseGroup({ ...evidence, ...planned, changedAt: stage.changedAt }, clock);
  const configMap = view.configMapOf(group);
  const apiServer = isApiServerGroup(group)
    ? apiServerEntryOf(diagnosis, before?.apiServer, snapshot)
    : undefined;
  const { verdict } = apiServer ?? diagnosis;
  return {
    diagnosis,
    progress: stage,
    apiServer,
    routes: configMap && byClusterIp(routesOf(configMap)),
    sites: configMap && sitesOf(configMap),
    row: {
      name: group.metadata.name,
      type: group.spec.type,
      tailnet,
      proxyClass: classNameOfGroup(group, view.settings) ?? null,
      tags: group.spec.tags ?? operator.settings?.proxyTags ?? [],
      health: shownHealth("ProxyGroup", group, verdict, before?.row.health, snapshot),
      replicas: { ready: proxy?.row.replicas.ready ?? 0, desired: diagnosis.replicas.desired },
      proxy: proxy?.row ?? null,
      apiServer: apiServer?.view ?? null,
      createdAt: group.metadata.creationTimestamp ?? "",
    },
  };
}
