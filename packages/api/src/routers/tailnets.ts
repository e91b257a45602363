import { tailnets } from "@taildeck/reconcile/schemas/tailnet";
import { isHttpUrl, loginUrlOf } from "@taildeck/reconcile/tailnet/credentials";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import type { Fleet } from "../fleet/fleet.ts";
import { unservedOf } from "../fleet/ownership.ts";
import { allows, choiceFilter, matcherFor, notFound, search } from "../fleet/query.ts";
import { tailnetRowOf } from "../fleet/summaries.ts";
import { defaultTailnetName, tailnetDetail, tailnetRow, tailscaleServiceRow } from "../fleet/views.ts";
import { visibleGroups, visibleServices, visibleTailnets } from "../fleet/visible.ts";
import { pageInput, pageOf, paginate } from "../paging.ts";
import { procedure, router } from "../trpc.ts";

const tags = ["Tailnets"];
// Most HTTP clients escape the default name's parentheses, and trpc-to-openapi does not decode a path.
const name = z
  .string()
  .min(1)
  .max(253)
  .overwrite((text) => text.replace(/%2[89]/g, decodeURIComponent))
  .describe(`A Tailnet's name, or "${defaultTailnetName}".`);
const ownerships = tailscaleServiceRow.shape.ownership.options;

function noSuchTailnet(fleet: Fleet, tailnet: string): TRPCError {
  return notFound(
    fleet,
    `There is no tailnet ${JSON.stringify(tailnet)} that you may see. The operator's own is called "${defaultTailnetName}".`,
  );
}

/** Null for one that is not a plain http or https URL: it may hold a password. */
function loginUrlFor(fleet: Fleet, tailnetName: string): string | null {
  const tailnet = fleet.cluster.tailnets.get(tailnetName);
  const url = tailnet ? loginUrlOf(tailnet) : fleet.config.loginUrl;
  return isHttpUrl(url) ? url : null;
}

export const tailnetsRouter = router({
  list: procedure
    .meta({
      openapi: { method: "GET", path: "/tailnets", tags, summary: "Each tailnet, with counts and notices" },
    })
    .input(pageInput)
    .output(pageOf(tailnetRow))
    .query(async ({ ctx, input }) => {
      const services = await visibleServices(ctx);
      const page = paginate(await visibleTailnets(ctx, services), input, (tailnet) => [tailnet]);
      return { ...page, items: page.items.map((tailnet) => tailnetRowOf(ctx.fleet, tailnet, services)) };
    }),

  get: procedure
    .meta({
      openapi: {
        method: "GET",
        path: "/tailnets/{name}",
        tags,
        summary: "One tailnet, with its ProxyGroups and polling budget",
      },
    })
    .input(z.object({ name }))
    .output(tailnetDetail)
    .query(async ({ ctx, input }) => {
      const { fleet } = ctx;
      const services = await visibleServices(ctx);
      if (!(await visibleTailnets(ctx, services)).includes(input.name))
        throw noSuchTailnet(fleet, input.name);
      const groups = (await visibleGroups(ctx)).filter(({ row }) => row.tailnet === input.name);
      return {
        ...tailnetRowOf(fleet, input.name, services),
        loginUrl: loginUrlFor(fleet, input.name),
        proxyGroups: groups.map(({ row }) => row.name).sort(),
        polling: fleet.config.budget,
      };
    }),

  unserved: procedure
    .meta({
      openapi: {
        method: "GET",
        path: "/tailnets/{name}/unserved",
        tags,
        summary:
          "Tailscale Services that this cluster does not own, and orphans that it owns but does not serve",
      },
    })
    .input(pageInput.extend({ name, ownership: choiceFilter(ownerships), q: search }))
    .output(pageOf(tailscaleServiceRow))
    .query(async ({ ctx: { access, fleet }, input }) => {
      await access.require("list", tailnets);
      if (!fleet.tailnets.names.includes(input.name)) throw noSuchTailnet(fleet, input.name);
      const { services } = fleet.tailnets.evidence(input.name);
      if (!services?.value) {
        const message = services
          ? `${services.gap.message} ${services.gap.fix}`
          : "The tailnet has not been read yet. Try again in a moment.";
        throw new TRPCError({ code: "SERVICE_UNAVAILABLE", message });
      }
      const matches = matcherFor(input.q);
      const rows = unservedOf(fleet, input.name, services.value.byName.values()).filter(
        (row) => allows(input.ownership, row.ownership) && matches(row.name, ...row.addresses, ...row.tags),
      );
      return paginate(rows, input, (row) => [ownerships.indexOf(row.ownership), row.name]);
    }),
});
