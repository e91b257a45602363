// A group's entries share one ConfigMap of 1 MiB. Whatever would overfill it is refused, so that the rest can still be written.
import { sumBy } from "es-toolkit";
import type { Site, Sites } from "../ingress/serve-config.ts";

/** At most 300 bytes each, with both families and the longest name. */
export const maxServicesPerGroup = 2_500;
export const maxSitesBytes = 256 * 1024;

export function siteBytes(name: string, site: Site | undefined): number {
  return site ? Buffer.byteLength(JSON.stringify({ [name]: site })) : 0;
}

export function roomLeftBy(sites: Sites): number {
  return maxSitesBytes - sumBy(Object.entries(sites), ([name, site]) => siteBytes(name, site));
}
