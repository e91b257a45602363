import { isIPv4 } from "node:net";
import { type Device, isOnline, type Tailnet, type TailscaleService, timestamp } from "@taildeck/sandbox";

// The messages of e2e/interop/control/bridge.go.

export interface Login {
  authKey: string;
  hostname: string;
}

export interface NodeReport {
  nodeId: string;
  hostname: string;
  addresses: string[];
  clientVersion: string;
  connected: boolean;
  advertised: string[];
  advertisedRoutes: string[];
  configured: string[];
}

export interface NodeState {
  nodeId: string;
  name: string;
  tags: string[];
  hosts: Record<string, string[]>;
  routes: string[];
  serviceDomains: string[];
  records: { Name: string; Type: "A" | "AAAA"; Value: string }[];
}

export interface Challenge {
  nodeId: string;
  name: string;
  value: string;
}

/** Makes real nodes the devices of a simulated tailnet, and decides for them what testcontrol knows nothing of. */
export class Bridge {
  readonly #tailnet: Tailnet;
  /** The node that gets each route's traffic. */
  #primaries = new Map<string, string>();
  /** The Tailscale Services in each node's serve config. */
  readonly #configured = new Map<string, string[]>();

  constructor(tailnet: Tailnet) {
    this.#tailnet = tailnet;
  }

  logIn({ authKey, hostname }: Login): NodeState | null {
    const device = this.#tailnet.logIn(authKey, hostname);
    return device ? (this.#stateOf(device.nodeId) ?? null) : null;
  }

  /** A node whose device has been deleted gets no state. */
  exchange(reports: NodeReport[]): Record<string, NodeState | undefined> {
    for (const report of reports) this.#mirror(report);
    this.#elect();
    return Object.fromEntries(reports.map(({ nodeId }) => [nodeId, this.#stateOf(nodeId)]));
  }

  /** Whether the record is an ACME challenge for a name that the node may have a certificate for. */
  allows({ nodeId, name }: Challenge): boolean {
    const device = this.#tailnet.devices.get(nodeId);
    const domains = device ? [device.name, ...this.#serviceDomainsOf(device)] : [];
    return domains.some((domain) => name === `_acme-challenge.${domain}`);
  }

  #mirror({ nodeId, hostname, advertised, configured, ...facts }: NodeReport): void {
    const device = this.#tailnet.devices.get(nodeId);
    if (!device) return;
    this.#configured.set(nodeId, configured);
    if (isOnline(device)) device.lastSeen = timestamp();
    this.#tailnet.renameDevice(device, hostname);
    Object.assign(device, facts, { advertisedServices: new Set(advertised) });
  }

  #domainOf(service: string): string {
    return `${service.replace("svc:", "")}.${this.#tailnet.dnsSuffix}`;
  }

  /** A replica obtains a Service's certificate before it advertises that Service. */
  #serviceDomainsOf({ nodeId }: Device): string[] {
    return (this.#configured.get(nodeId) ?? [])
      .filter((service) => this.#tailnet.services.has(service))
      .map((service) => this.#domainOf(service));
  }

  #servicesHostedBy(device: Device): TailscaleService[] {
    return [...this.#tailnet.services.values()].filter(
      ({ name }) =>
        this.#tailnet.hostsOf(name).includes(device) &&
        this.#tailnet.approvalOf(name, device) !== "not-approved",
    );
  }

  #approvedRoutesOf(device: Device): string[] {
    const addresses = this.#servicesHostedBy(device).flatMap(({ addrs }) => addrs);
    return [
      ...addresses.map((address) => `${address}/${isIPv4(address) ? 32 : 128}`),
      ...device.advertisedRoutes.filter((route) => !this.#tailnet.unapprovedRoutes.has(route)),
    ];
  }

  /** A primary stays for as long as it can serve, so that no connection moves without need. */
  #elect(): void {
    const elected = new Map<string, string>();
    for (const device of this.#tailnet.devices.values().filter(isOnline)) {
      for (const route of this.#approvedRoutesOf(device)) {
        if (!elected.has(route) || this.#primaries.get(route) === device.nodeId)
          elected.set(route, device.nodeId);
      }
    }
    this.#primaries = elected;
  }

  #stateOf(nodeId: string): NodeState | undefined {
    const device = this.#tailnet.devices.get(nodeId);
    if (!device) return undefined;
    return {
      nodeId,
      name: `${device.name}.`,
      tags: device.tags,
      hosts: Object.fromEntries(this.#servicesHostedBy(device).map(({ name, addrs }) => [name, addrs])),
      routes: this.#approvedRoutesOf(device).filter((route) => this.#primaries.get(route) === nodeId),
      serviceDomains: this.#serviceDomainsOf(device),
      records: [...this.#tailnet.services.values()].flatMap(({ name, addrs }) =>
        addrs.map((Value) => ({ Name: this.#domainOf(name), Type: isIPv4(Value) ? "A" : "AAAA", Value })),
      ),
    };
  }
}
