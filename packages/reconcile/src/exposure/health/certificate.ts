import { X509Certificate } from "node:crypto";
import { attempt } from "es-toolkit";
import type { Clock } from "../../health/evidence.ts";
import { degraded, down, type Finding, type Problem, waiting } from "../../health/finding.ts";
import type { CertificateView } from "../../health/health.ts";
import { idleStep, type Step, step } from "../../health/path.ts";
import { kubectl, logCommand } from "../../health/pod.ts";
import type { ProxyDiagnosis } from "../../health/proxy.ts";
import type { Secret } from "../../kubernetes/types.ts";

/** The public facts of a domain's certificate. It is undefined if there is none, and "invalid" if it cannot serve that domain. */
export type Certificate = undefined | "invalid" | { issuer: string; notBefore: number; notAfter: number };

export function parseCertificate(pem: string | undefined, domain: string): Certificate {
  if (!pem) return undefined;
  const [, parsed] = attempt(() => new X509Certificate(pem));
  if (!parsed?.checkHost(domain)) return "invalid";
  return {
    issuer: parsed.issuer?.replaceAll("\n", ", ") ?? "",
    notBefore: parsed.validFromDate.getTime(),
    notAfter: parsed.validToDate.getTime(),
  };
}

/** A proxy renews with a third of the lifetime left, so by a sixth it has been failing for a while. */
const overdueShare = 1 / 6;

export function certificateViewOf(domain: string, certificate: Certificate, now: number): CertificateView {
  if (typeof certificate !== "object")
    return { domain, state: certificate ?? "absent", issuer: null, notAfter: null };
  const { issuer, notBefore, notAfter } = certificate;
  const unexpired = notAfter - now < (notAfter - notBefore) * overdueShare ? "expiring" : "valid";
  return {
    domain,
    state: now > notAfter ? "expired" : unexpired,
    issuer,
    notAfter: new Date(notAfter).toISOString(),
  };
}

const dayOf = ({ notAfter }: CertificateView) => notAfter?.slice(0, 10);
const logOf = ({ statefulSet }: ProxyDiagnosis) => logCommand(statefulSet);
const stepOf = (view: CertificateView, finding?: Finding) =>
  step("certificate", view.domain, `Valid until ${dayOf(view)}`, finding);

export const noCertificateYet = idleStep("certificate", "Certificate", "Not asked for yet");

function httpsOffFinding({ replicas }: ProxyDiagnosis): Finding | undefined {
  if (!replicas.some(({ state, pod }) => state?.https === false && state.podUid === pod?.metadata.uid))
    return undefined;
  return down({
    reason: "HTTPSNotEnabled",
    message: "HTTPS is not enabled on the tailnet, so the proxy can get no certificate.",
    fix: "Enable MagicDNS and HTTPS certificates under DNS in Tailscale's admin console.",
  });
}

function expiredFinding(view: CertificateView, fix: string): Finding {
  const message = `The certificate for ${view.domain} expired on ${dayOf(view)}.`;
  return down({ reason: "CertificateExpired", message, fix, since: view.notAfter ?? undefined });
}

interface CertificateEvidence {
  view: CertificateView;
  proxy: ProxyDiagnosis;
  changedAt: number;
}

/** `withoutCertificate` is further advice, in case no certificate is issued. */
type SharedEvidence = CertificateEvidence & { withoutCertificate: string };

function sharedFinding(evidence: SharedEvidence, clock: Clock): Finding | undefined {
  const { view, proxy, changedAt, withoutCertificate } = evidence;
  const { domain, state } = view;
  const pod = `Pod ${proxy.statefulSet.metadata.name}-0`;
  const fix = `Only ${pod} asks for certificates. Check that it runs, and look for the certificate authority's refusal or rate limit in ${logOf(proxy)}.`;
  switch (state) {
    case "absent":
      return waiting(clock, changedAt, {
        reason: "CertificatePending",
        message: `Waiting for ${pod} to obtain a certificate for ${domain}.`,
        stuck: { message: `${pod} has not obtained a certificate for ${domain}.` },
        fix: `${fix} ${withoutCertificate}`,
      });
    case "invalid":
      return down({
        reason: "CertificateInvalid",
        message: `The Secret ${domain} holds something other than a certificate for that name.`,
        fix: `Have another issued with ${kubectl(proxy.statefulSet, `delete secret/${domain} pod/${proxy.statefulSet.metadata.name}-0`)}.`,
      });
    case "expired":
      return expiredFinding(view, fix);
    case "expiring": {
      const message = `The certificate for ${domain} expires on ${dayOf(view)}, and should have been renewed by now.`;
      return { status: "Degraded", reason: "CertificateExpiring", message, fix };
    }
    case "valid":
      return undefined;
  }
}

/** A group's first replica obtains and renews the certificate without waiting for a request. */
export function sharedCertificateStep(evidence: SharedEvidence, clock: Clock): Step {
  return stepOf(evidence.view, httpsOffFinding(evidence.proxy) ?? sharedFinding(evidence, clock));
}

/** How far a standalone proxy has come with the certificate authority, according to its state Secret. */
export type Issuance = "neverAsked" | "asked" | "obtained";

/** A proxy stores its ACME account key just before it first calls the authority, and a certificate as `<domain>.crt`. */
export function issuanceOf({ data = {} }: Pick<Secret, "data">): Issuance {
  if (Object.keys(data).some((key) => key.endsWith(".crt"))) return "obtained";
  return data["acme-account.key.pem"] ? "asked" : "neverAsked";
}

type OwnEvidence = CertificateEvidence & { issuance: Issuance };

/** Since v1.100 a standalone proxy asks as soon as it has a serve config, and before that at its first request. */
function missingCertificateStep({ view, proxy, issuance, changedAt }: OwnEvidence, clock: Clock): Step {
  const { domain } = view;
  const reason = "CertificatePending";
  const fix = `Look for the certificate authority's refusal or rate limit in ${logOf(proxy)}, and check that the Pod can reach the internet. Each request to https://${domain} makes it try again.`;
  if (issuance === "asked") {
    const finding = waiting(clock, changedAt, {
      reason,
      message: `The proxy has asked for a certificate for ${domain}, and is waiting for it.`,
      stuck: {
        message: `The proxy has asked for a certificate for ${domain} and has got none, so HTTPS requests fail.`,
      },
      fix,
    });
    return step("certificate", domain, "", finding);
  }
  // After a rename the account key is already there, so a failed attempt leaves no trace.
  const unproven: Problem = {
    reason,
    message: `The proxy has no certificate for its present name, ${domain}. It asks for one at the next request, which fails if the certificate authority refuses.`,
    fix: `Open https://${domain}. If that fails, read ${logOf(proxy)}.`,
  };
  return {
    ...idleStep("certificate", domain, "Issued on the first request"),
    warnings: issuance === "obtained" ? [unproven] : [],
  };
}

/** A standalone proxy may renew its certificate only when a request comes, so one that is about to expire is no fault. */
export function ownCertificateStep(evidence: OwnEvidence, clock: Clock): Step {
  const { view, proxy } = evidence;
  const httpsOff = httpsOffFinding(proxy);
  if (httpsOff) return stepOf(view, httpsOff);
  if (!view.notAfter) return missingCertificateStep(evidence, clock);
  const fix = `The proxy renews it on the next request: open https://${view.domain}. If this stays, read ${logOf(proxy)}.`;
  return stepOf(view, view.state === "expired" ? degraded(expiredFinding(view, fix)) : undefined);
}
