import type { Ingress } from "../kubernetes/types.ts";

/** The name that the official operator gives an Ingress on the tailnet. */
export function ingressHostnameOf({ metadata, spec }: Ingress): string {
  return spec.tls?.[0]?.hosts?.[0]?.split(".")[0] ?? `${metadata.namespace}-${metadata.name}-ingress`;
}
