import type { SecretReader } from "@taildeck/reconcile/cluster/sources";
import { hasCertificate } from "@taildeck/reconcile/exposure/certificate";
import {
  type Certificate,
  type Issuance,
  issuanceOf,
  parseCertificate,
} from "@taildeck/reconcile/exposure/health/certificate";
import { textOf } from "@taildeck/reconcile/kubernetes/objects";
import type { KubeObject, Secret } from "@taildeck/reconcile/kubernetes/types";
import { type ProxyConfig, proxyConfigOf } from "@taildeck/reconcile/proxy/config";
import { parseStandaloneSite, type SiteContent } from "@taildeck/reconcile/proxy/formats/serve-config";
import { serveConfigKey } from "@taildeck/reconcile/proxy/standalone/stateful-set";
import { type ProxyState, proxyStateOf } from "@taildeck/reconcile/proxy/state";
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
