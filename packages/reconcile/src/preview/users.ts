import { isDeleting } from "../kubernetes/objects.ts";
import type { KubeObject, Service } from "../kubernetes/types.ts";
import { classNameOfGroup, classNameOfParent } from "../proxy/class-selection.ts";
import type { ProxyGroup } from "../schemas/proxy-group.ts";
import { intentOf } from "../service/intent.ts";
import type { OperatorSettings } from "../settings.ts";

export interface ObjectReference {
  kind: string;
  namespace?: string;
  name: string;
}

export function referenceTo(kind: string, { metadata: { namespace, name } }: KubeObject): ObjectReference {
  return namespace ? { kind, namespace, name } : { kind, name };
}

interface Candidates {
  services: Service[];
  proxyGroups: ProxyGroup[];
  /** Without settings, only those who name the class are found. */
  settings?: Pick<OperatorSettings, "defaultProxyClass" | "defaultLoadBalancer">;
}

/** The groups, and Services with a proxy of their own, that name the class or get it by default. */
export function usersOfClass(name: string, candidates: Candidates): ObjectReference[] {
  const { services, proxyGroups, settings = { defaultLoadBalancer: false } } = candidates;
  return [
    ...proxyGroups
      .filter((group) => !isDeleting(group) && classNameOfGroup(group, settings) === name)
      .map((group) => referenceTo("ProxyGroup", group)),
    ...services
      .filter((service) => !isDeleting(service) && intentOf(service, settings).mode === "standalone")
      .filter((service) => classNameOfParent(service, settings) === name)
      .map((service) => referenceTo("Service", service)),
  ];
}
