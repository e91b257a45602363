// A ConfigMap or Secret holds 1 MiB. Whatever would overfill one is refused, so that the rest can still be written.
import { sumBy } from "es-toolkit";
import { perObject } from "../../common/memoize.ts";
import type { ConfigMap } from "../../kubernetes/types.ts";
import type { Site, Sites } from "../../proxy/formats/serve-config.ts";
import type { Claim } from "./claims.ts";

const maxServicesPerGroup = 2_500;
export const maxSitesBytes = 256 * 1024;

/**
 * Each replica copies its routes, its sites and the names that it advertises into its state Secret, which so fills
 * before the group's ConfigMap. This leaves room there for the sites and its keys.
 */
const maxNamesBytes = 736 * 1024;

/** A route between the longest addresses of both families, and the name once more among those advertised. */
const bytesFor = ({ name }: Pick<Claim, "name">): number => 230 + 2 * name.length;

/** The limit that one more Tailscale Service would take a group past, if there is one. */
export function limitCrossedBy(
  newcomer: Pick<Claim, "name">,
  carried: Pick<Claim, "name">[],
): string | undefined {
  if (carried.length >= maxServicesPerGroup) return `${maxServicesPerGroup} Tailscale Services`;
  return sumBy(carried, bytesFor) + bytesFor(newcomer) > maxNamesBytes
    ? `${carried.length} Tailscale Services with names as long as these`
    : undefined;
}

export function siteBytes(name: string, site: Site | undefined): number {
  return site ? Buffer.byteLength(JSON.stringify({ [name]: site })) : 0;
}

export function roomLeftBy(sites: Sites): number {
  return maxSitesBytes - sumBy(Object.entries(sites), ([name, site]) => siteBytes(name, site));
}

/** Whether one of the ledger's ConfigMaps takes no new entry. Its last quarter is for those that it has to grow into. */
export const isShardFull = perObject(
  ({ data = {} }: ConfigMap): boolean =>
    sumBy(Object.entries(data), ([key, text]) => key.length + Buffer.byteLength(text)) > 768 * 1024,
);
