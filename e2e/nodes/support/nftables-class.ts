import { proxyClass } from "../../support/builders.ts";

const env = [{ name: "TS_DEBUG_FIREWALL_MODE", value: "nftables" }];

/** Without it, a proxy uses iptables. */
export const nftablesClass = proxyClass("nftables", {
  statefulSet: { pod: { tailscaleContainer: { env } } },
});
