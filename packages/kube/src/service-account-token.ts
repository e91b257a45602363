import type { ObjectName } from "@taildeck/reconcile/kubernetes/objects";
import { resource } from "@taildeck/reconcile/kubernetes/resources";
import type { KubeClient } from "./client.ts";

interface TokenRequest {
  apiVersion?: string;
  metadata: ObjectName;
  spec: { audiences: string[] };
  status?: { token: string };
}

const tokenRequests = resource<TokenRequest>("v1", "TokenRequest", "serviceaccounts");

/** A JWT that proves, to `audience` alone, that the caller acts as the ServiceAccount. */
export async function requestServiceAccountToken(
  client: KubeClient,
  account: ObjectName,
  audience: string,
  signal: AbortSignal,
): Promise<string> {
  const request = {
    apiVersion: "authentication.k8s.io/v1",
    metadata: account,
    spec: { audiences: [audience] },
  };
  const { status } = await client.create(tokenRequests, request, { subresource: "token", signal });
  if (!status) throw new Error(`the Kubernetes API issued no token for ServiceAccount ${account.name}`);
  return status.token;
}
