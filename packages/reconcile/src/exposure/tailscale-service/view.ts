import type { OperatorSettings } from "../../common/settings.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import type { Ingress, Secret } from "../../kubernetes/types.ts";
import type { Replica } from "../../proxy/replica.ts";
import type { Backends } from "../handlers.ts";
import type { Applicant } from "./applicant.ts";
import type { Claim, Holder } from "./claims.ts";

/** What the planners of Tailscale Services may look up. Each is answered from an index. */
export interface HaView extends Backends {
  settings: OperatorSettings;
  group(name: string): ProxyGroup | undefined;
  replicas(group: ProxyGroup): Replica[];
  ingress(key: string): Ingress | undefined;
  applicant(holder: Holder): Applicant | undefined;
  /** For this Tailscale Service name, in any case and on any tailnet. */
  applicantsFor(name: string): Applicant[];
  hasReadyBackend(serviceKey: string): boolean;
  certificate(domain: string): Secret | undefined;
  claim(tailnet: string, name: string): Claim | undefined;
  claimsHeldBy(holder: Holder): Claim[];
  /** As `group` or `previousGroup`. */
  claimsOnGroup(name: string): Claim[];
}
