import { lookup } from "node:dns/promises";
import { messageOf } from "@taildeck/kube";
import { balancerAddressesOf } from "@taildeck/reconcile/kinds/peer-relay";
import type { Service } from "@taildeck/reconcile/kubernetes";
import { withTimeout } from "es-toolkit";
import type { Logger } from "pino";

const lookupDeadlineMs = 5_000;

/** Returns a load balancer's addresses, or else the IPv4 ones of its first name that resolves, or else undefined. */
export async function addressesOf(service: Service, log: Logger): Promise<string[] | undefined> {
  const { ips, hostnames } = balancerAddressesOf(service);
  if (hostnames.length === 0) return ips;
  for (const hostname of hostnames) {
    try {
      const found = await withTimeout(() => lookup(hostname, { family: 4, all: true }), lookupDeadlineMs);
      return found.map(({ address }) => address);
    } catch (error) {
      log.warn({ hostname, cause: messageOf(error) }, "cannot resolve a load balancer's name");
    }
  }
  return undefined;
}
