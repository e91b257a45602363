import { timestamp } from "@taildeck/sandbox/tailnet/identifiers";
import { type Device, isOnline, type Tailnet } from "@taildeck/sandbox/tailnet/tailnet";

// The messages of e2e/interop/control/bridge.go.

export interface Login {
  authKey: string;
  hostname: string;
}

export interface Sighting {
  nodeId: string;
  hostname: string;
  addresses: string[];
  clientVersion: string;
  connected: boolean;
  advertised: string[];
}

export interface Standing {
  nodeId: string;
  name: string;
  tags: string[];
  hosts: Record<string, string[]>;
  routes: string[];
}

/** Makes real nodes the devices of a simulated tailnet, and decides for them what testcontrol knows nothing of. */
export class Bridge {
  readonly #tailnet: Tailnet;
  /** The node that gets each Tailscale Service's traffic. */
  readonly #primaries = new Map<string, string>();

  constructor(tailnet: Tailnet) {
    this.#tailnet = tailnet;
  }

  logIn({ authKey, hostname }: Login): Standing | null {
    const device = this.#tailnet.logIn(authKey, hostname);
    return device ? (this.#standingOf(device.nodeId) ?? null) : null;
  }

  /** A node whose device has been deleted gets no standing. */
  exchange(sightings: Sighting[]): Record<string, Standing | undefined> {
    for (const sighting of sightings) this.#mirror(sighting);
    for (const service of this.#tailnet.services.keys()) this.#elect(service);
    return Object.fromEntries(sightings.map(({ nodeId }) => [nodeId, this.#standingOf(nodeId)]));
  }

  #mirror({ nodeId, hostname, advertised, ...facts }: Sighting): void {
    const device = this.#tailnet.devices.get(nodeId);
    if (!device) return;
    if (isOnline(device)) device.lastSeen = timestamp();
    this.#tailnet.renameDevice(device, hostname);
    Object.assign(device, facts, { advertisedServices: new Set(advertised) });
  }

  #approvedHostsOf(service: string): Device[] {
    const isApproved = (host: Device) => this.#tailnet.approvalOf(service, host) !== "not-approved";
    return this.#tailnet.hostsOf(service).filter(isApproved);
  }

  /** A primary stays for as long as it can serve, so that no connection moves without need. */
  #elect(service: string): void {
    const candidates = this.#approvedHostsOf(service).filter(isOnline);
    const primary = candidates.find(({ nodeId }) => nodeId === this.#primaries.get(service)) ?? candidates[0];
    if (primary) this.#primaries.set(service, primary.nodeId);
    else this.#primaries.delete(service);
  }

  #standingOf(nodeId: string): Standing | undefined {
    const device = this.#tailnet.devices.get(nodeId);
    if (!device) return undefined;
    const hosted = [...this.#tailnet.services.values()].filter(({ name }) =>
      this.#approvedHostsOf(name).includes(device),
    );
    return {
      nodeId,
      name: `${device.name}.`,
      tags: device.tags,
      hosts: Object.fromEntries(hosted.map(({ name, addrs }) => [name, addrs])),
      routes: hosted.flatMap(({ name, addrs }) => (this.#primaries.get(name) === nodeId ? addrs : [])),
    };
  }
}
