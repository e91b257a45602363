// In iptables mode a proxy joins an IPv6 target and its port without brackets, and exits if that rule is refused.

import type { Warning } from "../../common/report.ts";
import { isIpv6 } from "../../kubernetes/addresses.ts";
import type { StatefulSet } from "../../kubernetes/types.ts";
import { proxyContainerOf } from "../../proxy/container.ts";
import { describeTarget, type Entries, type Entry } from "../../proxy/formats/egress-entries.ts";

/** This warning names no Service, since the console shows it to everyone who uses the group. */
export const iptablesWarning: Warning = {
  reason: "IptablesRefusesIPv6",
  message:
    "in iptables mode the proxies cannot set up a rule for an IPv6 target of this ProxyGroup, which can stop every replica; set TS_DEBUG_FIREWALL_MODE to nftables in its ProxyClass",
};

/** `auto` takes nftables in a new Pod wherever that works. The last variable of a name wins. */
function usesIptables({ spec }: StatefulSet): boolean {
  const mode = proxyContainerOf(spec.template.spec)?.env?.findLast(
    ({ name }) => name === "TS_DEBUG_FIREWALL_MODE",
  );
  return mode?.value !== "auto" && mode?.value !== "nftables";
}

/** Whether iptables refuses the rule. With a shortened address and a port of up to four digits, it takes the port for the address's last group. */
function isRefused(address: string, { ports }: Entry): boolean {
  return isIpv6(address) && (!address.includes("::") || ports.some(({ targetPort }) => targetPort > 9_999));
}

export function iptablesWarnings(
  statefulSet: StatefulSet | undefined,
  entries: Entries,
  addressesOf: (name: string) => string[],
): Warning[] {
  const isAtRisk = (entry: Entry) => {
    const target = describeTarget(entry.tailnetTarget);
    return (entry.tailnetTarget.ip ? [target] : addressesOf(target)).some((address) =>
      isRefused(address, entry),
    );
  };
  return statefulSet && usesIptables(statefulSet) && entries.values().some(isAtRisk) ? [iptablesWarning] : [];
}
