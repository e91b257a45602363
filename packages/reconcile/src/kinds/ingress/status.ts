import { ConditionType, IngressAnnotation } from "../../common/names.ts";
import { fails, mergeReports, type Report, type ReportedCondition } from "../../common/report.ts";
import { portsOfIngress } from "../../exposure/ingress-intent.ts";
import { servingClaimOf } from "../../exposure/tailscale-service/status.ts";
import type { TailscaleServiceView } from "../../exposure/tailscale-service/view.ts";
import { keyOf } from "../../kubernetes/objects.ts";
import type { Ingress } from "../../kubernetes/types.ts";
import type { ProxyState } from "../../proxy/state.ts";

const { https, proxyReady } = ConditionType;

/** Proxies older than this do not report their HTTPS name. */
const reportsHttpsSince = 109;

/** Whether the proxy has loaded its serve config, as far as it tells. */
export function hasReportedHttps(state: ProxyState | undefined): boolean {
  return state?.https !== undefined || (state?.capabilityVersion ?? 0) < reportsHttpsSince;
}

export function invalidIngress(violations: string[]): ReportedCondition {
  return fails(proxyReady, "ProxyInvalid", violations.join("\n"), "InvalidIngressConfiguration");
}

function addressReport(hostname: string | undefined, ports: number[] = []): Report {
  const ingress =
    hostname && ports.length ? [{ hostname, ports: ports.map((port) => ({ protocol: "TCP", port })) }] : [];
  return { status: { loadBalancer: { ingress } } };
}

/** After a change of class, the address may already be the new controller's. */
export function withoutOurAddress({ status }: Ingress): Report {
  const [first] = status?.loadBalancer?.ingress ?? [];
  return first?.hostname && first.ports?.length && !first.ip ? addressReport(undefined) : {};
}

const httpsIsOff = fails(
  https,
  "HTTPSNotEnabled",
  "HTTPS is not enabled on the tailnet; ingress may not work",
);

export function standaloneIngressReport(ingress: Ingress, state: ProxyState | undefined): Report {
  const name = (state?.capabilityVersion ?? 0) >= reportsHttpsSince ? state?.https : state?.fqdn;
  return mergeReports(
    name === false ? { conditions: [httpsIsOff] } : { clear: [https] },
    addressReport(name || undefined, portsOfIngress(ingress)),
  );
}

/** What the tailnet reaches now, whatever has become of the latest spec. */
export function haIngressReport(ingress: Ingress, view: TailscaleServiceView): Report {
  const serving = servingClaimOf("Ingress", keyOf(ingress.metadata), view);
  const domain = serving?.claim.domain;
  if (!serving || !domain || !serving.claim.addresses) return { clear: [https] };

  const isIssued = view.certificate(domain)?.isIssued;
  const ports = serving.count ? portsOfIngress(ingress).filter((port) => port !== 443 || isIssued) : [];
  const waiting = fails(
    https,
    "CertificatePending",
    `waiting for Pod ${view.settings.namespace}/${serving.claim.group}-0 to obtain a certificate for ${domain}; its log shows any refusal. To be reachable without one, set ${IngressAnnotation.httpEndpoint}: enabled`,
  );
  const problem = serving.replicas.some(({ state }) => state?.https === false) ? httpsIsOff : waiting;
  return mergeReports(
    isIssued ? { clear: [https] } : { conditions: [problem] },
    addressReport(domain, ports),
  );
}
