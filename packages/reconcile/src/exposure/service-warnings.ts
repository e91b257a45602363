import { Annotation, Label } from "../common/names.ts";
import type { Warning } from "../common/report.ts";
import { excerpt } from "../health/finding.ts";
import { annotationOf, labelOf } from "../kubernetes/objects.ts";
import type { KubeObject, Service } from "../kubernetes/types.ts";
import { egressTargetOf, type ServiceIntent } from "./service-intent.ts";

const squash = (key: string): string => key.toLowerCase().replaceAll(/[-_]/g, "");

function deprecatedIpWarning(service: Service, intent: ServiceIntent): Warning {
  const { deprecatedTailnetIp, tailnetIp, tailnetFqdn } = Annotation;
  let fix = `rename it to ${tailnetIp}`;
  if (annotationOf(service, tailnetIp)) fix = `${tailnetIp} is set and wins, so remove it`;
  else if (intent.mode === "haEgress") fix = "a ProxyGroup does not read it, so remove it";
  else if (annotationOf(service, tailnetFqdn)) fix = `it wins over ${tailnetFqdn}, so remove one of the two`;
  return { reason: "DeprecatedAnnotation", message: `annotation ${deprecatedTailnetIp} is deprecated`, fix };
}

export function unknownAnnotationWarnings(
  { metadata }: KubeObject,
  kind: string,
  known: string[],
): Warning[] {
  return Object.keys(metadata.annotations ?? {})
    .filter((key) => key.startsWith("tailscale.com/") && !known.includes(key))
    .map((key) => {
      const meant = known.find((each) => squash(each) === squash(key));
      const fix = meant ? `did you mean ${meant}?` : "correct or remove it";
      return { reason: "UnknownAnnotation", message: `annotation ${key} has no effect on ${kind}`, fix };
    });
}

/** Settings on a managed Service that do not do what they seem to. */
export function serviceWarnings(service: Service, intent: ServiceIntent): Warning[] {
  const warnings: Warning[] = [];
  const ignored = (message: string, fix: string) =>
    warnings.push({ reason: "IgnoredAnnotation", message, fix });

  if (annotationOf(service, Annotation.deprecatedTailnetIp))
    warnings.push(deprecatedIpWarning(service, intent));
  warnings.push(...unknownAnnotationWarnings(service, "a Service", Object.values(Annotation)));

  const isIngress =
    intent.mode === "haIngress" || (intent.mode === "standalone" && intent.direction === "ingress");
  if (isIngress && egressTargetOf(service)) {
    ignored(
      "the Service is exposed to the tailnet, so its tailnet target annotation has no effect",
      "use a separate Service for egress",
    );
  }
  if (
    "group" in intent &&
    (labelOf(service, Label.proxyClass) || annotationOf(service, Annotation.proxyClass))
  ) {
    ignored(
      `${Annotation.proxyClass} has no effect on a Service that uses a ProxyGroup`,
      `set spec.proxyClass on ProxyGroup "${excerpt(intent.group)}"`,
    );
  }
  if (intent.mode === "haEgress") {
    for (const key of [Annotation.hostname, Annotation.tags].filter((each) => annotationOf(service, each)))
      ignored(
        `${key} has no effect on egress through a ProxyGroup, which connects as the group's own devices`,
        "remove it",
      );
  }
  return warnings;
}
