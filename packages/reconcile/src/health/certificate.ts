import { X509Certificate } from "node:crypto";
import { attempt } from "es-toolkit";
import type { Clock } from "./evidence.ts";
import { down, type Finding, waiting } from "./finding.ts";
import type { CertificateView } from "./health.ts";
import { idleStep, type Step, step } from "./path.ts";
import { kubectl } from "./pod.ts";
import type { ProxyDiagnosis } from "./proxy.ts";

/** What a Secret says of a domain's certificate: nothing, that it cannot serve that domain, or its public facts. */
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
const logOf = ({ statefulSet }: ProxyDiagnosis) =>
  kubectl(statefulSet, `logs ${statefulSet.metadata.name}-0`);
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
  return down({ reason: "CertificateExpired", message, fix }, view.notAfter ?? undefined);
}

interface Wait {
  changedAt: number;
  /** Further advice, for when none comes. */
  withoutCertificate: string;
}

function sharedFinding(
  view: CertificateView,
  proxy: ProxyDiagnosis,
  { changedAt, withoutCertificate }: Wait,
  clock: Clock,
): Finding | undefined {
  const { domain, state } = view;
  const pod = `Pod ${proxy.statefulSet.metadata.name}-0`;
  const fix = `Only ${pod} asks for certificates. Check that it runs, and look for the certificate authority's refusal or rate limit in ${logOf(proxy)}.`;
  switch (state) {
    case "absent": {
      const reason = "CertificatePending";
      return waiting(
        clock,
        changedAt,
        { reason, message: `Waiting for ${pod} to obtain a certificate for ${domain}.` },
        {
          reason,
          message: `${pod} has not obtained a certificate for ${domain}.`,
          fix: `${fix} ${withoutCertificate}`,
        },
      );
    }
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

/** A group's first replica obtains and renews the certificate, unasked. */
export function sharedCertificateStep(
  view: CertificateView,
  proxy: ProxyDiagnosis,
  wait: Wait,
  clock: Clock,
): Step {
  return stepOf(view, httpsOffFinding(proxy) ?? sharedFinding(view, proxy, wait, clock));
}

/** A standalone proxy obtains and renews its certificate when a request comes, so the lack of one is no fault. */
export function ownCertificateStep(view: CertificateView, proxy: ProxyDiagnosis): Step {
  const httpsOff = httpsOffFinding(proxy);
  if (httpsOff) return stepOf(view, httpsOff);
  if (!view.notAfter) return idleStep("certificate", view.domain, "Issued on the first request");
  const fix = `The proxy renews it on the next request: open https://${view.domain}. If this stays, read ${logOf(proxy)}.`;
  return stepOf(
    view,
    view.state === "expired" ? { ...expiredFinding(view, fix), status: "Degraded" } : undefined,
  );
}
