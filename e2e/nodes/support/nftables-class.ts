import { proxyClass } from "../../support/builders.ts";

const env = [{ name: "TS_DEBUG_FIREWALL_MODE", value: "nftables" }];

/** Moves a proxy to nftables in a release whose firewall mode is iptables. */
export const nftablesClass = proxyClass("nftables", {
  statefulSet: { pod: { tailscaleContainer: { env } } },
});
