import type { OperatorSettings } from "../../common/settings.ts";
import type { ProxyGroup } from "../../crds/proxy-group.ts";
import type { Ingress } from "../../kubernetes/types.ts";
import type { Replica } from "../../proxy/replica.ts";
import type { CertificateSecret } from "../certificate.ts";
import type { Backends } from "../handlers.ts";
import type { Claim, ClaimOwner } from "./claims.ts";
import type { NameRequest } from "./request.ts";

/** The ledger's claims. */
export interface Claims {
  claim(tailnet: string, name: string): Claim | undefined;
  claimsOwnedBy(owner: ClaimOwner): Claim[];
  /** The claims that have it as `group` or `previousGroup`. */
  claimsOnGroup(name: string): Claim[];
}

/** The part of a `ClusterView` that the planners of Tailscale Services read. */
export interface TailscaleServiceView extends Backends, Claims {
  settings: OperatorSettings;
  group(name: string): ProxyGroup | undefined;
  replicas(group: ProxyGroup): Replica[];
  ingress(key: string): Ingress | undefined;
  requestOf(owner: ClaimOwner): NameRequest | undefined;
  /** The requests for this Tailscale Service name, in any case and on any tailnet. */
  requestsFor(name: string): NameRequest[];
  hasReadyBackend(serviceKey: string): boolean;
  certificate(domain: string): CertificateSecret | undefined;
}
