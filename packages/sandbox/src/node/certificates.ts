import type { KubeClient } from "@taildeck/kube";
import type { Pod } from "@taildeck/reconcile/kubernetes";
import { retry } from "es-toolkit";
import { generate } from "selfsigned";
import { newSecret } from "../tailnet/identifiers.ts";
import { StateSecret } from "./state-secret.ts";

const dayMs = 86_400_000;

/** A self-signed stand-in for what the certificate authority would issue. Its key is made up: nothing ever serves it. */
export async function certificateFor(
  domain: string,
  validForDays = 90,
): Promise<{ "tls.crt": string; "tls.key": string }> {
  const notAfter = Date.now() + validForDays * dayMs;
  const { cert } = await generate([{ name: "commonName", value: domain.slice(0, 64) }], {
    keyType: "ec",
    algorithm: "sha256",
    notBeforeDate: new Date(notAfter - 90 * dayMs),
    notAfterDate: new Date(notAfter),
    extensions: [{ name: "subjectAltName", altNames: [{ type: 2, value: domain }] }],
  });
  return { "tls.crt": cert, "tls.key": newSecret("tlskey:") };
}

/** Fills the domain's Secret if it is empty. It returns false if RBAC forbids that, which a real proxy only logs. */
export async function obtainCertificate(kube: KubeClient, pod: Pod, domain: string): Promise<boolean> {
  // A new RoleBinding takes a moment to reach the authorizer.
  const secret = await retry(() => StateSecret.open(kube, pod, domain), { retries: 5, delay: 200 }).catch(
    () => undefined,
  );
  if (secret && !secret.get("tls.crt")) await secret.update(await certificateFor(domain));
  return secret !== undefined;
}
