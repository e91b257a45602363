import type { Service } from "../kubernetes/types.ts";
import type { Replica } from "../proxy-group/replicas.ts";
import type { ProxyGroup } from "../schemas/proxy-group.ts";
import type { OperatorSettings } from "../settings.ts";
import type { Claim } from "./claims.ts";

/** What the HA Service planners may look up. Each is answered from an index. */
export interface HaView {
  settings: OperatorSettings;
  group(name: string): ProxyGroup | undefined;
  replicas(group: ProxyGroup): Replica[];
  service(key: string): Service | undefined;
  /** HA Services that ask for this Tailscale Service name, in any case and on any tailnet. */
  servicesAskingFor(name: string): Service[];
  servicesWithClusterIp(ip: string): Service[];
  hasReadyBackend(serviceKey: string): boolean;
  claim(tailnet: string, name: string): Claim | undefined;
  claimsHeldBy(serviceKey: string): Claim[];
  /** As `group` or `previousGroup`. */
  claimsOnGroup(name: string): Claim[];
}
