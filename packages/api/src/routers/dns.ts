import { dnsConfigRow, dnsRecord } from "@taildeck/observer/views";
import { dnsConfigs } from "@taildeck/reconcile/crds";
import { services } from "@taildeck/reconcile/kubernetes";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { worstFirst } from "../queries/filters.ts";
import { router, routesTagged } from "./trpc.ts";

const route = routesTagged("DNS");

export const dnsRouter = router({
  configs: route("GET", "/dns-configs", "Every DNSConfig, worst first")
    .input(pageInput)
    .output(pageOf(dnsConfigRow))
    .query(async ({ ctx, input }) => {
      await ctx.access.require("list", dnsConfigs);
      return paginate(ctx.observer.byKind.DNSConfig.rows, input, worstFirst);
    }),

  records: route("GET", "/dns-records", "The names that the nameserver answers for")
    .input(pageInput)
    .output(pageOf(dnsRecord))
    .query(async ({ ctx, input }) => {
      await ctx.access.require("list", dnsConfigs);
      // The records name the Ingresses and egress targets of every namespace.
      await ctx.access.require("list", services);
      return paginate(ctx.observer.dnsRecords(), input, ({ name }) => [name]);
    }),
});
