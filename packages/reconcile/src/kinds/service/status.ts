import { awaitingReplica, describeMissingGroup } from "../../cluster/on-group.ts";
import { ConditionType } from "../../common/names.ts";
import { fails, pending, type Report, type ReportedCondition } from "../../common/report.ts";
import type { OperatorSettings } from "../../common/settings.ts";
import * as egress from "../../exposure/egress/status.ts";
import { loadBalancerReport } from "../../exposure/load-balancer.ts";
import { isTailscaleLoadBalancer } from "../../exposure/service-intent.ts";
import { isIpv6 } from "../../kubernetes/addresses.ts";
import type { Service } from "../../kubernetes/types.ts";
import type { Blocked } from "../../proxy/plan.ts";
import { proxyCreated } from "../../proxy/standalone/status.ts";
import type { ProxyState } from "../../proxy/state.ts";
import type { EgressGroupPlan } from "./plan.ts";

export function invalidService(violations: string[]): ReportedCondition {
  const message = `unable to provision proxy resources: invalid Service: ${violations.join(", ")}`;
  return fails(ConditionType.proxyReady, "ProxyInvalid", message, "INVALIDSERVICE");
}

export function provisioned(
  service: Service,
  state: ProxyState | undefined,
  settings: OperatorSettings,
): ReportedCondition {
  return isTailscaleLoadBalancer(service, settings) && !state?.fqdn
    ? pending(
        ConditionType.proxyReady,
        "ProxyPending",
        "no Tailscale hostname known yet, waiting for proxy pod to finish auth",
      )
    : proxyCreated;
}

/** The name and addresses of a standalone proxy's device. */
export function deviceAddressReport(
  service: Service,
  state: ProxyState | undefined,
  settings: OperatorSettings,
): Report {
  const sameFamily =
    state?.addresses.filter((ip) => isIpv6(ip) === isIpv6(service.spec.clusterIP ?? "")) ?? [];
  return loadBalancerReport(
    service,
    state?.fqdn ? [{ hostname: state.fqdn }, ...sameFamily.map((ip) => ({ ip }))] : [],
    settings,
  );
}

export function egressGroupBlocked(service: Service, blocker: Extract<EgressGroupPlan, Blocked>): Report {
  const { egressValid, egressConfigured } = ConditionType;
  switch (blocker.reason) {
    case "InvalidSpec": {
      const message = `invalid egress Service: ${blocker.violations.join(", ")}`;
      const invalid = fails(egressValid, "EgressSvcInvalid", message, "INVALIDSERVICE");
      return { conditions: [invalid], clear: [egressConfigured] };
    }
    case "GroupNotFound": {
      const message = describeMissingGroup(blocker.group, "egress");
      const missing = fails(egressValid, "ProxyGroupNotReady", message, "ProxyGroupNotFound");
      return { conditions: [{ ...missing, status: "Unknown" }], clear: [egressConfigured] };
    }
    case "GroupUnavailable":
      return {
        conditions: [
          egress.valid,
          egress.notConfiguredYet(service, blocker.group, awaitingReplica(blocker.group)),
        ],
      };
  }
}
