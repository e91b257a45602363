// Warns of what an Ingress asks for that a Tailscale proxy does not do. Most of it comes from manifests for other controllers.

import { compact, isEqual, partition, uniq } from "es-toolkit";
import { Annotation, IngressAnnotation } from "../../common/names.ts";
import { hostnameOfIngress, isSwitchedOn } from "../../exposure/ingress-intent.ts";
import { listed, type Problem } from "../../health/finding.ts";
import { annotationOf } from "../../kubernetes/objects.ts";
import type { Ingress } from "../../kubernetes/types.ts";

/** The domains under which other ingress controllers read annotations. */
const otherControllers =
  /(^|\.)(ingress\.kubernetes\.io|nginx\.(org|com)|haproxy\.(org|com)|haproxy-ingress\.github\.io|router\.openshift\.io|konghq\.com|projectcontour\.io|ingress\.cilium\.io|ingress\.pomerium\.io|apisix\.apache\.org|traefik\.io|zalando\.org|networking\.gke\.io)\//;
/** Middlewares, plugins, filters and snippets count, because that is where those controllers keep their access rules. */
const accessControl =
  /auth|jwt|oidc|(white|black|allow|deny|block)-?list|source-range|cidr|security|waf|polic(y|ies)|allowed|middleware|plugin|filter|snippet|limit-(rps|rpm|connections)|rate-?limit/;

/** The signs of a regular expression or a glob, and what a request's decoded, cleaned path never holds. */
const notLiteral = /[*()|^[\]{}\\?#%]|\.\+|\$$|\/\/|\/\.\.?(\/|$)/;

const quote = (text: string): string => `"${text}"`;

function annotationWarnings(ingress: Ingress): (Problem | false)[] {
  const foreign = Object.keys(ingress.metadata.annotations ?? {}).filter((key) => otherControllers.test(key));
  const [guards, others] = partition(foreign.sort(), (key) => accessControl.test(key.replace(/.*\//, "")));
  const isPublic =
    isSwitchedOn(ingress, IngressAnnotation.funnel) && !annotationOf(ingress, Annotation.proxyGroup);
  return [
    guards.length > 0 && {
      reason: "AccessControlIgnored",
      message: `The access controls in ${listed(guards)} are for another ingress controller, and have no effect. ${isPublic ? "Through Funnel, anyone on the internet" : "Anyone whom the tailnet's policy lets connect"} reaches the backends unchecked.`,
      fix: `Restrict access ${isPublic ? "" : "with the tailnet's grants or "}in the application, then remove the annotations.`,
    },
    others.length > 0 && {
      reason: "IgnoredAnnotation",
      message: `The settings in ${listed(others)} are for another ingress controller, and have no effect. The proxy passes each request on as it is.`,
      fix: "Have the application do what they asked for, then remove them.",
    },
  ];
}

function hostWarning(ingress: Ingress, dnsName: string | undefined): Problem | undefined {
  const hostname = hostnameOfIngress(ingress);
  const suffix = dnsName?.replace(/^[^.]*/, "");
  // Until a proxy has logged in, any name under ts.net may turn out to be the tailnet's.
  const isServed = (host: string) =>
    host === hostname ||
    (suffix ? host === hostname + suffix : host.startsWith(`${hostname}.`) && host.endsWith(".ts.net"));
  const ignored = uniq((ingress.spec.tls ?? []).flatMap(({ hosts = [] }) => hosts)).filter(
    (host) => !isServed(host),
  );
  if (ignored.length === 0) return undefined;
  return {
    reason: "HostIgnored",
    message: `Nothing is served at ${listed(ignored)}. The Ingress answers only at ${dnsName ?? "its name in the tailnet's domain"}, since only the first label of its first TLS host counts.`,
    fix: `Use that address, and make "${hostname}" the only host. Each further name needs an Ingress of its own.`,
  };
}

function certificateWarning({ spec }: Ingress): Problem | undefined {
  const names = uniq(compact((spec.tls ?? []).map(({ secretName }) => secretName)));
  if (names.length === 0) return undefined;
  return {
    reason: "CertificateIgnored",
    message: `The certificate in the Secret ${listed(names)} has no effect. The proxy obtains its own, for its name on the tailnet.`,
    fix: "Remove secretName from spec.tls.",
  };
}

function pathWarnings({ spec }: Ingress): (Problem | false)[] {
  const entries = (spec.rules ?? [])
    .flatMap(({ http }) => http?.paths ?? [])
    .map((entry) => ({ ...entry, path: entry.path || "/" }));
  const pathsOf = (some: typeof entries) => uniq(some.map(({ path }) => quote(path)));
  const patterns = pathsOf(entries.filter(({ path }) => notLiteral.test(path)));
  const exact = pathsOf(entries.filter(({ pathType }) => pathType === "Exact"));
  const lastAt = new Map(entries.map(({ path, backend }) => [path, backend]));
  const repeated = pathsOf(entries.filter(({ path, backend }) => !isEqual(backend, lastAt.get(path))));
  return [
    patterns.length > 0 && {
      reason: "PathTakenLiterally",
      message: `The proxy takes paths literally, so ${listed(patterns)} will not match the requests meant. It knows no regular expressions, wildcards or escapes.`,
      fix: "Write a plain prefix, such as /shop, which also matches everything below it.",
    },
    exact.length > 0 && {
      reason: "ExactPathIsPrefix",
      message: `The proxy treats pathType Exact as Prefix, so everything below ${listed(exact)} goes to the same backend.`,
      fix: "Set `pathType: Prefix`, and have the application refuse what must not be reached.",
    },
    repeated.length > 0 && {
      reason: "PathRepeated",
      message: `More than one backend is given for ${listed(repeated)}, and only the last gets requests.`,
      fix: "Keep one entry for each path.",
    },
  ];
}

/** `dnsName` is where the Ingress is served, once that is known. */
export function unsupportedSettings(ingress: Ingress, dnsName: string | undefined): Problem[] {
  return compact([
    ...annotationWarnings(ingress),
    ...pathWarnings(ingress),
    hostWarning(ingress, dnsName),
    certificateWarning(ingress),
  ]);
}
