import { z } from "zod";
import type { Identity } from "./identity.ts";

export interface ClaimMapping {
  usernameClaim: string;
  usernamePrefix: string;
  groupsClaim: string;
  groupsPrefix: string;
}

const groupNames = z.union([z.string().transform((group) => [group]), z.array(z.string())]).nullish();

/** Kubernetes gives these names powers, `system:masters` all of them. No identity provider may hand them out. */
const isReserved = (name: string): boolean => name.startsWith("system:");

/** Maps claims as kube-apiserver's own OIDC flags do, so that the same role bindings serve both. */
export function identityFromClaims(
  claims: Record<string, unknown>,
  { usernameClaim, usernamePrefix, groupsClaim, groupsPrefix }: ClaimMapping,
): Identity | { refusal: string } {
  const name = claims[usernameClaim];
  if (typeof name !== "string" || !name) {
    return { refusal: `the claim "${usernameClaim}" is missing; check OIDC_USERNAME_CLAIM and OIDC_SCOPES` };
  }
  if (usernameClaim === "email" && (claims.email_verified ?? true) !== true) {
    return { refusal: "the provider has not verified the email address" };
  }
  const username = usernamePrefix + name;
  if (isReserved(username)) return { refusal: "names that begin with system: are reserved" };
  const { success, data: groups } = groupNames.safeParse(claims[groupsClaim]);
  if (!success) return { refusal: `the claim "${groupsClaim}" is neither a string nor a list of strings` };
  const prefixed = (groups ?? []).map((group) => groupsPrefix + group);
  return { username, groups: [...prefixed.filter((group) => !isReserved(group)), "system:authenticated"] };
}
