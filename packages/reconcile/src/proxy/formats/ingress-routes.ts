import { z } from "zod";
import { parseJson } from "../../common/json.ts";
import { perObject } from "../../common/memoize.ts";
import { sortedEntries } from "../../common/sorting.ts";
import { isIpv6 } from "../../kubernetes/addresses.ts";
import { textOf, toBase64 } from "../../kubernetes/objects.ts";
import type { ConfigMap } from "../../kubernetes/types.ts";
import { type Sites, sitesOf } from "./serve-config.ts";

export const routesKey = "ingress-config.json";

const mapping = z.object({ TailscaleServiceIP: z.string(), ClusterIP: z.string() });
const route = z.object({ IPv4Mapping: mapping.optional(), IPv6Mapping: mapping.optional() });
export const routes = z.record(z.string(), route);

/** Tells a group's proxies to forward a Tailscale Service's addresses to a Service's cluster IPs. */
export type Route = z.infer<typeof route>;
/** A group's routes, by the Tailscale Service's name, `svc:` included. */
export type Routes = z.infer<typeof routes>;

/** The routes in an ingress group's ConfigMap. */
export const routesOf = perObject(
  (configMap: ConfigMap): Routes => parseJson(textOf(configMap.binaryData, routesKey), routes) ?? {},
);

/** What an ingress group's ConfigMap holds: routes for Services and sites for Ingresses. */
export interface IngressEntries {
  routes: Routes;
  sites: Sites;
}

export function ingressEntriesOf(configMap: ConfigMap | undefined): IngressEntries {
  return configMap ? { routes: routesOf(configMap), sites: sitesOf(configMap) } : { routes: {}, sites: {} };
}

const namesOf = perObject(
  (configMap: ConfigMap) => new Set(Object.keys({ ...routesOf(configMap), ...sitesOf(configMap) })),
);

/** The Tailscale Services that the ConfigMap has an entry for. */
export function namesIn(configMap: ConfigMap | undefined): ReadonlySet<string> {
  return configMap ? namesOf(configMap) : new Set();
}

export function encodeRoutes(all: Routes): string {
  return toBase64(JSON.stringify(Object.fromEntries(sortedEntries(all))));
}

/** Pairs the addresses by family. Undefined if they have none in common. */
export function routeBetween(tailnetAddresses: string[], clusterIps: string[]): Route | undefined {
  const pair = (wantsIpv6: boolean) => {
    const [TailscaleServiceIP, ClusterIP] = [tailnetAddresses, clusterIps].map((ips) =>
      ips.find((ip) => isIpv6(ip) === wantsIpv6),
    );
    return TailscaleServiceIP && ClusterIP ? { TailscaleServiceIP, ClusterIP } : undefined;
  };
  const [IPv4Mapping, IPv6Mapping] = [pair(false), pair(true)];
  return IPv4Mapping || IPv6Mapping
    ? { ...(IPv4Mapping && { IPv4Mapping }), ...(IPv6Mapping && { IPv6Mapping }) }
    : undefined;
}

export function mappingsOf({ IPv4Mapping, IPv6Mapping }: Route): z.infer<typeof mapping>[] {
  return [IPv4Mapping, IPv6Mapping].filter((each) => each !== undefined);
}
