import { severity } from "@taildeck/reconcile/health/health";
import { dnsConfigs } from "@taildeck/reconcile/schemas/dns-config";
import { orderBy } from "es-toolkit";
import { z } from "zod";
import { deprecatedUsesIn } from "../fleet/deprecations.ts";
import { operatorViewOf } from "../fleet/operator.ts";
import { allows, textFilter } from "../fleet/query.ts";
import type { Roster } from "../fleet/roster.ts";
import { causesOf, countStatuses, groupRowOf, isBroken, tailnetRowOf } from "../fleet/summaries.ts";
import { notice, overview, type ServiceRow } from "../fleet/views.ts";
import {
  noticesFor,
  visibleDeviceSets,
  visibleGroups,
  visiblePolicies,
  visibleProxies,
  visibleServices,
  visibleTailnets,
} from "../fleet/visible.ts";
import type { DeviceSetRow } from "../shapes/device-set.ts";
import { procedure, router } from "../trpc.ts";

const tags = ["Overview"];
const maxBroken = 50;

/** Among equals, what broke last comes first: it is what the reader was called for. */
function worstOf<Row extends Pick<ServiceRow, "name" | "health">>(rows: Row[]): Row[] {
  return orderBy(
    rows.filter(isBroken),
    [({ health }) => severity(health.status), ({ health }) => health.since, ({ name }) => name],
    ["asc", "desc", "asc"],
  ).slice(0, maxBroken);
}

export const overviewRouter = router({
  get: procedure
    .meta({
      openapi: {
        method: "GET",
        path: "/overview",
        tags,
        summary: "What is broken, with counts for each tailnet",
      },
    })
    .input(z.object({ tailnet: textFilter }))
    .output(overview)
    .query(async ({ ctx, input }) => {
      const { fleet } = ctx;
      const isPicked = ({ tailnet }: { tailnet: string | null }) => allows(input.tailnet, tailnet);
      const [all, allProxies, allGroups] = await Promise.all([
        visibleServices(ctx),
        visibleProxies(ctx),
        visibleGroups(ctx),
      ]);
      const tailnets = (await visibleTailnets(ctx, all)).filter((tailnet) => isPicked({ tailnet }));
      const [services, proxies] = [all.filter(isPicked), allProxies.filter(isPicked)];
      const brokenOf = async <Row extends DeviceSetRow>(roster: Roster<Row>) =>
        worstOf((await visibleDeviceSets(ctx, roster)).filter(isPicked));
      return {
        counts: countStatuses(services),
        broken: worstOf(services),
        causes: causesOf(services),
        brokenGroups: worstOf(
          allGroups.filter(({ row }) => isPicked(row)).map((group) => groupRowOf(group, services)),
        ),
        brokenDnsConfigs: (await ctx.access.can("list", dnsConfigs)) ? fleet.dns.rows.filter(isBroken) : [],
        brokenConnectors: await brokenOf(fleet.deviceSets.connectors),
        brokenRecorders: await brokenOf(fleet.deviceSets.recorders),
        brokenPeerRelays: await brokenOf(fleet.deviceSets.peerRelays),
        brokenPolicies: worstOf(await visiblePolicies(ctx)),
        tailnets: tailnets.map((tailnet) => tailnetRowOf(fleet, tailnet, services)),
        proxies: {
          total: proxies.length,
          drifted: proxies.filter(({ versionState }) => versionState === "drifted").length,
          rollingOut: proxies.filter(({ rollingOut }) => rollingOut).length,
        },
        deprecatedUses: deprecatedUsesIn(fleet, services).length,
        operator: operatorViewOf(fleet.operator()),
        notices: noticesFor(fleet, tailnets),
      };
    }),

  notices: procedure
    .meta({
      openapi: {
        method: "GET",
        path: "/notices",
        tags,
        summary: "What keeps the console from seeing all of the fleet, or the operator from changing it",
      },
    })
    .input(z.void())
    .output(z.object({ notices: z.array(notice) }))
    .query(async ({ ctx }) => ({
      notices: noticesFor(ctx.fleet, await visibleTailnets(ctx, await visibleServices(ctx))),
    })),
});
