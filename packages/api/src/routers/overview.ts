import { severity } from "@taildeck/reconcile/health/health";
import { mapValues, orderBy } from "es-toolkit";
import { z } from "zod";
import { deprecatedUsesIn } from "../fleet/deprecations.ts";
import { operatorViewOf } from "../fleet/operator.ts";
import { allowsTailnet, pickedTailnet, tailnetFilter } from "../fleet/query.ts";
import type { Roster } from "../fleet/roster.ts";
import {
  causesOf,
  countStatuses,
  countWithoutTailnet,
  groupRowOf,
  isBroken,
  tailnetRowOf,
} from "../fleet/summaries.ts";
import { notice, overview, type ServiceRow } from "../fleet/views.ts";
import {
  hiddenKinds,
  noticesFor,
  visibleDeviceSets,
  visibleGroups,
  visiblePolicies,
  visibleProxies,
  visibleServices,
  visibleTailnets,
} from "../fleet/visible.ts";
import type { DeviceSetRow } from "../shapes/device-set.ts";
import { listedKind } from "../shapes/hidden.ts";
import { procedure, router } from "../trpc.ts";

const tags = ["Overview"];
const maxBroken = 50;

/** Among equals, what broke last comes first: it is what the reader was called for. */
function worstOf<Row extends Pick<ServiceRow, "name" | "health">>(rows: Row[]): Row[] {
  return orderBy(
    rows.filter(isBroken),
    [({ health }) => severity(health.status), ({ health }) => health.since, ({ name }) => name],
    ["asc", "desc", "asc"],
  );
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
    .input(z.object({ tailnet: tailnetFilter }))
    .output(overview)
    .query(async ({ ctx, input }) => {
      const { fleet } = ctx;
      const picked = await pickedTailnet(ctx, input.tailnet);
      const isPicked = (row: { tailnet: string | null }) => allowsTailnet(picked, row);
      const [all, allProxies, allGroups, allTailnets, hidden] = await Promise.all([
        visibleServices(ctx),
        visibleProxies(ctx),
        visibleGroups(ctx),
        visibleTailnets(ctx),
        hiddenKinds(ctx, listedKind.exclude(["ProxyClass"]).options),
      ]);
      const tailnets = allTailnets.filter((tailnet) => isPicked({ tailnet }));
      const [services, proxies] = [all.filter(isPicked), allProxies.filter(isPicked)];
      const brokenOf = async <Row extends DeviceSetRow>(roster: Roster<Row>) =>
        worstOf((await visibleDeviceSets(ctx, roster)).filter(isPicked));
      const broken = {
        Service: worstOf(services),
        ProxyGroup: worstOf(
          allGroups.filter(({ row }) => isPicked(row)).map((group) => groupRowOf(group, all)),
        ),
        Connector: await brokenOf(fleet.deviceSets.connectors),
        Recorder: await brokenOf(fleet.deviceSets.recorders),
        PeerRelay: await brokenOf(fleet.deviceSets.peerRelays),
        ProxyGroupPolicy: worstOf(await visiblePolicies(ctx)),
      };
      return {
        tailnet: picked ?? null,
        counts: countStatuses(services),
        causes: causesOf(services),
        broken: broken.Service.slice(0, maxBroken),
        brokenGroups: broken.ProxyGroup.slice(0, maxBroken),
        brokenConnectors: broken.Connector.slice(0, maxBroken),
        brokenRecorders: broken.Recorder.slice(0, maxBroken),
        brokenPeerRelays: broken.PeerRelay.slice(0, maxBroken),
        brokenPolicies: broken.ProxyGroupPolicy.slice(0, maxBroken),
        brokenDnsConfigs: hidden.includes("DNSConfig") ? [] : fleet.dns.rows.filter(isBroken),
        moreBroken: mapValues(broken, ({ length }) => Math.max(length - maxBroken, 0)),
        tailnets: tailnets.map((tailnet) => tailnetRowOf(fleet, tailnet, services)),
        withoutTailnet: countWithoutTailnet(services),
        proxies: {
          total: proxies.length,
          drifted: proxies.filter(({ versionState }) => versionState === "drifted").length,
          rollingOut: proxies.filter(({ rollingOut }) => rollingOut).length,
        },
        deprecatedUses: deprecatedUsesIn(fleet, services).length,
        operator: operatorViewOf(fleet.operator()),
        notices: noticesFor(fleet, tailnets),
        hidden,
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
      notices: noticesFor(ctx.fleet, await visibleTailnets(ctx)),
    })),
});
