import { countWithoutTailnet, type Observer, tailnetRowOf, unservedOf } from "@taildeck/observer";
import { defaultTailnetName, serviceKind, tailnetRow, tailscaleServiceRow } from "@taildeck/observer/views";
import { loginUrlOf, tailnets } from "@taildeck/reconcile/crds";
import { isHttpUrl } from "@taildeck/reconcile/kinds/tailnet";
import { z } from "zod";
import { unavailable } from "../common/errors.ts";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { choiceFilter, passesFilter, requireTailnet, wordMatcher, wordsFilter } from "../queries/filters.ts";
import { hiddenKinds, visibleGroups, visibleServices, visibleTailnets } from "../queries/visible.ts";
import { hidden } from "../shapes/hidden.ts";
import { tailnetDetail, withoutTailnet } from "../shapes/overview.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("Tailnets");
// Most HTTP clients escape the default name's parentheses, and trpc-to-openapi does not decode a path.
const name = z
  .string()
  .min(1)
  .max(253)
  .overwrite((text) => text.replace(/%2[89]/g, decodeURIComponent))
  .describe(`A Tailnet's name, or "${defaultTailnetName}".`);
const ownerships = tailscaleServiceRow.shape.ownership.options;

/** Returns null if the Tailnet does not exist, or if its URL is not plain http or https and so may contain a password. */
function loginUrlFor(observer: Observer, tailnetName: string): string | null {
  const tailnet = observer.cluster.tailnets.get(tailnetName);
  if (!tailnet && tailnetName !== defaultTailnetName) return null;
  const url = tailnet ? loginUrlOf(tailnet) : observer.config.loginUrl;
  return isHttpUrl(url) ? url : null;
}

export const tailnetsRouter = router({
  list: route("GET", "/tailnets", "Each tailnet, with counts and notices")
    .input(pageInput)
    .output(pageOf(tailnetRow).extend({ withoutTailnet, hidden }))
    .query(async ({ ctx, input }) => {
      const services = await visibleServices(ctx);
      const page = paginate(await visibleTailnets(ctx), input, (tailnet) => [tailnet]);
      return {
        ...page,
        items: page.items.map((tailnet) => tailnetRowOf(ctx.observer, tailnet, services)),
        withoutTailnet: countWithoutTailnet(services),
        hidden: await hiddenKinds(ctx, [...serviceKind.options, "Tailnet"]),
      };
    }),

  get: route("GET", "/tailnets/{name}", "One tailnet, with its ProxyGroups and polling budget")
    .input(z.object({ name }))
    .output(tailnetDetail)
    .query(async ({ ctx, input }) => {
      const { observer } = ctx;
      const tailnet = await requireTailnet(ctx, input.name);
      const services = await visibleServices(ctx);
      const groups = (await visibleGroups(ctx)).filter((row) => row.tailnet === tailnet);
      return {
        ...tailnetRowOf(observer, tailnet, services),
        loginUrl: loginUrlFor(observer, tailnet),
        proxyGroups: groups.map((row) => row.name).sort(),
        polling: observer.config.budget,
        hidden: await hiddenKinds(ctx, [...serviceKind.options, "ProxyGroup"]),
      };
    }),

  unserved: route(
    "GET",
    "/tailnets/{name}/unserved",
    "Tailscale Services that this cluster does not own, and orphans that it owns but does not serve",
  )
    .input(pageInput.extend({ name, ownership: choiceFilter(ownerships), q: wordsFilter }))
    .output(pageOf(tailscaleServiceRow))
    .query(async ({ ctx, input }) => {
      const { access, observer } = ctx;
      await access.require("list", tailnets);
      const tailnet = await requireTailnet(ctx, input.name);
      const { services } = observer.tailnets.evidence(tailnet);
      if (!services) throw unavailable("The tailnet has not been read yet. Try again in a moment.");
      if (!services.value) throw unavailable(`${services.unreadable.message} ${services.unreadable.fix}`);
      const matches = wordMatcher(input.q);
      const rows = unservedOf(observer, tailnet, services.value.byName.values()).filter(
        (row) =>
          passesFilter(input.ownership, row.ownership) && matches(row.name, ...row.addresses, ...row.tags),
      );
      return paginate(rows, input, (row) => [ownerships.indexOf(row.ownership), row.name]);
    }),
});
