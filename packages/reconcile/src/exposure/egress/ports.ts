import { hash } from "node:crypto";
import { sortBy } from "es-toolkit";
import { keyOf } from "../../kubernetes/objects.ts";
import type { Service, ServicePort } from "../../kubernetes/types.ts";
import { egressGroupOf, forwardedPortsOf, healthPort } from "./backing-service.ts";

/** The ports of a group's Pods that stand for Services' ports. TCP and UDP share them. */
export const podPorts = { first: 10_000, count: 1_000 } as const;

/** Who else has a Pod port of the group: their backing Services, or "reserved" if one is being written or still has an entry. */
export type PortUsers = (podPort: number) => Service[] | "reserved";

export interface PortRequest {
  service: Service;
  group: string;
  backing: Service | undefined;
  usersOf: PortUsers;
}

const idOf = ({ protocol = "TCP", port }: ServicePort): string => `${protocol}/${port}`;
const seniorityOf = ({ metadata }: Service): string => `${metadata.creationTimestamp} ${metadata.name}`;

function healthCheckPort(ports: ServicePort[]): ServicePort {
  const used = new Set(ports.map(({ port }) => port));
  let port: number = healthPort.onPod;
  while (used.has(port)) port++;
  return { name: healthPort.name, protocol: "TCP", port, targetPort: healthPort.onPod };
}

/** The backing Service's ports, or undefined if the group has too few left. A port that it has keeps its place and its Pod port. */
export function planPorts({ service, group, backing, usersOf }: PortRequest): ServicePort[] | undefined {
  const own = new Set<number>();
  const isFree = (podPort: number) => {
    const users = usersOf(podPort);
    return !own.has(podPort) && users !== "reserved" && users.length === 0;
  };
  const mayKeep = (podPort: number) => {
    if (!(podPort >= podPorts.first && podPort < podPorts.first + podPorts.count)) return false;
    if (!backing || egressGroupOf(backing) !== group) return isFree(podPort);
    // The official operator can give one port to two Services. The older keeps it.
    const users = usersOf(podPort);
    const rivals = users === "reserved" ? [] : users;
    return !own.has(podPort) && rivals.every((rival) => seniorityOf(backing) < seniorityOf(rival));
  };

  const wanted = new Map(service.spec.ports?.map((port) => [idOf(port), port]));
  const had = (backing ? forwardedPortsOf(backing) : []).filter((port) => wanted.has(idOf(port)));
  const places = new Map(had.map((port, index) => [idOf(port), index]));
  const kept = new Map<string, number>();
  for (const port of had) {
    const podPort = Number(port.targetPort);
    if (!mayKeep(podPort)) continue;
    kept.set(idOf(port), podPort);
    own.add(podPort);
  }

  // Starting from the Service's name spreads Services out, so a port that one gives up is seldom the next one's.
  const start = hash("sha256", keyOf(service.metadata), "buffer").readUInt16BE();
  let tried = 0;
  const nextFree = (): number | undefined => {
    while (tried < podPorts.count) {
      const podPort = podPorts.first + ((start + tried++) % podPorts.count);
      if (isFree(podPort)) return podPort;
    }
    return undefined;
  };

  const ports: ServicePort[] = [];
  for (const asked of sortBy([...wanted.values()], [(port) => places.get(idOf(port)) ?? had.length])) {
    const targetPort = kept.get(idOf(asked)) ?? nextFree();
    if (targetPort === undefined) return undefined;
    const { name, protocol = "TCP", port } = asked;
    ports.push({ name: name || "tailscale-unnamed", protocol, port, targetPort });
  }
  return [...ports, healthCheckPort(ports)];
}
