import type { KubeObject, Secret } from "@taildeck/reconcile/kubernetes/types";
import { type ProxyConfig, proxyConfigOf } from "@taildeck/reconcile/proxy/config";
import { type ProxyState, proxyStateOf } from "@taildeck/reconcile/proxy/state";
import { pick } from "es-toolkit";

/** All that the cache keeps of a Secret. */
export interface SecretFacts extends KubeObject {
  state: ProxyState;
  config?: ProxyConfig;
}

// Apart from the cache, so that nothing which is logged or serialized leads here.
const credentials = new WeakMap<SecretFacts, Pick<Secret, "data">>();

export function secretFactsOf(secret: Secret): SecretFacts {
  const facts = {
    // Not the annotations: kubectl apply copies the data there.
    metadata: pick(secret.metadata, ["name", "namespace", "uid", "resourceVersion", "labels"]),
    state: proxyStateOf(secret),
    config: proxyConfigOf(secret),
  };
  credentials.set(facts, { data: pick(secret.data ?? {}, ["client_id", "client_secret", "audience"]) });
  return facts;
}

/** The keys that a Tailnet signs in with. */
export function credentialsIn(facts: SecretFacts | undefined): Pick<Secret, "data"> | undefined {
  return facts && credentials.get(facts);
}
