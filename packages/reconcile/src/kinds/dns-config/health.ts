import { upperFirst } from "es-toolkit";
import type { DnsConfig } from "../../crds/dns-config.ts";
import { type Clock, latest } from "../../health/evidence.ts";
import {
  atWorstDegraded,
  degraded,
  degradedIfServing,
  down,
  type Finding,
  healthy,
  mostSevere,
  plural,
  quoted,
  waiting,
  waitingForOperator,
} from "../../health/finding.ts";
import { podFault } from "../../health/pod.ts";
import type { Reason } from "../../health/reasons.ts";
import { conditionOf } from "../../kubernetes/conditions.ts";
import { isDeleting, isPodReady } from "../../kubernetes/objects.ts";
import type { Pod, Service } from "../../kubernetes/types.ts";
import { nameserverName, nameserverReplicas } from "./nameserver.ts";
import { addressWarning, dnsRecordsFit, nameserverReady } from "./status.ts";

export interface DnsEvidence {
  config: DnsConfig;
  /** The name of the DNSConfig that the nameserver follows. */
  active?: string;
  /** The operator's namespace. */
  namespace: string;
  service?: Service;
  pods: Pod[];
  /** When the spec, the Service or the number of ready Pods last changed. It is 0 if that was before the console started. */
  changedAt: number;
}

/** The nameserver has no ProxyClass, so these faults need a fix of their own. */
const fixes: Partial<Record<Reason, string>> = {
  ImagePullFailed: "Correct spec.nameserver.image, and check that the node can reach the registry.",
  PodUnschedulable: "Add capacity, or loosen nodeSelector, affinity or tolerations in spec.nameserver.pod.",
};

function podsFinding(
  { config, namespace, pods }: DnsEvidence,
  startedAt: number,
  clock: Clock,
): Finding | undefined {
  const [ready, desired] = [pods.filter(isPodReady).length, nameserverReplicas(config)];
  if (desired === 0)
    return down({
      reason: "ScaledToZero",
      message: "The nameserver is scaled to 0 replicas.",
      fix: "Raise spec.nameserver.replicas.",
    });
  if (ready >= desired) return undefined;

  const fix = `Read the Events in \`kubectl -n ${namespace} describe pods,replicasets -l app=${nameserverName}\`, and the log in \`kubectl -n ${namespace} logs deployment/${nameserverName}\`.`;
  const message = `${ready} of ${plural(desired, "nameserver Pod")} ready.`;
  const fault = mostSevere(
    pods.filter((pod) => !isDeleting(pod) && !isPodReady(pod)).map((pod) => podFault(pod)),
  );
  const finding = fault
    ? { ...fault, fix: fixes[fault.reason] ?? fix }
    : waiting(clock, startedAt, {
        reason: "ReplicaStarting",
        message,
        stuck: { reason: "ReplicaNotReady" },
        fix,
      });
  return ready > 0 ? atWorstDegraded(finding) : finding;
}

/** Says why the latest spec has not been applied, if it has not. */
function specFinding({ config, service }: DnsEvidence, startedAt: number, clock: Clock): Finding | undefined {
  const ready = conditionOf(config, nameserverReady);
  const isCurrent = ready?.observedGeneration === config.metadata.generation;
  if (isCurrent && ready?.reason === "NameserverCreationFailed") {
    return down({
      reason: "ProvisioningFailed",
      message: quoted(ready.message),
      fix: "Correct what the message names in the DNSConfig.",
      since: ready.lastTransitionTime,
    });
  }
  if (!isCurrent || !service) return waitingForOperator(clock, startedAt, "set up the nameserver");
  const warning = addressWarning(config, service);
  if (!warning) return undefined;
  return degraded({
    reason: "NameserverAddressDiffers",
    message: warning.message,
    fix: "Then forward ts.net to the new address. To stay, set the field to the present one.",
  });
}

function recordsFinding(config: DnsConfig): Finding | undefined {
  const full = conditionOf(config, dnsRecordsFit);
  if (!full) return undefined;
  return degraded({
    reason: "LimitReached",
    message: quoted(upperFirst(full.message)),
    fix: "Delete egress Services or Ingresses that are no longer needed, or reach these by their Services' own names.",
    since: full.lastTransitionTime,
  });
}

export function diagnoseDnsConfig(evidence: DnsEvidence, clock: Clock): Finding {
  const { config, active, service, pods, changedAt } = evidence;
  const { name, creationTimestamp, deletionTimestamp } = config.metadata;
  if (deletionTimestamp)
    return waitingForOperator(clock, latest(deletionTimestamp), "release the deleted DNSConfig");
  if (active !== name) {
    return degraded({
      reason: "DuplicateDNSConfig",
      message: `A cluster has one nameserver, and it follows the DNSConfig "${active}".`,
      fix: `Remove this one with \`kubectl delete dnsconfig ${name}\`.`,
    });
  }
  const startedAt = latest(changedAt, creationTimestamp);
  const ready = pods.filter(isPodReady).length;
  return (
    mostSevere([
      degradedIfServing(specFinding(evidence, startedAt, clock), service !== undefined && ready > 0),
      podsFinding(evidence, startedAt, clock),
      recordsFinding(config),
    ]) ?? healthy(`${plural(ready, "nameserver Pod")} ready at ${service?.spec.clusterIP}.`)
  );
}
