import { isIPv4, isIPv6 } from "node:net";
import { mapValues } from "es-toolkit";
import type { Tailnet } from "../tailnet/tailnet.ts";
import type { EgressServices, ProxyInputs } from "./proxy-inputs.ts";

/** Looks a name up among the peers, and then the hosted Tailscale Services. Go writes no result as null. */
function resolve({ ip, fqdn }: EgressServices[string]["tailnetTarget"], tailnet: Tailnet): string[] | null {
  if (ip) return [ip];
  const name = fqdn.replace(/\.$/, "").toLowerCase();
  const peer = tailnet.devices.values().find((device) => device.name === name);
  if (peer) return peer.addresses;
  const service = tailnet.services.get(`svc:${name.replace(`.${tailnet.dnsSuffix}`, "")}`);
  return service && tailnet.hostsOf(service.name).length > 0 ? service.addrs : null;
}

/** An egress proxy's firewall rules, as far as it reports them. */
export class EgressRules {
  readonly #podIps: string[];
  #revision: string | undefined;
  #report: string | undefined;

  constructor(podIps: string[]) {
    this.#podIps = podIps;
  }

  /** The text for the state Secret. Like a real proxy, it looks names up only when its ConfigMap has changed. */
  sync({ services, revision }: NonNullable<ProxyInputs["egress"]>, tailnet: Tailnet): string | undefined {
    if (revision === this.#revision) return this.#report;
    this.#revision = revision;
    const isEmpty = Object.keys(services).length === 0;
    if (isEmpty && this.#report === undefined) return undefined;
    const applied = mapValues(services, ({ ports, tailnetTarget }) => ({
      ports,
      tailnetTargetIPs: resolve(tailnetTarget, tailnet),
      tailnetTarget,
    }));
    this.#report = JSON.stringify({
      podIPv4: this.#podIps.find(isIPv4) ?? "",
      podIPv6: this.#podIps.find(isIPv6),
      services: isEmpty ? null : applied,
    });
    return this.#report;
  }
}
