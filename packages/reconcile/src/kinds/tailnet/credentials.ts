import { defaultLoginUrl } from "../../common/names.ts";
import { loginUrlOf, type Tailnet } from "../../crds/tailnet.ts";
import { textOf } from "../../kubernetes/objects.ts";
import type { Secret } from "../../kubernetes/types.ts";

export type TailnetAccess = { loginUrl: string; clientId: string } & (
  | { clientSecret: string }
  | { audience: string }
);

export interface TailnetProblem {
  reason: "InvalidSecret" | "InvalidLoginURL";
  problem: string;
}

export function isHttpUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password;
}

/** How to reach a Tailnet, or why its spec and Secret do not say. The result holds the client secret. */
export function tailnetAccess(
  tailnet: Tailnet,
  secret: Pick<Secret, "data"> | undefined,
  namespace: string,
): TailnetAccess | TailnetProblem {
  const name = tailnet.spec.credentials.secretName;
  const invalid = (problem: string): TailnetProblem => ({ reason: "InvalidSecret", problem });
  // `echo secret | base64` adds a newline, which no credential ends in.
  const field = (key: string) => textOf(secret?.data, key)?.trim();

  if (!secret) return invalid(`referenced secret "${name}" does not exist in namespace "${namespace}"`);
  if (Object.keys(secret.data ?? {}).length === 0) return invalid(`Secret "${name}" is empty`);
  const [clientId, audience, clientSecret] = [field("client_id"), field("audience"), field("client_secret")];
  if (!clientId) return invalid(`Secret "${name}" is missing the client_id field`);
  const proof = audience ? { audience } : clientSecret && { clientSecret };
  if (!proof) return invalid(`Secret "${name}" must contain either a client_secret or an audience field`);

  const loginUrl = loginUrlOf(tailnet);
  if (!isHttpUrl(loginUrl)) {
    return {
      reason: "InvalidLoginURL",
      problem: `spec.loginUrl must be an http or https URL without credentials, such as ${defaultLoginUrl}`,
    };
  }
  return { loginUrl, clientId, ...proof };
}
