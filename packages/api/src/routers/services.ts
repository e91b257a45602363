import { severity, statuses } from "@taildeck/reconcile/health/health";
import { keyOf } from "@taildeck/reconcile/kubernetes/objects";
import { ingresses, services } from "@taildeck/reconcile/kubernetes/resources";
import { compact, uniq } from "es-toolkit";
import { z } from "zod";
import { deprecatedUsesIn } from "../fleet/deprecations.ts";
import { detailOf } from "../fleet/detail.ts";
import { allows, choiceFilter, matcherFor, notFound, search, textFilter } from "../fleet/query.ts";
import { countStatuses } from "../fleet/summaries.ts";
import {
  deprecatedUse,
  type ServiceRow,
  serviceDetail,
  serviceKind,
  serviceMode,
  serviceRow,
  statusCounts,
} from "../fleet/views.ts";
import { visibleServices } from "../fleet/visible.ts";
import { pageInput, pageOf, paginate, type SortKey } from "../paging.ts";
import { objectName } from "../shapes/common.ts";
import { procedure, router } from "../trpc.ts";

const tags = ["Services"];

const listInput = pageInput.extend({
  q: search.describe("Words that must all occur in the name, hostname, addresses, group or reason."),
  tailnet: textFilter,
  namespace: textFilter,
  status: choiceFilter(statuses),
  reason: textFilter,
  mode: choiceFilter(serviceMode.options),
  proxyGroup: textFilter,
  sort: z
    .enum(["health", "name", "namespace", "tailnet", "since"])
    .default("health")
    .describe("Health sorts worst first."),
  order: z.enum(["asc", "desc"]).default("asc"),
});

const sortKeys: Record<z.output<typeof listInput>["sort"], (row: ServiceRow) => SortKey[number]> = {
  health: ({ health }) => severity(health.status),
  name: ({ name }) => name,
  namespace: ({ namespace }) => namespace,
  tailnet: ({ tailnet }) => tailnet ?? "",
  since: ({ health }) => health.since,
};

export const servicesRouter = router({
  list: procedure
    .meta({
      openapi: {
        method: "GET",
        path: "/services",
        tags,
        summary: "Services and Ingresses on any tailnet, with their health",
      },
    })
    .input(listInput)
    .output(
      pageOf(serviceRow).extend({
        counts: statusCounts.describe("Under every filter but status."),
        namespaces: z.array(z.string()).describe("Those that have a Service, under no filter."),
        tailnets: z.array(z.string()).describe("Those that have a Service, under no filter."),
      }),
    )
    .query(async ({ ctx, input }) => {
      const all = await visibleServices(ctx);
      const matches = matcherFor(input.q);
      const found = all.filter(
        (row) =>
          allows(input.tailnet, row.tailnet) &&
          allows(input.namespace, row.namespace) &&
          allows(input.reason, row.health.reason) &&
          allows(input.mode, row.mode) &&
          allows(input.proxyGroup, row.proxyGroup) &&
          matches(
            keyOf(row),
            row.hostname,
            row.dnsName,
            row.target,
            row.proxyGroup,
            row.health.reason,
            ...row.addresses,
          ),
      );
      const rows = found.filter(({ health }) => allows(input.status, health.status));
      return {
        ...paginate(
          rows,
          input,
          (row) => [sortKeys[input.sort](row), row.namespace, row.name, row.kind],
          input.order,
        ),
        counts: countStatuses(found),
        namespaces: uniq(all.map(({ namespace }) => namespace)).sort(),
        tailnets: compact(uniq(all.map(({ tailnet }) => tailnet))).sort(),
      };
    }),

  get: procedure
    .meta({
      openapi: {
        method: "GET",
        path: "/services/{namespace}/{name}",
        tags,
        summary: "A Service's path, cause, owners and Events",
      },
    })
    .input(z.object({ namespace: objectName, name: objectName, kind: serviceKind.default("Service") }))
    .output(serviceDetail)
    .query(async ({ ctx, input }) => {
      await ctx.access.require("get", input.kind === "Service" ? services : ingresses, input);
      const entry = ctx.fleet.service(input);
      if (!entry)
        throw notFound(
          ctx.fleet,
          `${input.kind} ${keyOf(input)} does not exist, or does not ask to be on a tailnet.`,
        );
      return detailOf(ctx, entry);
    }),

  deprecated: procedure
    .meta({
      openapi: {
        method: "GET",
        path: "/deprecations",
        tags,
        summary: "Services that use the deprecated egress annotation",
      },
    })
    .input(pageInput)
    .output(pageOf(deprecatedUse))
    .query(async ({ ctx, input }) =>
      paginate(deprecatedUsesIn(ctx.fleet, await visibleServices(ctx)), input, ({ namespace, name }) => [
        namespace,
        name,
      ]),
    ),
});
