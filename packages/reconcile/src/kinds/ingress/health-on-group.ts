import { IngressAnnotation } from "../../common/names.ts";
import {
  type Certificate,
  certificateViewOf,
  noCertificateYet,
  sharedCertificateStep,
} from "../../exposure/health/certificate.ts";
import {
  assessOnGroup,
  type Destination,
  locate,
  type OnGroupEvidence,
} from "../../exposure/health/on-group.ts";
import type { Clock } from "../../health/evidence.ts";
import { down, type Finding, invalidSpec, mostSevere, passes } from "../../health/finding.ts";
import { type Assessment, step } from "../../health/path.ts";
import { podsOf } from "../../health/proxy.ts";
import { readSite } from "../../proxy/formats/serve-config.ts";
import { dnsSuffixOf } from "../../proxy/group/replicas.ts";
import { type IngressEvidence, ingressClassFault } from "./health.ts";
import { followPaths } from "./health-paths.ts";
import { unsupportedSettings } from "./health-warnings.ts";

export interface HaIngressEvidence extends IngressEvidence, OnGroupEvidence {
  certificateOf(domain: string): Certificate;
}

/** The name that a rule's host must have. Until a replica has logged in, any domain may turn out to be the tailnet's. */
function domainOf({ ingress, group, plan }: HaIngressEvidence): string | undefined {
  const { hostname } = plan.request;
  const suffix = dnsSuffixOf(group?.proxy?.replicas ?? []);
  return suffix
    ? `${hostname}.${suffix}`
    : ingress.spec.rules?.find(({ host }) => host?.startsWith(`${hostname}.`))?.host;
}

const withoutCertificate = `To be reachable on port 80 without one, add the annotation \`${IngressAnnotation.httpEndpoint}: enabled\`.`;

function withPlainHttp(finding: Finding | undefined): Finding | undefined {
  if (finding?.status !== "Down") return finding;
  return { ...finding, status: "Degraded", message: `${finding.message} Only plain HTTP is served.` };
}

export function assessHaIngress(evidence: HaIngressEvidence, clock: Clock): Assessment {
  const { ingress, network, conditions, plan } = evidence;
  const location = locate(evidence, ingress);
  const { live, changedAt } = location;
  const served = live?.site && readSite(live.site);
  const proxy = live?.group.proxy;
  const paths = followPaths(ingress, domainOf(evidence), served, { clock, network, proxies: podsOf(proxy) });

  const certificate =
    served && certificateViewOf(served.domain, evidence.certificateOf(served.domain), clock.now);
  const tls =
    certificate && proxy
      ? sharedCertificateStep({ view: certificate, proxy, changedAt, withoutCertificate }, clock)
      : noCertificateYet;
  const servesHttp = served?.plainHttp === "serve";
  const classFault = ingressClassFault(evidence);

  const destination: Destination = {
    object: { metadata: ingress.metadata, status: { conditions } },
    refusal:
      (classFault && down(classFault)) ?? invalidSpec("Ingress", plan.request.problems) ?? paths.refusal,
    fits: () => true,
    isCurrent: paths.isCurrent,
    isOffered: served?.plainHttp !== undefined || certificate?.state !== "absent",
    passes: paths.serving && (servesHttp || passes(tls.finding) === true),
    finding: mostSevere([
      servesHttp ? withPlainHttp(tls.finding) : tls.finding,
      paths.finding,
      paths.dropped,
    ]),
    steps: (refusal) => [
      tls,
      step("ingress", ingress.metadata.name, paths.summary, refusal ?? paths.dropped),
      ...paths.backends,
    ],
    warnings: ({ dnsName }) => [...unsupportedSettings(ingress, dnsName), ...paths.warnings],
  };
  const assessment = assessOnGroup(evidence, location, destination, clock);
  return { ...assessment, certificate, applied: !paths.dropped && assessment.applied };
}
