import { Annotation, IngressAnnotation, Label } from "../common/names.ts";
import type { Warning } from "../common/report.ts";
import { annotationOf, labelOf } from "../kubernetes/objects.ts";
import type { Ingress, IngressClass } from "../kubernetes/types.ts";
import { hostnameOfIngress, type IngressIntent, tlsHostOf } from "./ingress-intent.ts";
import { hostnameProblem, tagViolations } from "./service-validation.ts";
import { unknownAnnotationWarnings } from "./service-warnings.ts";

const controllerName = "tailscale.com/ts-ingress";
/** A standalone proxy's Secret holds each path up to six times. */
const maxRulesBytes = { onGroup: 32 * 1024, alone: 128 * 1024 };
const knownAnnotations = [
  ...Object.values(IngressAnnotation),
  Annotation.tags,
  Annotation.proxyClass,
  Annotation.proxyGroup,
];

export function ingressViolations(ingress: Ingress, { mode }: IngressIntent): string[] {
  const violations: string[] = [];
  const tags = tagViolations(ingress);
  if (tags.length) violations.push(`Ingress contains invalid tags: ${tags.join(",")}`);

  const { tls = [] } = ingress.spec;
  if (mode === "haIngress" && (tls.length > 1 || (tls[0]?.hosts?.length ?? 0) > 1)) {
    violations.push(
      `Ingress contains invalid TLS block ${JSON.stringify(tls)}: only a single TLS entry with a single host is allowed`,
    );
  }
  const rulesBytes = Buffer.byteLength(JSON.stringify(ingress.spec.rules ?? []));
  const [limit, where] =
    mode === "haIngress" ? [maxRulesBytes.onGroup, " on a ProxyGroup"] : [maxRulesBytes.alone, ""];
  if (rulesBytes > limit)
    violations.push(
      `spec.rules takes ${rulesBytes} bytes, and the limit${where} is ${limit}; use fewer, broader paths`,
    );
  const hostname = hostnameOfIngress(ingress);
  // A device's default name is made to fit; a Tailscale Service's must be the same in every cluster.
  const why = (mode === "haIngress" || tlsHostOf(ingress) !== undefined) && hostnameProblem(hostname);
  if (why)
    violations.push(
      `invalid hostname ${JSON.stringify(hostname)}: ${why}. Ensure that the hostname is a valid DNS label`,
    );
  return violations;
}

export function ingressClassProblem(
  name: string,
  ingressClass: IngressClass | undefined,
): string | undefined {
  if (!ingressClass)
    return `IngressClass "${name}" does not exist; create it with the controller ${controllerName}`;
  if (ingressClass.spec?.controller !== controllerName)
    return `IngressClass "${name}" has the controller ${ingressClass.spec?.controller}, not ${controllerName}`;
  const isDefault = annotationOf(ingressClass, "ingressclass.kubernetes.io/is-default-class") === "true";
  return isDefault
    ? `IngressClass "${name}" must not be the cluster's default; remove its annotation ingressclass.kubernetes.io/is-default-class`
    : undefined;
}

/** Warns of an on/off annotation whose value leaves it off. One of them takes "enabled", and the others "true". */
function switchWarnings(ingress: Ingress, ignored: string[]): Warning[] {
  return Object.values(IngressAnnotation).flatMap((key) => {
    const on = key === IngressAnnotation.httpEndpoint ? "enabled" : "true";
    const value = annotationOf(ingress, key);
    if (!value || ignored.includes(key) || [on, "false", "disabled"].includes(value)) return [];
    return {
      reason: "IgnoredAnnotation",
      message: `${key} has no effect with this value`,
      fix: `set it to "${on}"`,
    };
  });
}

/** Settings on a managed Ingress that do not do what they seem to. */
export function ingressWarnings(ingress: Ingress, { mode }: IngressIntent): Warning[] {
  const { funnel, forwardClusterTraffic, httpEndpoint } = IngressAnnotation;
  const [ignored, where] =
    mode === "haIngress"
      ? [[funnel, forwardClusterTraffic, Label.proxyClass], "uses a ProxyGroup"]
      : [[httpEndpoint], "has a proxy of its own"];
  return [
    ...unknownAnnotationWarnings(ingress, "an Ingress", knownAnnotations),
    ...switchWarnings(ingress, ignored),
    ...ignored
      .filter((key) => annotationOf(ingress, key) || labelOf(ingress, key))
      .map((key) => ({
        reason: "IgnoredAnnotation",
        message: `${key} has no effect on an Ingress that ${where}`,
      })),
  ];
}
