import { uniqBy } from "es-toolkit";
import ipaddr from "ipaddr.js";
import { z } from "zod";
import type { Connector } from "../../crds/connector.ts";

const cidr = z.union([z.cidrv4(), z.cidrv6()]);
const viaRange = ipaddr.IPv6.parseCIDR("fd7a:115c:a1e0:b1a::/64");
/** A replica's Secret holds them three times: in two config files, and in the proxy's own state. */
const maxRoutesBytes = 256 * 1024;
const defaultRoutes = ["0.0.0.0/0", "::/0"];

function parse(route: string) {
  const [address, length] = ipaddr.parseCIDR(route);
  const network =
    address.kind() === "ipv4"
      ? ipaddr.IPv4.networkAddressFromCIDR(route)
      : ipaddr.IPv6.networkAddressFromCIDR(route);
  return {
    address,
    length,
    bytes: Buffer.from(address.toByteArray()),
    text: `${address}/${length}`,
    masked: `${network}/${length}`,
  };
}

function routeProblem(route: string): string | undefined {
  if (!cidr.safeParse(route).success || !ipaddr.isValidCIDR(route))
    return `route ${route} is invalid: expected a range such as 10.0.0.0/16 or fd00::/64`;
  const { address, length, bytes, text, masked } = parse(route);
  if (text !== masked) return `route ${route} has non-address bits set; expected ${masked}`;
  if (!(address instanceof ipaddr.IPv6 && address.match(viaRange))) return undefined;
  if (length < 96) return `${route} 4-in-6 prefix must be at least a /96`;
  const site = bytes.subarray(8, 12);
  return site.readUInt32BE() > 0xffff
    ? `route ${route} contains invalid site ID ${site.toString("hex")}; must be 0xffff or less`
    : undefined;
}

const typedRoutes = ({ spec }: Connector): string[] =>
  spec.subnetRouter?.advertiseRoutes ?? spec.appConnector?.routes ?? [];

/** The routes in canonical form, each once, in the order of the proxy's config. The Connector must have no route problems. */
export function advertisedRoutesOf(connector: Connector): string[] {
  const routes = [...typedRoutes(connector), ...(connector.spec.exitNode ? defaultRoutes : [])].map(parse);
  return uniqBy(routes, ({ text }) => text)
    .sort((a, b) => a.length - b.length || a.bytes.length - b.bytes.length || a.bytes.compare(b.bytes))
    .map(({ text }) => text);
}

export function routeProblems(connector: Connector): string[] {
  const { length } = JSON.stringify(typedRoutes(connector));
  if (length > maxRoutesBytes)
    return [
      `its routes take ${length} bytes, and the limit is ${maxRoutesBytes}; use broader routes, or two Connectors`,
    ];
  const problems = typedRoutes(connector).flatMap((route) => routeProblem(route) ?? []);
  if (problems.length) return problems;
  const [hasIpv4, hasIpv6] = defaultRoutes.map((route) => advertisedRoutesOf(connector).includes(route));
  if (hasIpv4 === hasIpv6) return [];
  return [
    hasIpv4
      ? "0.0.0.0/0 advertised without its IPv6 counterpart, please also advertise ::/0"
      : "::/0 advertised without its IPv4 counterpart, please also advertise 0.0.0.0/0",
  ];
}
