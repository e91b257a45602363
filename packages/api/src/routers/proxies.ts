import { objectName, proxyRow, versionState } from "@taildeck/observer/views";
import { statuses } from "@taildeck/reconcile/health";
import { z } from "zod";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import {
  choiceFilter,
  notFoundIn,
  passesFilter,
  pickTailnet,
  tailnetFilter,
  textFilter,
  wordMatcher,
  wordsFilter,
  worstFirst,
} from "../queries/filters.ts";
import { versionsOf } from "../queries/versions.ts";
import { hiddenKinds, visibleProxies } from "../queries/visible.ts";
import { hidden } from "../shapes/hidden.ts";
import { versions } from "../shapes/overview.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("Proxies");

export const proxiesRouter = router({
  list: route("GET", "/proxies", "Every proxy StatefulSet, worst first")
    .input(
      pageInput.extend({
        q: wordsFilter.describe(
          "Words that must all occur in the name, parent, class, image, version or devices.",
        ),
        tailnet: tailnetFilter,
        proxyClass: textFilter,
        status: choiceFilter(statuses),
        versionState: choiceFilter(versionState.options),
        rollingOut: choiceFilter(["true", "false"]),
      }),
    )
    .output(pageOf(proxyRow).extend({ hidden }))
    .query(async ({ ctx, input }) => {
      const { isPicked } = await pickTailnet(ctx, input.tailnet);
      const matches = wordMatcher(input.q);
      const rows = (await visibleProxies(ctx)).filter(
        ({ name, parent, proxyClass, image, operatorVersion, pods, ...row }) =>
          isPicked(row) &&
          passesFilter(input.proxyClass, proxyClass) &&
          passesFilter(input.status, row.health.status) &&
          passesFilter(input.versionState, row.versionState) &&
          passesFilter(input.rollingOut, String(row.rollingOut)) &&
          matches(
            name,
            `${parent.namespace ?? ""}/${parent.name}`,
            proxyClass,
            image,
            operatorVersion,
            ...pods.flatMap(({ device }) => (device ? [device.name, ...device.addresses] : [])),
          ),
      );
      return {
        ...paginate(rows, input, worstFirst),
        hidden: await hiddenKinds(ctx, ["Proxy"]),
      };
    }),

  get: route("GET", "/proxies/{name}", "One proxy, with its Pods and devices")
    .input(z.object({ name: objectName }))
    .output(proxyRow)
    .query(async ({ ctx, input }) => {
      // Who may see a proxy depends on its parent, so a hidden one must look like one that does not exist.
      const row = (await visibleProxies(ctx)).find(({ name }) => name === input.name);
      if (!row) throw notFoundIn(ctx.observer, `There is no proxy "${input.name}" that you may see.`);
      return row;
    }),

  versions: route("GET", "/versions", "Version drift among the proxies, and an upgrade's progress")
    .input(z.object({ tailnet: tailnetFilter }).optional())
    .output(versions)
    .query(async ({ ctx, input }) => {
      const { isPicked } = await pickTailnet(ctx, input?.tailnet);
      const proxies = (await visibleProxies(ctx)).filter(isPicked);
      return versionsOf(ctx.observer, proxies, await hiddenKinds(ctx, ["Proxy"]));
    }),
});
