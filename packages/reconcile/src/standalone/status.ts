import type { Service } from "../kubernetes/types.ts";
import { ConditionType } from "../names.ts";
import type { ClassChoice } from "../proxy/class-selection.ts";
import { isRunning, type Replica } from "../proxy-group/replicas.ts";
import { fails, holds, mergeReports, pending, type Report, type ReportedCondition } from "../report.ts";
import { isIpv6, isTailscaleLoadBalancer } from "../service/intent.ts";
import { loadBalancerReport } from "../service/load-balancer.ts";
import type { OperatorSettings } from "../settings.ts";

const { proxyReady, proxyRunning, deviceTags } = ConditionType;

export const standaloneConditions = [proxyReady, proxyRunning, deviceTags];

export function invalidService(violations: string[]): ReportedCondition {
  return fails(
    proxyReady,
    "ProxyInvalid",
    `unable to provision proxy resources: invalid Service: ${violations.join(", ")}`,
    "INVALIDSERVICE",
  );
}

export function proxyFailed(message: string): ReportedCondition {
  return fails(proxyReady, "ProxyFailed", message);
}

/** Nothing for a class that is about to be checked, or each edit of a class would flap all its users. */
export function classNotReady({
  state,
  name,
}: Exclude<ClassChoice, { state: "ready" }>): ReportedCondition[] {
  if (state === "unchecked") return [];
  if (state === "missing")
    return [
      proxyFailed(
        `error verifying ProxyClass for Service: error getting ProxyClass ${name}: ProxyClass.tailscale.com "${name}" not found`,
      ),
    ];
  return [
    fails(
      proxyReady,
      "ProxyPending",
      `ProxyClass ${name} specified for the Service, but is not (yet) Ready, waiting..`,
    ),
  ];
}

type Proxy = Pick<Replica, "pod" | "state"> & { podName: string };

/** What the proxy is doing, whatever has become of the latest spec. */
export function servingReport(service: Service, proxy: Proxy, settings: OperatorSettings): Report {
  const { fqdn, addresses = [] } = proxy.state ?? {};
  const sameFamily = addresses.filter((ip) => isIpv6(ip) === isIpv6(service.spec.clusterIP ?? ""));
  const pod = `Pod ${settings.namespace}/${proxy.podName}`;
  const running = isRunning(proxy)
    ? holds(proxyRunning, "ProxyRunning", `${pod} is on the tailnet as ${fqdn}`)
    : pending(proxyRunning, "ProxyNotRunning", `waiting for ${pod} to start and log in`);
  return mergeReports(
    { conditions: [running] },
    loadBalancerReport(
      service,
      fqdn ? [{ hostname: fqdn }, ...sameFamily.map((ip) => ({ ip }))] : [],
      settings,
    ),
  );
}

export function provisioned(
  service: Service,
  { state }: Proxy,
  settings: OperatorSettings,
): ReportedCondition {
  return isTailscaleLoadBalancer(service, settings) && !state?.fqdn
    ? pending(
        proxyReady,
        "ProxyPending",
        "no Tailscale hostname known yet, waiting for proxy pod to finish auth",
      )
    : holds(proxyReady, "ProxyCreated");
}
