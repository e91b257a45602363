import { Annotation, IngressAnnotation } from "../common/names.ts";
import type { OperatorSettings } from "../common/settings.ts";
import { annotationOf } from "../kubernetes/objects.ts";
import type { Ingress } from "../kubernetes/types.ts";

export type IngressIntent =
  { mode: "unmanaged" } | { mode: "standalone" } | { mode: "haIngress"; group: string };

/** What an Ingress asks for, valid or not. A default class and the legacy class annotation do not count. */
export function intentOfIngress(
  ingress: Ingress,
  settings: Pick<OperatorSettings, "ingressClassName">,
): IngressIntent {
  if (ingress.spec.ingressClassName !== settings.ingressClassName) return { mode: "unmanaged" };
  const group = annotationOf(ingress, Annotation.proxyGroup);
  return group ? { mode: "haIngress", group } : { mode: "standalone" };
}

export function tlsHostOf({ spec }: Ingress): string | undefined {
  return spec.tls?.[0]?.hosts?.[0];
}

export function hostnameOfIngress(ingress: Ingress): string {
  return (
    tlsHostOf(ingress)?.split(".")[0] ?? `${ingress.metadata.namespace}-${ingress.metadata.name}-ingress`
  );
}

export function isSwitchedOn(ingress: Ingress, annotation: string): boolean {
  return annotationOf(ingress, annotation) === "true";
}

/** What port 80 does, if it is open. Only an Ingress on a group can serve plain HTTP. */
export function plainHttpOf(ingress: Ingress): "serve" | "redirect" | undefined {
  if (
    annotationOf(ingress, Annotation.proxyGroup) &&
    annotationOf(ingress, IngressAnnotation.httpEndpoint) === "enabled"
  )
    return "serve";
  return isSwitchedOn(ingress, IngressAnnotation.httpRedirect) ? "redirect" : undefined;
}

export function portsOfIngress(ingress: Ingress): number[] {
  return plainHttpOf(ingress) ? [443, 80] : [443];
}
