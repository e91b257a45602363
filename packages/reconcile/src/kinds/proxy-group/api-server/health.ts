// Follows the path from the tailnet to the Kubernetes API, through a kube-apiserver ProxyGroup.

import { compact, uniq } from "es-toolkit";
import { findCause, reportedFailure } from "../../../common/cause.ts";
import { ConditionType } from "../../../common/names.ts";
import { ownersOf } from "../../../common/tailscale-service.ts";
import type { ProxyGroup } from "../../../crds/proxy-group.ts";
import {
  type Certificate,
  certificateViewOf,
  noCertificateYet,
  sharedCertificateStep,
} from "../../../exposure/health/certificate.ts";
import { hostStep } from "../../../exposure/health/hosts.ts";
import {
  nameOfMachine,
  publicationFinding,
  tailscaleServiceIn,
} from "../../../exposure/health/tailscale-service.ts";
import { domainOf } from "../../../exposure/tailscale-service/claims.ts";
import { type Clock, latest } from "../../../health/evidence.ts";
import {
  degradedIfServing,
  down,
  type Finding,
  healthy,
  mostSevere,
  type Problem,
  passes,
  quoted,
  waitingForOperator,
} from "../../../health/finding.ts";
import type { GroupDiagnosis } from "../../../health/group.ts";
import { type Assessment, allPass, idleReplicaStep, step, warningsOn } from "../../../health/path.ts";
import { type ReplicaDiagnosis, summarizeReplicas } from "../../../health/proxy.ts";
import { provisioningFinding } from "../../../health/refusal.ts";
import { tailnetStep } from "../../../health/tailnet.ts";
import { isOutdated } from "../../../kubernetes/conditions.ts";
import { withRegistry } from "../../../kubernetes/image.ts";
import { isDeleting } from "../../../kubernetes/objects.ts";
import { proxyContainerOf } from "../../../proxy/container.ts";
import { apiServerName, apiServerPorts, defaultK8sProxyImage } from "../../../proxy/group/api-server.ts";
import { dnsSuffixOf, isAdvertising } from "../../../proxy/group/replicas.ts";
import { apiServerValid } from "./status.ts";

export interface ApiServerEvidence {
  diagnosis: GroupDiagnosis;
  /** This is absent if they are the operator's defaults and its settings cannot be read. */
  tags?: string[];
  operatorId?: string;
  certificateOf(domain: string): Certificate;
  /** When the group or its progress last changed. It is 0 if that was before the console started. */
  changedAt: number;
}

export interface ApiServerAssessment extends Omit<Assessment, "applied"> {
  /** The Tailscale Service that is reached now: after a rename, the old one for as long as only that is advertised. */
  name: string;
}

const nameOf = ({ config }: ReplicaDiagnosis): string | undefined => config?.apiServer?.serviceName;

/** The Tailscale Services that the replicas are told to serve. */
export function servedNamesOf({ proxy }: GroupDiagnosis): string[] {
  return uniq(compact(proxy?.replicas.map(nameOf) ?? []));
}

const withoutCertificate =
  "The tailnet needs HTTPS certificates enabled, under DNS in Tailscale's admin console.";

const unpinnedImage: Problem = {
  reason: "UnpinnedImage",
  message: `The replicas run ${defaultK8sProxyImage}, so each new Pod may get another version.`,
  fix: "Name a version in K8S_PROXY_IMAGE (the chart's apiServerProxyConfig.image) or in the group's ProxyClass. This restarts its replicas.",
};

/** The operator's report needs no reading of the tailnet, and also covers a name that is only claimed so far. */
function reportedTaken(group: ProxyGroup): Finding | undefined {
  const name = apiServerName(group);
  if (isOutdated(group, apiServerValid)) return undefined;
  if (findCause(group, "NameOfMachine")) return nameOfMachine({ kind: "ProxyGroup", name }, "a device");
  const taken = findCause(group, "NameTaken");
  if (!taken) return undefined;
  return down({
    reason: "NameTaken",
    message: `The group cannot have ${name}: ${quoted(taken.message)}`,
    fix: `Choose another name in spec.kubeAPIServer.hostname, or delete ${name} in Tailscale's admin console if nothing uses it.`,
    since: taken.lastTransitionTime,
  });
}

