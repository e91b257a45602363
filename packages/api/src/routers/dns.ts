import { dnsConfigRow, dnsRecord } from "@taildeck/observer/views/dns";
import { dnsConfigs } from "@taildeck/reconcile/crds/dns-config";
import { severity } from "@taildeck/reconcile/health/health";
import { services } from "@taildeck/reconcile/kubernetes/resources";
import { pageInput, pageOf, paginate } from "../common/paging.ts";
import { routesTagged } from "./route.ts";
import { router } from "./trpc.ts";

const route = routesTagged("DNS");

export const dnsRouter = router({
  configs: route("GET", "/dns-configs", "Every DNSConfig, worst first")
    .input(pageInput)
    .output(pageOf(dnsConfigRow))
    .query(async ({ ctx, input }) => {
      await ctx.access.require("list", dnsConfigs);
      return paginate(ctx.observer.dns.rows, input, ({ health, name }) => [severity(health.status), name]);
    }),

  records: route("GET", "/dns-records", "The names that the nameserver answers for")
    .input(pageInput)
    .output(pageOf(dnsRecord))
    .query(async ({ ctx, input }) => {
      await ctx.access.require("list", dnsConfigs);
      // The records name the Ingresses and egress targets of every namespace.
      await ctx.access.require("list", services);
      return paginate(ctx.observer.dns.records, input, ({ name }) => [name]);
    }),
});
