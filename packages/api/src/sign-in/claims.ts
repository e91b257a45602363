import { z } from "zod";
import type { Claims, Identity } from "../access/identity.ts";

export interface ClaimMapping {
  usernameClaim: string;
  usernamePrefix: string;
  groupsClaim: string;
  groupsPrefix: string;
}

const groupNames = z.union([z.string().transform((group) => [group]), z.array(z.string())]).nullish();

/** Names such as `system:masters` have built-in rights in Kubernetes, so an identity provider may not assign them. */
const isReserved = (name: string): boolean => name.startsWith("system:");

/** Why the claims were refused. The sign-in page has a sentence for each `failure`, and the log gets `refusal`. */
export interface ClaimsRefusal {
  failure: "oidc-claims" | "oidc-unverified" | "oidc-groups";
  refusal: string;
}

/** The claims that `identityFromClaims` reads. */
export function namesOfClaims({ usernameClaim, groupsClaim }: ClaimMapping): string[] {
  return [usernameClaim, groupsClaim, "email_verified", "_claim_names", "hasgroups"];
}

/** Amazon Cognito and some others send this boolean as text. */
const isVerified = ({ email_verified }: Claims): boolean => /^true$/i.test(String(email_verified ?? true));

/** For a user in over 200 groups, Microsoft Entra sends only a hint that the groups can be fetched elsewhere. */
export function areGroupsWithheld(claims: Claims, groupsClaim: string): boolean {
  if (claims[groupsClaim] !== undefined) return false;
  const isDistributed = Object.hasOwn(claims._claim_names ?? {}, groupsClaim);
  return isDistributed || (groupsClaim === "groups" && String(claims.hasgroups) === "true");
}

/** Maps claims as kube-apiserver's own OIDC flags do, so that the same role bindings serve both. */
export function identityFromClaims(
  claims: Claims,
  { usernameClaim, usernamePrefix, groupsClaim, groupsPrefix }: ClaimMapping,
): Identity | ClaimsRefusal {
  const unusable = (refusal: string): ClaimsRefusal => ({ failure: "oidc-claims", refusal });
  const name = claims[usernameClaim];
  if (typeof name !== "string" || !name) {
    return unusable(`the claim "${usernameClaim}" is missing; check OIDC_USERNAME_CLAIM and OIDC_SCOPES`);
  }
  if (usernameClaim === "email" && !isVerified(claims)) {
    return { failure: "oidc-unverified", refusal: "the provider has not verified the email address" };
  }
  const username = usernamePrefix + name;
  if (isReserved(username)) return unusable("names that begin with system: are reserved");
  if (areGroupsWithheld(claims, groupsClaim)) {
    return {
      failure: "oidc-groups",
      refusal: `the provider left out the claim "${groupsClaim}", as Microsoft Entra does for a user in over 200 groups; have it send only the groups assigned to the application, or set OIDC_GROUPS_CLAIM to roles`,
    };
  }
  const { success, data: groups } = groupNames.safeParse(claims[groupsClaim]);
  if (!success) return unusable(`the claim "${groupsClaim}" is neither a string nor a list of strings`);
  const prefixed = (groups ?? []).map((group) => groupsPrefix + group);
  return { username, groups: [...prefixed.filter((group) => !isReserved(group)), "system:authenticated"] };
}
