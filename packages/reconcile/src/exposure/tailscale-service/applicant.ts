import type { OperatorSettings } from "../../common/settings.ts";
import { isDeleting, keyOf } from "../../kubernetes/objects.ts";
import type { Ingress, Service } from "../../kubernetes/types.ts";
import { hostnameOfIngress, intentOfIngress, portsOfIngress } from "../ingress-intent.ts";
import { ingressViolations } from "../ingress-validation.ts";
import { hostnameOf, intentOf, tagsOf } from "../service-intent.ts";
import { serviceViolations } from "../service-validation.ts";
import type { Holder } from "./claims.ts";

/** A Service or Ingress that asks an ingress ProxyGroup for a Tailscale Service. The two kinds share one space of names. */
export interface Applicant extends Holder {
  kind: "Service" | "Ingress";
  group: string;
  hostname: string;
  /** The Tailscale Service's. */
  name: string;
  tags: string[];
  /** Absent for a Service, all of whose ports are forwarded. */
  ports?: string[];
  /** What is wrong with the object itself. */
  problems: string[];
}

function applicant(
  object: Service | Ingress,
  settings: OperatorSettings,
  own: Omit<Applicant, "holder" | "name" | "tags">,
): Applicant {
  return {
    ...own,
    holder: keyOf(object.metadata),
    name: `svc:${own.hostname}`,
    tags: tagsOf(object, settings),
  };
}

export function serviceApplicant(service: Service, settings: OperatorSettings): Applicant | undefined {
  const intent = intentOf(service, settings);
  if (intent.mode !== "haIngress" || isDeleting(service)) return undefined;
  const violations = serviceViolations(service);
  const problems = violations.length ? [`invalid Service: ${violations.join(", ")}`] : [];
  return applicant(service, settings, {
    kind: "Service",
    group: intent.group,
    hostname: hostnameOf(service),
    problems,
  });
}

export function ingressApplicant(ingress: Ingress, settings: OperatorSettings): Applicant | undefined {
  const intent = intentOfIngress(ingress, settings);
  if (intent.mode !== "haIngress" || isDeleting(ingress)) return undefined;
  return applicant(ingress, settings, {
    kind: "Ingress",
    group: intent.group,
    hostname: hostnameOfIngress(ingress),
    ports: portsOfIngress(ingress).map((port) => `tcp:${port}`),
    problems: ingressViolations(ingress, intent),
  });
}
