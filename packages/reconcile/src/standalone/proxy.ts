import { fitLabel } from "../kubernetes/label-value.ts";
import type { KubeObject, Service } from "../kubernetes/types.ts";
import { defaultTailnet } from "../names.ts";
import { type Parent, serviceParent } from "../proxy/parent.ts";
import { hostnameOf, type ServiceIntent, type Target, tagsOf } from "../service/intent.ts";
import type { OperatorSettings } from "../settings.ts";

/** A proxy that serves one Service, Ingress or Connector. Each kind describes its own; the rest is shared. */
export interface StandaloneProxy {
  role: "ingress_service" | "egress_service" | "ingress_resource" | "connector";
  owner: KubeObject;
  parent: Parent;
  tailnet: string;
  tags: string[];
  /** One for each replica. */
  hostnames: string[];
  target?: Target;
  /** An Ingress's. It runs without privileges, unless it also forwards the cluster's traffic. */
  serve?: { config: string; forwardsClusterTraffic: boolean };
  routes?: string[];
  isAppConnector?: boolean;
}

export type StandaloneIntent = Extract<ServiceIntent, { mode: "standalone" }>;

export function serviceProxy(
  service: Service,
  { direction, target }: StandaloneIntent,
  settings: OperatorSettings,
): StandaloneProxy {
  return {
    role: `${direction}_service`,
    owner: service,
    parent: serviceParent(service),
    tailnet: defaultTailnet,
    tags: tagsOf(service, settings),
    hostnames: [hostnameOf(service)],
    target,
  };
}

/** For a hostname made from an object's name, which may be long and have dots. */
export function asHostname(text: string): string {
  return fitLabel(text.replaceAll(".", "-"));
}
