import { defaultTailnet } from "../../common/names.ts";
import type { OperatorSettings } from "../../common/settings.ts";
import { hostnameOf, type ServiceIntent, tagsOf } from "../../exposure/service-intent.ts";
import type { Service } from "../../kubernetes/types.ts";
import { serviceParent } from "../../proxy/parent.ts";
import type { StandaloneProxy } from "../../proxy/standalone/proxy.ts";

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
