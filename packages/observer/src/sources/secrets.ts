import type { SecretReader } from "@taildeck/reconcile/cluster";
import {
  type Certificate,
  hasCertificate,
  type Issuance,
  issuanceOf,
  parseCertificate,
} from "@taildeck/reconcile/exposure";
import { type KubeObject, type Secret, textOf } from "@taildeck/reconcile/kubernetes";
import {
  type ProxyConfig,
  type ProxyState,
  parseStandaloneSite,
  proxyConfigOf,
  proxyStateOf,
  type SiteContent,
  serveConfigKey,
} from "@taildeck/reconcile/proxy";
import { pick } from "es-toolkit";

/** All that the cache keeps of a Secret. */
export interface SecretFacts extends KubeObject {
  state: ProxyState;
  config?: ProxyConfig;
  /** What a standalone Ingress's proxy is to serve. */
  site?: SiteContent;
  /** Whether it holds a `tls.crt` and its key, readable or not. */
  hasCertificate: boolean;
  certificate: Certificate;
  issuance: Issuance;
}

export const secretFactsReader: SecretReader<SecretFacts> = {
  stateOf: (facts) => facts.state,
  configOf: (facts) => facts.config,
  siteOf: (facts) => facts.site,
  hasCertificate: (facts) => facts.hasCertificate,
};

// Credentials are kept outside the cached object, so that logging or serializing it cannot reveal them.
const credentials = new WeakMap<SecretFacts, Pick<Secret, "data">>();

/** A group's certificate has a Secret of its own, named after the domain. A standalone proxy keeps its own with its state. */
function certificateIn(secret: Secret): Certificate {
  const { metadata, data } = secret;
  if (hasCertificate(secret)) return parseCertificate(textOf(data, "tls.crt"), metadata.name);
  const { fqdn } = proxyStateOf(secret);
  return fqdn ? parseCertificate(textOf(data, `${fqdn}.crt`), fqdn) : undefined;
}

export function secretFactsOf(secret: Secret): SecretFacts {
  const facts = {
    // The annotations are dropped, because `kubectl apply` copies the data into one.
    metadata: pick(secret.metadata, ["name", "namespace", "uid", "resourceVersion", "labels"]),
    state: proxyStateOf(secret),
    config: proxyConfigOf(secret),
    site: parseStandaloneSite(textOf(secret.data, serveConfigKey)),
    hasCertificate: hasCertificate(secret),
    certificate: certificateIn(secret),
    issuance: issuanceOf(secret),
  };
  credentials.set(facts, { data: pick(secret.data ?? {}, ["client_id", "client_secret", "audience"]) });
  return facts;
}

/** Returns the part of a Secret's data that a Tailnet signs in with. */
export function credentialsIn(facts: SecretFacts | undefined): Pick<Secret, "data"> | undefined {
  return facts && credentials.get(facts);
}
