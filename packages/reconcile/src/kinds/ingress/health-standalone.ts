import { compact } from "es-toolkit";
import { ConditionType } from "../../common/names.ts";
import { podsOf } from "../../exposure/health/backends.ts";
import {
  type Certificate,
  certificateViewOf,
  type Issuance,
  noCertificateYet,
  ownCertificateStep,
} from "../../exposure/health/certificate.ts";
import { deviceNameWarning } from "../../exposure/health/warnings.ts";
import { hostnameOfIngress, tlsHostOf } from "../../exposure/ingress-intent.ts";
import { ingressViolations } from "../../exposure/ingress-validation.ts";
import { deviceTagsFinding } from "../../health/device-tags.ts";
import { type Clock, latest, type TailnetEvidence } from "../../health/evidence.ts";
import {
  type Finding,
  gravest,
  healthy,
  invalidSpec,
  passes,
  unapplied,
  waiting,
  waitingForOperator,
} from "../../health/finding.ts";
import { logCommand } from "../../health/logs.ts";
import { type Assessment, allPass, soleReplicaStep, step } from "../../health/path.ts";
import { type ProxyDiagnosis, provisioningFinding, summarizeProxy } from "../../health/proxy.ts";
import { type ClassEvidence, classFinding } from "../../health/proxy-class.ts";
import { tailnetStep } from "../../health/tailnet.ts";
import type { SiteContent } from "../../proxy/formats/serve-config.ts";
import { asHostname } from "../../proxy/standalone/proxy.ts";
import { type IngressEvidence, ingressClassFault } from "./health.ts";
import { followPaths, type Paths } from "./health-paths.ts";
import { unsupportedSettings } from "./health-warnings.ts";
import { hasReportedHttps } from "./status.ts";

export interface StandaloneIngressEvidence extends IngressEvidence {
  proxy?: ProxyDiagnosis;
  /** These three are from the proxy's Secret. */
  site?: SiteContent;
  certificate: Certificate;
  issuance?: Issuance;
  class: ClassEvidence;
  tailnet: TailnetEvidence;
}

function reportedFailure({ conditions }: IngressEvidence): Finding | undefined {
  return provisioningFinding(
    conditions.find(({ type, reason }) => type === ConditionType.proxyReady && reason === "ProxyFailed"),
  );
}

function remainingTask({ ingress, proxy }: StandaloneIngressEvidence, paths: Paths): string | undefined {
  if (!proxy) return "create the proxy";
  const [hostname, wanted] = [proxy.replicas[0]?.config?.hostname, asHostname(hostnameOfIngress(ingress))];
  if (hostname !== undefined && hostname !== wanted) return `rename the proxy to ${wanted}`;
  return paths.isCurrent ? undefined : "give the proxy the Ingress's paths";
}

function unloadedFinding(
  { statefulSet, replicas: [replica], changedAt }: ProxyDiagnosis,
  clock: Clock,
): Finding | undefined {
  if (!replica || passes(replica.finding) === false || hasReportedHttps(replica.state)) return undefined;
  const reason = "RouteNotApplied";
  return waiting(
    clock,
    changedAt,
    { reason, message: `Pod ${replica.name} is yet to load its serve config.` },
    {
      reason,
      message: `Pod ${replica.name} has logged in, but has not loaded its serve config.`,
      fix: `Read ${logCommand(statefulSet, replica.name)}.`,
    },
  );
}

export function assessStandaloneIngress(evidence: StandaloneIngressEvidence, clock: Clock): Assessment {
  const { ingress, proxy, site, issuance = "neverAsked" } = evidence;
  const changedAt = latest(evidence.changedAt, ingress.metadata.creationTimestamp);
  const paths = followPaths(ingress, tlsHostOf(ingress), site, {
    clock,
    network: evidence.network,
    proxies: podsOf(proxy),
  });
  const { fqdn, addresses = [] } = proxy?.replicas[0]?.state ?? {};
  const certificate = fqdn ? certificateViewOf(fqdn, evidence.certificate, clock.now) : undefined;
  const tls =
    certificate && proxy
      ? ownCertificateStep(certificate, proxy, { issuance, changedAt }, clock)
      : noCertificateYet;

  const replicas = summarizeProxy(proxy);
  const unloaded = proxy && unloadedFinding(proxy, clock);
  const serving = allPass(
    site !== undefined,
    replicas.serving,
    !unloaded,
    passes(tls.finding),
    paths.serving,
  );

  const refusal = unapplied(
    invalidSpec("Ingress", ingressViolations(ingress, { mode: "standalone" })) ?? paths.refusal,
    serving,
  );
  const task = remainingTask(evidence, paths);
  const ofProxy = refusal
    ? undefined
    : unapplied(
        classFinding(evidence.class) ??
          reportedFailure(evidence) ??
          (task ? waitingForOperator(clock, changedAt, task) : undefined),
        serving,
      );
  const ofTags = deviceTagsFinding({ status: { conditions: evidence.conditions } });
  const ofReplica = gravest([ofProxy, replicas.finding, unloaded, ofTags]);

  return {
    verdict:
      gravest([refusal, ofReplica, tls.finding, paths.finding, paths.dropped]) ??
      healthy(
        `The proxy is online and serves https://${fqdn}.${tls.idle ? " It obtains its certificate at the first request." : ""} Who may connect is up to the tailnet's policy.`,
      ),
    steps: [
      tailnetStep(evidence.tailnet),
      soleReplicaStep(proxy, ofReplica),
      tls,
      step("ingress", ingress.metadata.name, paths.summary, refusal ?? paths.dropped),
      ...paths.backends,
    ],
    serving,
    applied: !refusal && !ofProxy && !ofTags && !paths.dropped,
    replicas: { ready: replicas.ready, desired: replicas.desired },
    dnsName: fqdn,
    addresses,
    certificate,
    warnings: compact([
      ...unsupportedSettings(ingress, fqdn),
      deviceNameWarning(proxy, evidence.tailnet),
      ...(tls.warnings ?? []),
      ...paths.warnings,
      ingressClassFault(evidence),
      ...(proxy?.warnings ?? []),
    ]),
  };
}
