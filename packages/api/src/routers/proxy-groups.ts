import { proxyGroups } from "@taildeck/reconcile/crds/proxy-group";
import { severity } from "@taildeck/reconcile/health/health";
import { z } from "zod";
import { allowsTailnet, notFound, pickedTailnet, tailnetFilter } from "../fleet/query.ts";
import { groupRowOf } from "../fleet/summaries.ts";
import { proxyGroupRow, serviceKind } from "../fleet/views.ts";
import { hiddenKinds, visibleServices } from "../fleet/visible.ts";
import { pageInput, pageOf, paginate } from "../paging.ts";
import { objectName } from "../shapes/common.ts";
import { hidden } from "../shapes/hidden.ts";
import { procedure, router } from "../trpc.ts";

const tags = ["ProxyGroups"];
const visibleGroup = proxyGroupRow.extend({ hidden });

export const proxyGroupsRouter = router({
  list: procedure
    .meta({
      openapi: { method: "GET", path: "/proxy-groups", tags, summary: "Every ProxyGroup, worst first" },
    })
    .input(pageInput.extend({ tailnet: tailnetFilter }))
    .output(pageOf(visibleGroup))
    .query(async ({ ctx, input }) => {
      await ctx.access.require("list", proxyGroups);
      const picked = await pickedTailnet(ctx, input.tailnet);
      const services = await visibleServices(ctx);
      const groups = ctx.fleet.groups().filter(({ row }) => allowsTailnet(picked, row));
      const page = paginate(groups, input, ({ row }) => [severity(row.health.status), row.name]);
      const hidden = await hiddenKinds(ctx, serviceKind.options);
      return { ...page, items: page.items.map((group) => ({ ...groupRowOf(group, services), hidden })) };
    }),

  get: procedure
    .meta({
      openapi: {
        method: "GET",
        path: "/proxy-groups/{name}",
        tags,
        summary: "One ProxyGroup, with its replicas",
      },
    })
    .input(z.object({ name: objectName }))
    .output(visibleGroup)
    .query(async ({ ctx, input }) => {
      await ctx.access.require("get", proxyGroups, input);
      const group = ctx.fleet.groups().find(({ row }) => row.name === input.name);
      if (!group) throw notFound(ctx.fleet, `ProxyGroup "${input.name}" does not exist.`);
      return {
        ...groupRowOf(group, await visibleServices(ctx)),
        hidden: await hiddenKinds(ctx, serviceKind.options),
      };
    }),
});
