import { kinds } from "@taildeck/reconcile/browser";
import { upperFirst, words } from "es-toolkit";

// In a reason, "tailnet" means the network and not the kind. The longest names go first, so that they match first.
const properNouns = [
  ...kinds.map(({ name }) => name).filter((name) => name !== "Tailnet"),
  ...["PriorityClass", "IngressClass", "StatefulSet", "Pod", "GitOps", "Tailscale"],
].sort((a, b) => b.length - a.length);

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
