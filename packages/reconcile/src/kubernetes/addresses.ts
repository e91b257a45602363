import type { Service } from "./types.ts";

export function clusterIpsOf({ spec }: Service): string[] {
  return (spec.clusterIPs ?? []).filter((ip) => ip !== "None");
}

export function isIpv6(address: string): boolean {
  return address.includes(":");
}
