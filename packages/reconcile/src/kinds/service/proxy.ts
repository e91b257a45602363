import { hostnameOf, type ServiceIntent } from "../../exposure/service-intent.ts";
import type { Service } from "../../kubernetes/types.ts";
import { serviceParent } from "../../proxy/parent.ts";
import type { StandaloneProxy } from "../../proxy/standalone/proxy.ts";

export type StandaloneIntent = Extract<ServiceIntent, { mode: "standalone" }>;

export function serviceProxy(service: Service, { direction, target }: StandaloneIntent): StandaloneProxy {
  return {
    role: `${direction}_service`,
    owner: service,
    parent: serviceParent(service),

    hostnames: [hostnameOf(service)],
    target,
  };
}
