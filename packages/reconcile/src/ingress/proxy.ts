import type { Ingress } from "../kubernetes/types.ts";
import { defaultTailnet, IngressAnnotation } from "../names.ts";
import { ingressParent } from "../proxy/parent.ts";
import { tagsOf } from "../service/intent.ts";
import type { OperatorSettings } from "../settings.ts";
import { asHostname, type StandaloneProxy } from "../standalone/proxy.ts";
import { hostnameOfIngress, isSwitchedOn, plainHttpOf } from "./intent.ts";
import { encodeStandaloneSite, type Handlers, ownDomain, siteFor } from "./serve-config.ts";

export function ingressProxy(
  ingress: Ingress,
  handlers: Handlers,
  settings: OperatorSettings,
): StandaloneProxy {
  const site = siteFor(ownDomain, handlers, plainHttpOf(ingress));
  return {
    role: "ingress_resource",
    owner: ingress,
    parent: ingressParent(ingress),
    tailnet: defaultTailnet,
    tags: tagsOf(ingress, settings),
    hostnames: [asHostname(hostnameOfIngress(ingress))],
    serve: {
      config: encodeStandaloneSite(site, { funnel: isSwitchedOn(ingress, IngressAnnotation.funnel) }),
      forwardsClusterTraffic: isSwitchedOn(ingress, IngressAnnotation.forwardClusterTraffic),
    },
  };
}
