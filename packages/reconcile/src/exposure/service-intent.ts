import { Annotation } from "../common/names.ts";
import type { OperatorSettings } from "../common/settings.ts";
import { annotationOf } from "../kubernetes/objects.ts";
import type { Service } from "../kubernetes/types.ts";
import { parentOf } from "../proxy/parent.ts";
import type { Target } from "../proxy/standalone/proxy.ts";

export type ServiceIntent =
  | { mode: "unmanaged" }
  | { mode: "standalone"; direction: "ingress" | "egress"; target: Target }
  | { mode: "haIngress"; group: string }
  | { mode: "haEgress"; group: string }
  /** It asks for a proxy, but its group annotation rules out every kind. */
  | { mode: "invalid"; problem: string };

type LoadBalancerSettings = Pick<OperatorSettings, "defaultLoadBalancer">;

export function isTailscaleLoadBalancer({ spec }: Service, settings: LoadBalancerSettings): boolean {
  if (spec.type !== "LoadBalancer") return false;
  return spec.loadBalancerClass === undefined
    ? settings.defaultLoadBalancer
    : spec.loadBalancerClass === "tailscale";
}

function ingressTargetOf(service: Service, settings: LoadBalancerSettings): Target | undefined {
  const { clusterIP, type, externalName } = service.spec;
  const isExposed = annotationOf(service, Annotation.expose) === "true";
  if (clusterIP && (isExposed || isTailscaleLoadBalancer(service, settings)))
    return { kind: "clusterIp", value: clusterIP };
  if (isExposed && type === "ExternalName" && externalName)
    return { kind: "clusterDnsName", value: externalName };
  return undefined;
}

export function egressTargetOf(service: Service): Target | undefined {
  const ip =
    annotationOf(service, Annotation.tailnetIp) || annotationOf(service, Annotation.deprecatedTailnetIp);
  if (ip) return { kind: "tailnetIp", value: ip };
  const fqdn = annotationOf(service, Annotation.tailnetFqdn);
  return fqdn ? { kind: "tailnetFqdn", value: fqdn.replace(/\.?$/, ".") } : undefined;
}

function groupIntentOf(service: Service, group: string, ingress: Target | undefined): ServiceIntent {
  if (!ingress && !egressTargetOf(service)) return { mode: "unmanaged" };
  const { proxyGroup, tailnetIp, tailnetFqdn, deprecatedTailnetIp } = Annotation;
  if (!group)
    return { mode: "invalid", problem: `annotation ${proxyGroup} is empty; name a ProxyGroup or remove it` };
  if (ingress?.kind === "clusterIp") return { mode: "haIngress", group };
  if (annotationOf(service, tailnetIp) || annotationOf(service, tailnetFqdn))
    return { mode: "haEgress", group };
  const problem = ingress
    ? `a ProxyGroup cannot expose an ExternalName Service; remove the annotation ${proxyGroup}`
    : `annotation ${deprecatedTailnetIp} does not work with a ProxyGroup; rename it to ${tailnetIp}`;
  return { mode: "invalid", problem };
}

/** What a Service asks for, valid or not. */
export function intentOf(service: Service, settings: LoadBalancerSettings): ServiceIntent {
  // A load balancer that the operator made needs a public address, even where Tailscale is the default.
  if (service.spec.type === "LoadBalancer" && parentOf(service)) return { mode: "unmanaged" };
  const group = annotationOf(service, Annotation.proxyGroup);
  const ingress = ingressTargetOf(service, settings);
  if (group !== undefined) return groupIntentOf(service, group, ingress);
  if (ingress) return { mode: "standalone", direction: "ingress", target: ingress };
  const egress = egressTargetOf(service);
  return egress ? { mode: "standalone", direction: "egress", target: egress } : { mode: "unmanaged" };
}

export function hostnameOf(service: Service): string {
  return (
    annotationOf(service, Annotation.hostname) ?? `${service.metadata.namespace}-${service.metadata.name}`
  );
}