function nameFinding(evidence: ApiServerEvidence, clock: Clock): Finding | undefined {
  const { diagnosis, tags, changedAt } = evidence;
  const { group, tailnet } = diagnosis;
  const name = apiServerName(group);
  const found = tailscaleServiceIn(tailnet, name);
  // No other cluster has a group of this UID, so its entry tells our ID if nothing else does.
  const ownEntry = found && ownersOf(found)?.find(({ resource }) => resource?.uid === group.metadata.uid);
  const request = { kind: "ProxyGroup", object: group, ports: apiServerPorts } as const;
  // The cluster may have refused something, such as a Secret under the certificate's name.
  const failure = reportedFailure(group, ConditionType.haServicePublished, "ProxyGroupCreationFailed");
  const operatorId = evidence.operatorId ?? ownEntry?.operatorID;
  const wasPublished = diagnosis.proxy?.replicas.some((replica) => isAdvertising(replica, name)) ?? false;
  const finding =
    reportedTaken(group) ??
    provisioningFinding(name, failure, "Remove that cause.") ??
    publicationFinding({ ...request, name, tags, operatorId, tailnet, changedAt, wasPublished }, clock);
  if (passes(finding) === false || servedNamesOf(diagnosis).includes(name)) return finding;
  return waitingForOperator(clock, changedAt, `tell the replicas to serve ${name}`);
}

export function assessApiServer(given: ApiServerEvidence, clock: Clock): ApiServerAssessment {
  const { diagnosis, certificateOf } = given;
  const { group, tailnet, proxy, blocker } = diagnosis;
  const asked = apiServerName(group);
  const unusable = blocker?.reason === "TailnetUnusable" ? blocker : undefined;
  if (!proxy || isDeleting(group))
    return { name: asked, verdict: diagnosis.verdict, steps: [], serving: false };

  const { statefulSet, replicas } = proxy;
  const changedAt = latest(given.changedAt, group.metadata.creationTimestamp, proxy.changedAt);
  const served = servedNamesOf(diagnosis);
  const name =
    [asked, ...served].find((each) => replicas.some((replica) => isAdvertising(replica, each))) ?? asked;
  const suffix = dnsSuffixOf(replicas);
  const certificateFor = (name: string | undefined) => {
    if (!suffix || !name || !served.includes(name)) return undefined;
    const domain = domainOf({ name }, suffix);
    return certificateViewOf(domain, certificateOf(domain), clock.now);
  };

  const hosts = replicas.map((replica) => {
    const own = nameOf(replica);
    if (own && (certificateFor(own)?.state ?? "absent") !== "absent")
      return hostStep(replica, { statefulSet, name: own, changedAt, hosts: tailnet.hostsOf(own) }, clock);
    // The replica is not at fault if it has no name or certificate yet.
    return idleReplicaStep(replica, "advertising");
  });
  const carrying = summarizeReplicas(hosts.filter(({ idle }) => !idle).map(({ finding }) => finding));

  const certificate = certificateFor(asked) ?? certificateFor(name);
  const tls = certificate
    ? sharedCertificateStep({ view: certificate, proxy, changedAt, withoutCertificate }, clock)
    : noCertificateYet;
  const isTrusted = ["valid", "expiring"].includes(certificateFor(name)?.state ?? "");
  // The operator publishes once a replica runs.
  const ofName =
    diagnosis.replicas.serving === false ? undefined : nameFinding({ ...given, changedAt }, clock);
  const found = tailscaleServiceIn(tailnet, name);
  const exists = found !== undefined || (tailnet.services?.value ? false : null);
  const serving = allPass(exists, carrying.serving, isTrusted);

  const ofGroup = diagnosis.verdict.status === "Healthy" ? undefined : diagnosis.verdict;
  const [atName, atCertificate] = [ofName, tls.finding].map((finding) => degradedIfServing(finding, serving));
  const image = proxyContainerOf(statefulSet.spec.template.spec)?.image;
  return {
    name,
    verdict:
      mostSevere([ofGroup, atName, atCertificate, carrying.finding]) ??
      healthy(
        `${carrying.ready} of ${replicas.length} replicas serve the Kubernetes API as ${name}. Who may connect is up to the tailnet's grants.`,
      ),
    steps: [
      tailnetStep(tailnet, unusable),
      {
        ...step("tailscaleService", name, found?.addrs?.join(", ") ?? "Not published", atName),
        idle: !found,
      },
      ...hosts,
      { ...tls, finding: atCertificate },
    ],
    serving,
    dnsName: certificateFor(name)?.domain,
    addresses: (served.includes(name) && found?.addrs) || [],
    certificate,
    warnings: [
      ...warningsOn(hosts),
      ...proxy.warnings,
      ...(withRegistry(image ?? "") === defaultK8sProxyImage ? [unpinnedImage] : []),
    ],
  };
}
