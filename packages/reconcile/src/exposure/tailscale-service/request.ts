import { Annotation, Finalizer } from "../../common/names.ts";
import type { OperatorSettings } from "../../common/settings.ts";
import { isDeleting, keyOf } from "../../kubernetes/objects.ts";
import type { Ingress, Service } from "../../kubernetes/types.ts";
import { tagsOf } from "../../proxy/spec.ts";
import { hostnameOfIngress, intentOfIngress, portsOfIngress } from "../ingress-intent.ts";
import { ingressViolations } from "../ingress-validation.ts";
import { hostnameOf, intentOf } from "../service-intent.ts";
import { serviceViolations } from "../service-validation.ts";
import type { ClaimOwner } from "./claims.ts";

/** What sets apart the kinds that can ask for a Tailscale Service. They share one space of names. */
export const requesters = {
  Service: {
    finalizer: Finalizer.haService,
    hasCertificate: false,
    hostnameField: `with the '${Annotation.hostname}' annotation`,
    duplicateRule: "multiple HA Services for the same hostname on the same tailnet are not allowed",
    invalidEvent: undefined,
    describeProblems: (problems: string[]) => `invalid Service: ${problems.join(", ")}`,
  },
  Ingress: {
    finalizer: Finalizer.haIngress,
    hasCertificate: true,
    hostnameField: "in spec.tls[0].hosts[0]",
    duplicateRule: "multiple Ingresses for the same hostname in the same cluster are not allowed",
    invalidEvent: "InvalidIngressConfiguration",
    describeProblems: (problems: string[]) => problems.join("\n"),
  },
};

export type RequesterKind = keyof typeof requesters;

/** One object's request that an ingress ProxyGroup serve it as a Tailscale Service. */
export interface NameRequest extends ClaimOwner {
  kind: RequesterKind;
  group: string;
  hostname: string;
  /** The name of the Tailscale Service, `svc:` included. */
  name: string;
  tags: string[];
  /** This is absent for a Service, all of whose ports are forwarded. */
  ports?: string[];
  /** What is wrong with the object itself. */
  problems: string[];
}

function request(
  object: Service | Ingress,
  settings: OperatorSettings,
  own: Omit<NameRequest, "holder" | "name" | "tags">,
): NameRequest {
  return {
    ...own,
    holder: keyOf(object.metadata),
    name: `svc:${own.hostname}`,
    tags: tagsOf(object, settings),
  };
}

export function serviceNameRequest(service: Service, settings: OperatorSettings): NameRequest | undefined {
  const intent = intentOf(service, settings);
  if (intent.mode !== "haIngress" || isDeleting(service)) return undefined;
  return request(service, settings, {
    kind: "Service",
    group: intent.group,
    hostname: hostnameOf(service),
    problems: serviceViolations(service),
  });
}

export function ingressNameRequest(ingress: Ingress, settings: OperatorSettings): NameRequest | undefined {
  const intent = intentOfIngress(ingress, settings);
  if (intent.mode !== "haIngress" || isDeleting(ingress)) return undefined;
  return request(ingress, settings, {
    kind: "Ingress",
    group: intent.group,
    hostname: hostnameOfIngress(ingress),
    ports: portsOfIngress(ingress).map((port) => `tcp:${port}`),
    problems: ingressViolations(ingress, intent),
  });
}
