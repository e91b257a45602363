import { groupRowOf } from "@taildeck/observer";
import { objectName, proxyGroupRow, serviceKind } from "@taildeck/observer/views";
import { proxyGroups } from "@taildeck/reconcile/crds";
import { z } from "zod";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { notFoundIn, pickTailnet, tailnetFilter, worstFirst } from "../queries/filters.ts";
import { hiddenKinds, visibleServices } from "../queries/visible.ts";
import { hidden } from "../shapes/hidden.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("ProxyGroups");
const visibleGroup = proxyGroupRow.extend({ hidden });

export const proxyGroupsRouter = router({
  list: route("GET", "/proxy-groups", "Every ProxyGroup, worst first")
    .input(pageInput.extend({ tailnet: tailnetFilter }))
    .output(pageOf(visibleGroup))
    .query(async ({ ctx, input }) => {
      await ctx.access.require("list", proxyGroups);
      const { isPicked } = await pickTailnet(ctx, input.tailnet);
      const services = await visibleServices(ctx);
      const groups = ctx.observer.groups().filter(({ row }) => isPicked(row));
      const page = paginate(groups, input, ({ row }) => worstFirst(row));
      const hidden = await hiddenKinds(ctx, serviceKind.options);
      return { ...page, items: page.items.map((group) => ({ ...groupRowOf(group, services), hidden })) };
    }),

  get: route("GET", "/proxy-groups/{name}", "One ProxyGroup, with its replicas")
    .input(z.object({ name: objectName }))
    .output(visibleGroup)
    .query(async ({ ctx, input }) => {
      await ctx.access.require("get", proxyGroups, input);
      const group = ctx.observer.groups().find(({ row }) => row.name === input.name);
      if (!group) throw notFoundIn(ctx.observer, `ProxyGroup "${input.name}" does not exist.`);
      return {
        ...groupRowOf(group, await visibleServices(ctx)),
        hidden: await hiddenKinds(ctx, serviceKind.options),
      };
    }),
});
