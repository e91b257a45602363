import type { OperatorSettings } from "../common/settings.ts";
import type { Connector } from "../crds/connector.ts";
import type { PeerRelay } from "../crds/peer-relay.ts";
import type { ProxyGroup } from "../crds/proxy-group.ts";
import { intentOfIngress } from "../exposure/ingress-intent.ts";
import { ingressViolations } from "../exposure/ingress-validation.ts";
import { intentOf } from "../exposure/service-intent.ts";
import { serviceViolations } from "../exposure/service-validation.ts";
import { connectorProxy, connectorViolation } from "../kinds/connector/proxy.ts";
import { ingressProxy } from "../kinds/ingress/proxy.ts";
import { serviceProxy } from "../kinds/service/proxy.ts";
import { isDeleting, type ObjectReference, referenceTo } from "../kubernetes/objects.ts";
import type { Ingress, KubeObject, Service } from "../kubernetes/types.ts";
import { classNameInSpec, classNameOfGroup, classNameOfParent } from "../proxy/class-selection.ts";
import type { StandaloneProxy } from "../proxy/standalone/proxy.ts";

export interface Candidates {
  services: Service[];
  proxyGroups: ProxyGroup[];
  ingresses?: Ingress[];
  connectors?: Connector[];
  peerRelays?: PeerRelay[];
}

type Selection = Pick<OperatorSettings, "defaultProxyClass" | "defaultLoadBalancer" | "ingressClassName">;

interface StandaloneOwner {
  reference: ObjectReference;
  className: string | undefined;
  /** Undefined if the owner is invalid, so that the operator leaves its proxy alone. */
  proxyFor(settings: OperatorSettings): StandaloneProxy | undefined;
}

export const live = <T extends KubeObject>(objects: T[] = []): T[] =>
  objects.filter((object) => !isDeleting(object));

/** Everything that asks for a proxy of its own. */
export function standaloneOwners(candidates: Candidates, selection: Selection): StandaloneOwner[] {
  const services = live(candidates.services).flatMap((service): StandaloneOwner[] => {
    const intent = intentOf(service, selection);
    if (intent.mode !== "standalone") return [];
    const proxyFor = (settings: OperatorSettings) =>
      serviceViolations(service).length ? undefined : serviceProxy(service, intent, settings);
    return [
      {
        reference: referenceTo("Service", service),
        className: classNameOfParent(service, selection),
        proxyFor,
      },
    ];
  });
  const ingresses = live(candidates.ingresses).flatMap((ingress): StandaloneOwner[] => {
    const intent = intentOfIngress(ingress, selection);
    if (intent.mode !== "standalone") return [];
    // Its paths are in a Secret, where they restart nothing.
    const proxyFor = (settings: OperatorSettings) =>
      ingressViolations(ingress, intent).length ? undefined : ingressProxy(ingress, {}, settings);
    return [
      {
        reference: referenceTo("Ingress", ingress),
        className: classNameOfParent(ingress, selection),
        proxyFor,
      },
    ];
  });
  const connectors = live(candidates.connectors).map((connector) => ({
    reference: referenceTo("Connector", connector),
    className: classNameInSpec(connector),
    proxyFor: (settings: OperatorSettings) =>
      connectorViolation(connector) ? undefined : connectorProxy(connector, settings),
  }));
  return [...services, ...ingresses, ...connectors];
}

const withoutSettings: Selection = { defaultLoadBalancer: false, ingressClassName: "tailscale" };

export function standaloneUsersOfClass(
  name: string,
  { settings = withoutSettings, ...candidates }: Candidates & { settings?: Selection },
): StandaloneOwner[] {
  return standaloneOwners(candidates, settings).filter(({ className }) => className === name);
}

/** Whatever names the class or gets it by default. Without settings, only the former are found. */
export function usersOfClass(
  name: string,
  candidates: Candidates & { settings?: Selection },
): ObjectReference[] {
  return [
    ...live(candidates.proxyGroups)
      .filter((group) => classNameOfGroup(group, candidates.settings ?? {}) === name)
      .map((group) => referenceTo("ProxyGroup", group)),
    ...standaloneUsersOfClass(name, candidates).map(({ reference }) => reference),
    ...live(candidates.peerRelays)
      .filter((relay) => classNameInSpec(relay) === name)
      .map((relay) => referenceTo("PeerRelay", relay)),
  ];
}
