import { fails, type Report, trueCondition, type Warning } from "../../common/report.ts";
import type { DnsConfig } from "../../crds/dns-config.ts";
import type { Service } from "../../kubernetes/types.ts";

export const nameserverReady = "NameserverReady";
/** This condition is present only while some DNS names are left out for want of room. */
export const dnsRecordsFit = "TailscaleDNSRecordsFit";

export const nameserverCreated = trueCondition(nameserverReady, "NameserverCreated");

export const nameserverFailed = (cause: string) =>
  fails(nameserverReady, "NameserverCreationFailed", `Failed creating nameserver resources: ${cause}`);

export const surplusDnsConfig = fails(
  nameserverReady,
  "MultipleDNSConfigsPresent",
  "Multiple DNSConfig resources found in cluster. Please ensure no more than one is present.",
);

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
