import { IngressAnnotation } from "../../common/names.ts";
import { type Backends, survivingHandlers } from "../../exposure/handlers.ts";
import { hostnameOfIngress, isSwitchedOn, plainHttpOf } from "../../exposure/ingress-intent.ts";
import type { Ingress } from "../../kubernetes/types.ts";
import {
  encodeStandaloneSite,
  type Handlers,
  ownDomain,
  parseStandaloneSite,
  siteFor,
} from "../../proxy/formats/serve-config.ts";
import { ingressParent } from "../../proxy/parent.ts";
import { asHostname, type StandaloneProxy } from "../../proxy/standalone/proxy.ts";

export function ingressProxy(ingress: Ingress, handlers: Handlers): StandaloneProxy {
  const site = siteFor(ownDomain, handlers, plainHttpOf(ingress));
  return {
    role: "ingress_resource",
    owner: ingress,
    parent: ingressParent(ingress),

    hostnames: [asHostname(hostnameOfIngress(ingress))],
    serve: {
      config: encodeStandaloneSite(site, { funnel: isSwitchedOn(ingress, IngressAnnotation.funnel) }),
      forwardsClusterTraffic: isSwitchedOn(ingress, IngressAnnotation.forwardClusterTraffic),
    },
  };
}

/** The serve config of an Ingress whose spec cannot be applied. It may only lose: paths to deleted Services, and Funnel. */
export function frozenServeConfig(
  ingress: Ingress,
  current: string | undefined,
  backends: Backends,
): string | undefined {
  const served = parseStandaloneSite(current);
  if (!served) return undefined;
  const site = siteFor(ownDomain, survivingHandlers(ingress, served.handlers, backends), served.plainHttp);
  return encodeStandaloneSite(site, {
    funnel: served.funnel && isSwitchedOn(ingress, IngressAnnotation.funnel),
  });
}
