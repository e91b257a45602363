import { countEach, deprecatedUsesIn, serviceOrders } from "@taildeck/observer";
import {
  deprecatedUse,
  objectName,
  serviceDetail,
  serviceKind,
  serviceMode,
  serviceRow,
  statusCounts,
} from "@taildeck/observer/views";
import { reasons, statuses } from "@taildeck/reconcile/health";
import { keyOf } from "@taildeck/reconcile/kubernetes";
import { compact, uniq } from "es-toolkit";
import { z } from "zod";
import { resourceOf } from "../access/resources.ts";
import { notFound } from "../common/errors.ts";
import { pageInput, pageOf, paginate, paginateSorted } from "../common/paging.ts";
import { buildTimeline, weekMs } from "../history/timeline.ts";
import {
  choiceFilter,
  notFoundIn,
  passesFilter,
  pickTailnet,
  tailnetFilter,
  textFilter,
  wordsFilter,
  wordsOf,
} from "../queries/filters.ts";
import { serviceDetailOf } from "../queries/service-detail.ts";
import { hiddenKinds, visibleItems, visibleServices } from "../queries/visible.ts";
import { hidden } from "../shapes/hidden.ts";
import { timeline } from "../shapes/history.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("Services");

const listInput = pageInput.extend({
  q: wordsFilter.describe(
    "Words that must all occur in the name, hostname, addresses, group, proxy or reason. A URL stands for its host.",
  ),
  kind: choiceFilter(serviceKind.options),
  tailnet: tailnetFilter,
  namespace: textFilter,
  status: choiceFilter(statuses),
  reason: textFilter.refine(
    (reason) => !reason || reasons.some((known) => known === reason),
    "must be a cause as the overview names it, such as NoReadyEndpoints",
  ),
  mode: choiceFilter(serviceMode.options),
  proxyGroup: textFilter,
  sort: z
    .enum(["health", "name", "namespace", "tailnet", "since"])
    .default("health")
    .describe("Health sorts worst first."),
  order: z.enum(["asc", "desc"]).default("asc"),
});

const oneService = z.object({
  namespace: objectName,
  name: objectName,
  kind: serviceKind.default("Service"),
});

const bucketFilters = ["kind", "namespace", "mode", "proxyGroup"] as const;

export const servicesRouter = router({
  list: route("GET", "/services", "Services and Ingresses on any tailnet, with their health")
    .input(listInput)
    .output(
      pageOf(serviceRow).extend({
        counts: statusCounts.describe("Under every filter but status."),
        namespaces: z.array(z.string()).describe("Those that have a Service, under no filter."),
        tailnets: z.array(z.string()).describe("Those that have a Service, under no filter."),
        hidden,
      }),
    )
    .query(async ({ ctx, input }) => {
      const { isPicked } = await pickTailnet(ctx, input.tailnet);
      const { items, buckets } = await visibleItems(
        ctx,
        input.sort,
        (bucket) =>
          isPicked(bucket) && bucketFilters.every((field) => passesFilter(input[field], bucket[field])),
      );
      let found = input.reason ? items.filter(({ reason }) => reason === input.reason) : items;
      for (const word of wordsOf(input.q)) found = found.filter(({ text }) => text.includes(word));
      const listed = input.status ? found.filter(({ status }) => status === input.status) : found;
      const page = paginateSorted(listed, input, serviceOrders[input.sort]);
      return {
        ...page,
        items: page.items.map(({ row }) => row),
        counts: countEach(statuses, found, ({ status }) => status),
        namespaces: uniq(buckets.map(({ namespace }) => namespace)).sort(),
        tailnets: compact(uniq(buckets.map(({ tailnet }) => tailnet))).sort(),
        hidden: await hiddenKinds(ctx, input.kind ? [input.kind] : serviceKind.options, input.namespace),
      };
    }),

  get: route("GET", "/services/{namespace}/{name}", "A Service's path, cause, owners and Events")
    .input(oneService)
    .output(serviceDetail)
    .query(async ({ ctx, input }) => {
      await ctx.access.require("get", resourceOf(input.kind), input);
      const entry = ctx.observer.service(input);
      if (!entry)
        throw notFoundIn(
          ctx.observer,
          `${input.kind} ${keyOf(input)} does not exist, or does not ask to be on a tailnet.`,
        );
      return serviceDetailOf(ctx, entry);
    }),

  deprecated: route("GET", "/deprecations", "Services that use the deprecated egress annotation")
    .input(pageInput.extend({ tailnet: tailnetFilter }))
    .output(pageOf(deprecatedUse).extend({ hidden }))
    .query(async ({ ctx, input }) => {
      const { isPicked } = await pickTailnet(ctx, input.tailnet);
      const rows = (await visibleServices(ctx)).filter(isPicked);
      return {
        ...paginate(deprecatedUsesIn(ctx.observer, rows), input, ({ namespace, name }) => [namespace, name]),
        hidden: await hiddenKinds(ctx, ["Service"]),
      };
    }),
});

export const historyRouter = router({
  timeline: route(
    "GET",
    "/services/{namespace}/{name}/timeline",
    "A Service's health over 7 days, with uptime",
  )
    .input(oneService)
    .output(timeline)
    .query(async ({ ctx: { access, store, observer }, input }) => {
      await access.require("get", resourceOf(input.kind), input);
      const now = new Date();
      const { transitions, periods } = await store.health.read(input, new Date(now.getTime() - weekMs), now);
      if (transitions.length === 0 && !observer.service(input))
        throw notFound(`${input.kind} ${keyOf(input)} is not on a tailnet, and has no history.`);
      return buildTimeline(transitions, periods, now);
    }),
});
