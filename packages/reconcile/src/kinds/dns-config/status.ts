import {
  fails,
  forGeneration,
  type Report,
  type ReportedCondition,
  trueCondition,
  type Warning,
} from "../../common/report.ts";
import type { DnsConfig } from "../../crds/dns-config.ts";
import type { Service } from "../../kubernetes/types.ts";

export const nameserverReady = "NameserverReady";
/** This condition is present only while some DNS names are left out for want of room. */
export const dnsRecordsFit = "TailscaleDNSRecordsFit";

function reportOf(config: DnsConfig, condition: ReportedCondition): Report {
  return { conditions: [forGeneration(config, condition)] };
}

export function nameserverCreated(config: DnsConfig): Report {
  return reportOf(config, trueCondition(nameserverReady, "NameserverCreated"));
}

export function nameserverFailed(config: DnsConfig, cause: string): Report {
  const message = `Failed creating nameserver resources: ${cause}`;
  return reportOf(config, fails(nameserverReady, "NameserverCreationFailed", message));
}

export function surplusDnsConfig(config: DnsConfig): ReportedCondition {
  const message = "Multiple DNSConfig resources found in cluster. Please ensure no more than one is present.";
  return forGeneration(config, fails(nameserverReady, "MultipleDNSConfigsPresent", message));
}

export function recordsReport(leftOut: string[]): Report {
  if (leftOut.length === 0) return { clear: [dnsRecordsFit] };
  const names = [...leftOut.slice(0, 5), ...(leftOut.length > 5 ? [`${leftOut.length - 5} more`] : [])];
  const message = `the nameserver's ConfigMap is full, so these names do not resolve: ${names.join(", ")}`;
  return { conditions: [fails(dnsRecordsFit, "DNSRecordsFull", message)] };
}

export function addressWarning({ spec }: DnsConfig, service: Service): Warning | undefined {
  const wanted = spec.nameserver.service?.clusterIP;
  const { namespace, name } = service.metadata;
  if (!wanted || wanted === service.spec.clusterIP) return undefined;
  return {
    reason: "ClusterIPNotApplied",
    message: `spec.nameserver.service.clusterIP is ${wanted}, but the nameserver keeps ${service.spec.clusterIP}, to which the cluster's DNS may forward. To move it, run \`kubectl -n ${namespace} delete service ${name}\`.`,
  };
}
