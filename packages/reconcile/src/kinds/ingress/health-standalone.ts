import { compact } from "es-toolkit";
import {
  type Certificate,
  certificateViewOf,
  type Issuance,
  noCertificateYet,
  ownCertificateStep,
} from "../../exposure/health/certificate.ts";
import { assessOwnProxy } from "../../exposure/health/standalone.ts";
import { deviceNameWarning } from "../../exposure/health/warnings.ts";
import { hostnameOfIngress, tlsHostOf } from "../../exposure/ingress-intent.ts";
import type { Planned } from "../../health/blocker.ts";
import { type Clock, latest, type TailnetEvidence } from "../../health/evidence.ts";
import { type Finding, healthy, mostSevere, passes, waiting } from "../../health/finding.ts";
import { type Assessment, allPass, step } from "../../health/path.ts";
import { logCommand } from "../../health/pod.ts";
import { type ProxyDiagnosis, podsOf } from "../../health/proxy.ts";
import { tailnetStep } from "../../health/tailnet.ts";
import type { SiteContent } from "../../proxy/formats/serve-config.ts";
import { asHostname } from "../../proxy/standalone/proxy.ts";
import { type IngressEvidence, ingressClassFault } from "./health.ts";
import { followPaths } from "./health-paths.ts";
import { unsupportedSettings } from "./health-warnings.ts";
import type { StandaloneIngressPlan } from "./plan.ts";
import { hasReportedHttps } from "./status.ts";

export interface StandaloneIngressEvidence extends IngressEvidence, Planned<StandaloneIngressPlan> {
  proxy?: ProxyDiagnosis;
  /** These three are from the proxy's Secret. */
  site?: SiteContent;
  certificate: Certificate;
  issuance?: Issuance;
  tailnet: TailnetEvidence;
}

function unloadedFinding(
  { statefulSet, replicas: [replica], changedAt }: ProxyDiagnosis,
  clock: Clock,
): Finding | undefined {
  if (!replica || passes(replica.finding) === false || hasReportedHttps(replica.state)) return undefined;
  return waiting(clock, changedAt, {
    reason: "RouteNotApplied",
    message: `Pod ${replica.name} is yet to load its serve config.`,
    stuck: { message: `Pod ${replica.name} has logged in, but has not loaded its serve config.` },
    fix: `Read ${logCommand(statefulSet, replica.name)}.`,
  });
}

export function assessStandaloneIngress(evidence: StandaloneIngressEvidence, clock: Clock): Assessment {
  const { ingress, network, plan, proxy, site, issuance = "neverAsked" } = evidence;
  const changedAt = latest(evidence.changedAt, ingress.metadata.creationTimestamp);
  const paths = followPaths(ingress, tlsHostOf(ingress), site, { clock, network, proxies: podsOf(proxy) });
  const fqdn = proxy?.replicas[0]?.state?.fqdn;
  const certificate = fqdn ? certificateViewOf(fqdn, evidence.certificate, clock.now) : undefined;
  const tls =
    certificate && proxy
      ? ownCertificateStep({ view: certificate, proxy, issuance, changedAt }, clock)
      : noCertificateYet;

  const unloaded = proxy && unloadedFinding(proxy, clock);
  const own = {
    kind: "Ingress",
    object: { status: { conditions: evidence.conditions } },
    // `paths.refusal` explains the lack of a backend.
    plan: plan.action === "blocked" && plan.reason === "NoBackends" ? undefined : plan,
    hostname: asHostname(hostnameOfIngress(ingress)),
    refusal: paths.refusal,
    task: paths.isCurrent ? undefined : "give the proxy the Ingress's paths",
    finding: unloaded,
    passes: allPass(site !== undefined, !unloaded, passes(tls.finding), paths.serving),
  } as const;
  const { ofObject, replica, state } = assessOwnProxy({ ...evidence, ...own, changedAt }, clock);

  return {
    ...state,
    verdict:
      mostSevere([ofObject, replica.finding, tls.finding, paths.finding, paths.dropped]) ??
      healthy(
        `The proxy is online and serves https://${fqdn}.${tls.idle ? " It obtains its certificate at the first request." : ""} Who may connect is up to the tailnet's policy.`,
      ),
    steps: [
      tailnetStep(evidence.tailnet),
      replica,
      tls,
      step("ingress", ingress.metadata.name, paths.summary, ofObject ?? paths.dropped),
      ...paths.backends,
    ],
    applied: state.applied && !paths.dropped,
    dnsName: fqdn,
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
