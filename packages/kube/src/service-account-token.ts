import { type ObjectName, resource } from "@taildeck/reconcile/kubernetes";
import type { KubeClient } from "./client.ts";

interface TokenRequest {
  apiVersion?: string;
  metadata: ObjectName;
  spec: { audiences?: string[]; expirationSeconds?: number; boundObjectRef?: object };
  status?: { token: string };
}

const tokenRequests = resource<TokenRequest>("v1", "TokenRequest", "serviceaccounts");

/** Asks for a ServiceAccount's JWT, which only `audience` accepts. The default audience is the API server. */
export async function requestServiceAccountToken(
  client: KubeClient,
  account: ObjectName,
  audience: string | undefined,
  { signal, ...spec }: { signal?: AbortSignal } & Omit<TokenRequest["spec"], "audiences">,
): Promise<string> {
  const request = {
    apiVersion: "authentication.k8s.io/v1",
    metadata: account,
    spec: { ...spec, audiences: audience ? [audience] : undefined },
  };
  const { status } = await client.create(tokenRequests, request, { subresource: "token", signal });
  if (!status) throw new Error(`the Kubernetes API issued no token for ServiceAccount ${account.name}`);
  return status.token;
}
