import {
  countStatuses,
  countWithoutTailnet,
  deprecatedUsesIn,
  groupRowOf,
  noticesFor,
  operatorViewOf,
  tailnetRowOf,
} from "@taildeck/observer";
import {
  type DeviceSetRow,
  type ListedKind,
  listedKind,
  notice,
  type ServiceRow,
} from "@taildeck/observer/views";
import { severity } from "@taildeck/reconcile/health";
import { orderBy } from "es-toolkit";
import { z } from "zod";
import { pickTailnet, tailnetFilter } from "../queries/filters.ts";
import {
  hiddenKinds,
  visibleGroups,
  visibleProxies,
  visibleRows,
  visibleServices,
  visibleTailnets,
} from "../queries/visible.ts";
import { fieldPerDeviceSet } from "../shapes/device-sets.ts";
import { type Overview, overview } from "../shapes/overview.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("Overview");
const maxBroken = 50;

type Diagnosed = Pick<ServiceRow, "name" | "health">;

function isBroken({ health }: Diagnosed): boolean {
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
function worstOf<Row extends Diagnosed>(rows: Row[]): Row[] {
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
      const groups = allGroups.filter(isPicked).map((row) => groupRowOf({ row }, all));
      const deviceSets = new Map<string, DeviceSetRow[]>();
      for (const each of observer.deviceSets)
        deviceSets.set(each.kind.name, (await visibleRows(ctx, each)).filter(isPicked));
      const moreBroken: Record<string, number> = {};
      /** Returns the worst rows of a kind, and counts those that it leaves out. */
      const listBroken = <Row extends Diagnosed>(kind: ListedKind, rows: Row[] = []) => {
        const broken = worstOf(rows);
        moreBroken[kind] = Math.max(broken.length - maxBroken, 0);
        return broken.slice(0, maxBroken);
      };
      return {
        tailnet: picked || null,
        counts: countStatuses(services),
        causes: causesOf(services),
        broken: listBroken("Service", services),
        brokenGroups: listBroken("ProxyGroup", groups),
        ...fieldPerDeviceSet("broken", ({ name }) => listBroken(name, deviceSets.get(name))),
        brokenPolicies: listBroken(
          "ProxyGroupPolicy",
          await visibleRows(ctx, observer.byKind.ProxyGroupPolicy),
        ),
        brokenDnsConfigs: (await visibleRows(ctx, observer.byKind.DNSConfig)).filter(isBroken),
        moreBroken,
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
