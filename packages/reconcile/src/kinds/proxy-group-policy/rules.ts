// What a namespace's policies allow. admission.ts says the same in CEL, for the API server.

import { uniq } from "es-toolkit";
import { subdomainErrors } from "../../class/metadata-rules.ts";
import { Annotation } from "../../common/names.ts";
import type { OperatorSettings } from "../../common/settings.ts";
import type { ProxyGroupPolicy } from "../../crds/proxy-group-policy.ts";
import { isTailscaleLoadBalancer } from "../../exposure/service-intent.ts";
import type { RequesterKind } from "../../exposure/tailscale-service/request.ts";
import { annotationOf } from "../../kubernetes/objects.ts";
import type { Ingress, Service } from "../../kubernetes/types.ts";

export type Settings = Pick<OperatorSettings, "defaultLoadBalancer">;

export const directions = ["ingress", "egress"] as const;
export type Direction = (typeof directions)[number];

/** So many of the longest names still fit into one CEL expression, which may have 100,000 characters. */
export const maxGroups = 300;

export const isGroupName = (name: string): boolean => subdomainErrors(name).length === 0;

/** Takes the policies of one namespace. What cannot name a ProxyGroup is left out, and so is what is over the limit. */
export function allowedGroups(policies: ProxyGroupPolicy[]): Record<Direction, string[]> {
  const allowedFor = (direction: Direction) =>
    uniq(policies.flatMap(({ spec }) => spec[direction] ?? []))
      .filter(isGroupName)
      .sort()
      .slice(0, maxGroups);
  return { ingress: allowedFor("ingress"), egress: allowedFor("egress") };
}

export function denialMessage(allowed: string[]): string {
  return allowed.length
    ? `If set, annotation "${Annotation.proxyGroup}" must be one of [${allowed.join(", ")}]`
    : `Annotation "${Annotation.proxyGroup}" cannot be used on this resource in this namespace`;
}

/** Which list a Service answers to. An ExternalName Service with a tailnet target is egress, exposed or not. */
export function directionOf(service: Service, settings: Settings): Direction {
  const hasTarget =
    annotationOf(service, Annotation.tailnetIp) || annotationOf(service, Annotation.tailnetFqdn);
  if (hasTarget && service.spec.type === "ExternalName") return "egress";
  const isExposed =
    annotationOf(service, Annotation.expose) === "true" || isTailscaleLoadBalancer(service, settings);
  return isExposed ? "ingress" : "egress";
}

export type GuardedObjects = { Service: Service; Ingress: Ingress };

const directionByKind: {
  [Kind in RequesterKind]: (object: GuardedObjects[Kind], settings: Settings) => Direction;
} = {
  Service: directionOf,
  Ingress: () => "ingress",
};

/** What admission would answer if the object were created now, unless it would admit it. */
export function violationOf<Kind extends RequesterKind>(
  kind: Kind,
  object: GuardedObjects[Kind],
  allowed: Record<Direction, string[]>,
  settings: Settings,
): string | undefined {
  const group = annotationOf(object, Annotation.proxyGroup);
  const names = allowed[directionByKind[kind](object, settings)];
  return group && !names.includes(group) ? denialMessage(names) : undefined;
}
