import { isEqual, omit, pick } from "es-toolkit";
import * as client from "openid-client";
import { z } from "zod";
import type { Claims, OidcGrant } from "../access/identity.ts";
import { areGroupsWithheld, type ClaimMapping, namesOfClaims } from "./claims.ts";
import { describeOidcError, OidcClient, type OidcClientSettings } from "./oidc-client.ts";

export interface OidcSettings extends ClaimMapping, OidcClientSettings {
  scopes: string;
  providerName: string;
  redirectUri: URL;
}

/** The browser keeps these values while it is at the provider. They tie the callback to the sign-in that it began. */
export const challengeShape = z.object({ state: z.string(), nonce: z.string(), verifier: z.string() });
type Challenge = z.infer<typeof challengeShape>;

/** The updated grant. If part of the check could not reach the provider, `outage` says why. */
type GrantCheck = { grant: OidcGrant; outage?: string } | "revoked";

/** An access token this close to its expiry might expire on the way, which would look like a revocation. */
const expiryMarginMs = 15_000;

/** A provider that sends no new refresh token leaves the earlier one valid. */
function tokensOf(
  { access_token, expires_in, refresh_token }: client.TokenEndpointResponse,
  earlier?: string,
) {
  const accessTokenExpiresAt = expires_in === undefined ? undefined : Date.now() + expires_in * 1000;
  return { accessToken: access_token, accessTokenExpiresAt, refreshToken: refresh_token ?? earlier };
}

/** Whether the userinfo endpoint turned the access token away, rather than failed to answer. */
function isTokenRefused(error: unknown): boolean {
  const { status, cause } = error as { status?: number; cause?: { status?: number } };
  return [401, 403].includes(status ?? cause?.status ?? 0);
}

/** The standard's word for a refresh token that is revoked or expired is invalid_grant. Dex says invalid_request. */
function isRefreshRefused(error: unknown): boolean {
  if (!(error instanceof client.ResponseBodyError)) return false;
  return error.error === "invalid_grant" || (error.error === "invalid_request" && error.status === 400);
}

/** The authorization code flow with PKCE, and later checks of what it granted. */
export class OidcProvider {
  readonly settings: OidcSettings;
  readonly #client: OidcClient;

  constructor(settings: OidcSettings) {
    this.settings = settings;
    this.#client = new OidcClient(settings);
  }

  async begin(): Promise<{ url: URL; challenge: Challenge }> {
    const checks = { state: client.randomState(), nonce: client.randomNonce() };
    const verifier = client.randomPKCECodeVerifier();
    const url = client.buildAuthorizationUrl(await this.#client.configuration(), {
      ...checks,
      redirect_uri: this.settings.redirectUri.href,
      scope: this.settings.scopes,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    });
    return { url, challenge: { ...checks, verifier } };
  }

  /** Redeems the code in the callback's query. */
  async finish(search: string, challenge: Challenge): Promise<{ grant: OidcGrant; expiresAt: Date }> {
    const { issuer, redirectUri, usernameClaim, groupsClaim } = this.settings;
    const tokens = await this.#client.authenticated((configuration) =>
      client.authorizationCodeGrant(configuration, new URL(search, redirectUri), {
        expectedState: challenge.state,
        expectedNonce: challenge.nonce,
        pkceCodeVerifier: challenge.verifier,
        idTokenExpected: true,
      }),
    );
    const idToken = tokens.claims() as client.IDToken;
    // Some providers give these claims only at the userinfo endpoint. Others do not let this token use it at all.
    const userinfo = await this.#userinfo(tokens.access_token, idToken.sub).catch((error) => {
      const tellsOfGroups = groupsClaim in idToken || areGroupsWithheld(idToken, groupsClaim);
      if (usernameClaim in idToken && tellsOfGroups) return undefined;
      throw error;
    });
    const names = namesOfClaims(this.settings);
    const claims: Claims = pick({ ...userinfo, ...idToken } as Claims, names);
    const grant = {
      issuer: issuer.href,
      subject: idToken.sub,
      claims,
      userinfoClaims:
        userinfo && names.filter((name) => name in userinfo && isEqual(userinfo[name], claims[name])),
      ...tokensOf(tokens),
      checkedAt: Date.now(),
    };
    return { grant, expiresAt: new Date(idToken.exp * 1000) };
  }

  /** Asks the provider whether the grant is still valid, by a refresh and at the userinfo endpoint. Never rejects. */
  async check(known: OidcGrant): Promise<GrantCheck> {
    if (known.issuer !== this.settings.issuer.href) return "revoked";
    const grant = { ...known, checkedAt: Date.now() };
    const refreshed = await this.#refresh(grant);
    if (refreshed === "revoked") return refreshed;
    const read = await this.#readUserinfo(refreshed.grant);
    return read === "revoked" ? read : { ...refreshed, ...read };
  }

  async #refresh(grant: OidcGrant): Promise<GrantCheck> {
    const { refreshToken, subject, userinfoClaims = [] } = grant;
    if (!refreshToken) return { grant };
    try {
      const tokens = await this.#client.authenticated((configuration) =>
        client.refreshTokenGrant(configuration, refreshToken),
      );
      const idToken = tokens.claims();
      if (idToken && idToken.sub !== subject) return "revoked";
      // A refresh need not bring an ID token, and one without the username says nothing of the groups either.
      const claims = idToken?.[this.settings.usernameClaim]
        ? { ...pick(grant.claims, userinfoClaims), ...pick(idToken as Claims, namesOfClaims(this.settings)) }
        : grant.claims;
      return { grant: { ...grant, claims, ...tokensOf(tokens, refreshToken) } };
    } catch (error) {
      return isRefreshRefused(error) ? "revoked" : { grant, outage: describeOidcError(error) };
    }
  }

  async #readUserinfo(grant: OidcGrant): Promise<GrantCheck> {
    const { accessToken, accessTokenExpiresAt = Number.POSITIVE_INFINITY, subject, userinfoClaims } = grant;
    if (!userinfoClaims || accessTokenExpiresAt - expiryMarginMs < Date.now()) return { grant };
    try {
      const userinfo = (await this.#userinfo(accessToken, subject)) ?? grant.claims;
      const claims = { ...omit(grant.claims, userinfoClaims), ...pick(userinfo, userinfoClaims) };
      return { grant: { ...grant, claims } };
    } catch (error) {
      return isTokenRefused(error) ? "revoked" : { grant, outage: describeOidcError(error) };
    }
  }

  /** Undefined if the provider has no userinfo endpoint. */
  async #userinfo(accessToken: string, subject: string): Promise<Claims | undefined> {
    const configuration = await this.#client.configuration();
    if (!configuration.serverMetadata().userinfo_endpoint) return undefined;
    return client.fetchUserInfo(configuration, accessToken, subject);
  }
}
