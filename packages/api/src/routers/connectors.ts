import { severity } from "@taildeck/reconcile/health/health";
import { connectors } from "@taildeck/reconcile/schemas/connector";
import { z } from "zod";
import { allows, notFound, textFilter } from "../fleet/query.ts";
import { replicaView } from "../fleet/views.ts";
import { pageInput, pageOf, paginate } from "../paging.ts";
import { objectName } from "../shapes/common.ts";
import { connectorRow } from "../shapes/connector.ts";
import { procedure, router } from "../trpc.ts";

const tags = ["Connectors"];

export const connectorsRouter = router({
  list: procedure
    .meta({ openapi: { method: "GET", path: "/connectors", tags, summary: "Every Connector, worst first" } })
    .input(pageInput.extend({ tailnet: textFilter }))
    .output(pageOf(connectorRow))
    .query(async ({ ctx, input }) => {
      await ctx.access.require("list", connectors);
      const rows = ctx.fleet.connectors().filter(({ tailnet }) => allows(input.tailnet, tailnet));
      return paginate(rows, input, ({ health, name }) => [severity(health.status), name]);
    }),

  get: procedure
    .meta({
      openapi: {
        method: "GET",
        path: "/connectors/{name}",
        tags,
        summary: "One Connector, with its routes and replicas",
      },
    })
    .input(z.object({ name: objectName }))
    .output(connectorRow.extend({ pods: z.array(replicaView) }))
    .query(async ({ ctx: { access, fleet }, input }) => {
      await access.require("get", connectors, input);
      const row = fleet.connectors().find(({ name }) => name === input.name);
      if (!row) throw notFound(fleet, `Connector "${input.name}" does not exist.`);
      return { ...row, pods: fleet.proxies().find(({ name }) => name === row.proxy)?.pods ?? [] };
    }),
});
