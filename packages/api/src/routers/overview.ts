import type { KindRows } from "@taildeck/observer/kinds/kind-rows";
import { deprecatedUsesIn } from "@taildeck/observer/reports/deprecations";
import {
  countStatuses,
  countWithoutTailnet,
  groupRowOf,
  noticesFor,
  tailnetRowOf,
} from "@taildeck/observer/reports/summaries";
import { operatorViewOf } from "@taildeck/observer/sources/operator";
import { listedKind } from "@taildeck/observer/views/common";
import type { DeviceSetRow } from "@taildeck/observer/views/device-set";
import { notice, type ServiceRow } from "@taildeck/observer/views/rows";
import { severity } from "@taildeck/reconcile/health/health";
import { mapValues, orderBy } from "es-toolkit";
import { z } from "zod";
import { pickTailnet, tailnetFilter } from "../queries/filters.ts";
import {
  hiddenKinds,
  visibleDeviceSets,
  visibleGroups,
  visiblePolicies,
  visibleProxies,
  visibleServices,
  visibleTailnets,
} from "../queries/visible.ts";
import { type Overview, overview } from "../shapes/overview.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("Overview");
const maxBroken = 50;

function isBroken({ health }: Pick<ServiceRow, "health">): boolean {
  return severity(health.status) < severity("Progressing");
}

function causesOf(rows: ServiceRow[]): Overview["causes"] {
  const unwell = rows.map(({ health }) => health).filter(({ status }) => status !== "Healthy");
  const causes = [...Map.groupBy(unwell, ({ status, reason }) => `${status}/${reason}`).values()].flatMap(
    (alike) => alike.slice(0, 1).map(({ status, reason }) => ({ status, reason, count: alike.length })),
  );
  return orderBy(causes, [({ status }) => severity(status), "count", "reason"], ["asc", "desc", "asc"]);
}

/** Within one status, what broke last comes first, because that is most likely why the reader was paged. */
function worstOf<Row extends Pick<ServiceRow, "name" | "health">>(rows: Row[]): Row[] {
  return orderBy(
    rows.filter(isBroken),
    [({ health }) => severity(health.status), ({ health }) => health.since, ({ name }) => name],
    ["asc", "desc", "asc"],
  );
}

export const overviewRouter = router({
  get: route("GET", "/overview", "What is broken, with counts for each tailnet")
    .input(z.object({ tailnet: tailnetFilter }))
    .output(overview)
    .query(async ({ ctx, input }) => {
      const { observer } = ctx;
      const { picked, isPicked } = await pickTailnet(ctx, input.tailnet);
      const [all, allProxies, allGroups, allTailnets, hidden] = await Promise.all([
        visibleServices(ctx),
        visibleProxies(ctx),
        visibleGroups(ctx),
        visibleTailnets(ctx),
        hiddenKinds(ctx, listedKind.exclude(["ProxyClass"]).options),
      ]);
      const tailnets = allTailnets.filter((tailnet) => isPicked({ tailnet }));
      const [services, proxies] = [all.filter(isPicked), allProxies.filter(isPicked)];
      const brokenOf = async <Row extends DeviceSetRow>(kindRows: KindRows<Row>) =>
        worstOf((await visibleDeviceSets(ctx, kindRows)).filter(isPicked));
      const broken = {
        Service: worstOf(services),
        ProxyGroup: worstOf(
          allGroups.filter(({ row }) => isPicked(row)).map((group) => groupRowOf(group, all)),
        ),
        Connector: await brokenOf(observer.byKind.Connector),
        Recorder: await brokenOf(observer.byKind.Recorder),
        PeerRelay: await brokenOf(observer.byKind.PeerRelay),
        ProxyGroupPolicy: worstOf(await visiblePolicies(ctx)),
      };
      return {
        tailnet: picked || null,
        counts: countStatuses(services),
        causes: causesOf(services),
        broken: broken.Service.slice(0, maxBroken),
        brokenGroups: broken.ProxyGroup.slice(0, maxBroken),
        brokenConnectors: broken.Connector.slice(0, maxBroken),
        brokenRecorders: broken.Recorder.slice(0, maxBroken),
        brokenPeerRelays: broken.PeerRelay.slice(0, maxBroken),
        brokenPolicies: broken.ProxyGroupPolicy.slice(0, maxBroken),
        brokenDnsConfigs: hidden.includes("DNSConfig") ? [] : observer.byKind.DNSConfig.rows.filter(isBroken),
        moreBroken: mapValues(broken, ({ length }) => Math.max(length - maxBroken, 0)),
        tailnets: tailnets.map((tailnet) => tailnetRowOf(observer, tailnet, services)),
        withoutTailnet: countWithoutTailnet(services),
        proxies: {
          total: proxies.length,
          drifted: proxies.filter(({ versionState }) => versionState === "drifted").length,
          rollingOut: proxies.filter(({ rollingOut }) => rollingOut).length,
        },
        deprecatedUses: deprecatedUsesIn(observer, services).length,
        operator: operatorViewOf(observer.operator()),
        notices: noticesFor(observer, tailnets),
        hidden,
      };
    }),

  notices: route(
    "GET",
    "/notices",
    "What keeps the console from seeing all of the cluster, or the operator from changing it",
  )
    .input(z.void())
    .output(z.object({ notices: z.array(notice) }))
    .query(async ({ ctx }) => ({
      notices: noticesFor(ctx.observer, await visibleTailnets(ctx)),
    })),
});
