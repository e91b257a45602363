import { upperFirst, words } from "es-toolkit";

const properNouns = [
  "ProxyGroup",
  "ProxyClass",
  "PriorityClass",
  "IngressClass",
  "Ingress",
  "Connector",
  "Recorder",
  "PeerRelay",
  "StatefulSet",
  "DNSConfig",
  "GitOps",
  "Tailscale",
  "Service",
  "Pod",
];

/** Spells out a machine-readable reason: "ProxyGroupMissing" reads "ProxyGroup missing". */
export function describeReason(reason: string): string {
  const parts = reason.replace("Yaml", "YAML").split(new RegExp(`(${properNouns.join("|")})(?![a-z])`));
  const spelled = parts.flatMap((part) =>
    properNouns.includes(part)
      ? part
      : words(part).map((word) => (/[a-z]/.test(word) ? word.toLowerCase() : word)),
  );
  return upperFirst(spelled.join(" "));
}
