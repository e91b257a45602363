import type { KubeClient, Log } from "@taildeck/kube";
import { resource } from "@taildeck/reconcile/kubernetes";
import { attempt } from "es-toolkit";
import { decodeJwt } from "jose";
import type { Identity, VerifiedIdentity } from "../access/identity.ts";
import { ReviewCache } from "../access/review-cache.ts";

interface TokenReview {
  metadata?: object;
  spec: { token: string };
  status?: { authenticated?: boolean; user?: Partial<Identity>; error?: string };
}

const tokenReviews = resource<TokenReview>("authentication.k8s.io/v1", "TokenReview", "tokenreviews");

/** This does not check the signature, so use it only for a token that Kubernetes has accepted. */
function expiryOf(token: string): Date | undefined {
  const [, claims] = attempt(() => decodeJwt(token));
  return claims?.exp === undefined ? undefined : new Date(claims.exp * 1000);
}

/** Resolves to the user whom a token belongs to, or to undefined if Kubernetes does not accept it. */
export type ReviewToken = (token: string) => Promise<VerifiedIdentity | undefined>;

export function tokenReviewer(kube: KubeClient, log: Log): ReviewToken {
  const verifications = new ReviewCache<VerifiedIdentity | undefined>();
  return async (token) => {
    const verified = await verifications.get(token, async (signal) => {
      const { status } = await kube.create(tokenReviews, { spec: { token } }, { signal });
      const { username, uid, groups = [], extra } = status?.user ?? {};
      // Only this message tells a bad token from a broken authenticator.
      if (status?.error)
        log.debug({ cause: status.error.replaceAll(token, "[redacted]") }, "Kubernetes refused a token");
      if (!status?.authenticated || !username) return undefined;
      return { identity: { username, uid, groups, extra }, expiresAt: expiryOf(token) };
    });
    return verified?.expiresAt && verified.expiresAt <= new Date() ? undefined : verified;
  };
}
