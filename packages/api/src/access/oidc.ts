import * as client from "openid-client";
import type { ClaimMapping } from "./claims.ts";

export interface OidcSettings extends ClaimMapping {
  issuer: URL;
  clientId: string;
  /** Absent for a public client. */
  clientSecret?: string;
  scopes: string;
  providerName: string;
  redirectUri: URL;
}

/** What the browser holds while it is at the provider, to tie the answer to the question. */
export interface Challenge {
  state: string;
  nonce: string;
  verifier: string;
}

const timeoutSeconds = 10;

/** The authorization code flow with PKCE. */
export class OidcProvider {
  readonly settings: OidcSettings;
  #configuration: client.Configuration | undefined;

  constructor(settings: OidcSettings) {
    this.settings = settings;
  }

  async begin(): Promise<{ url: URL; challenge: Challenge }> {
    const { verifier, ...checks } = {
      state: client.randomState(),
      nonce: client.randomNonce(),
      verifier: client.randomPKCECodeVerifier(),
    };
    const url = client.buildAuthorizationUrl(await this.#discover(), {
      ...checks,
      redirect_uri: this.settings.redirectUri.href,
      scope: this.settings.scopes,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    });
    return { url, challenge: { ...checks, verifier } };
  }

  /** Redeems the code in the callback's query. The tokens are dropped once they are read. */
  async finish(
    search: string,
    challenge: Challenge,
  ): Promise<{ claims: Record<string, unknown>; expiresAt: Date }> {
    const { redirectUri, usernameClaim, groupsClaim } = this.settings;
    const configuration = await this.#discover();
    const tokens = await client.authorizationCodeGrant(configuration, new URL(search, redirectUri), {
      expectedState: challenge.state,
      expectedNonce: challenge.nonce,
      pkceCodeVerifier: challenge.verifier,
      idTokenExpected: true,
    });
    const claims = tokens.claims() as client.IDToken;
    // Some providers keep the ID token small, and give these claims only at the userinfo endpoint.
    const isComplete = usernameClaim in claims && groupsClaim in claims;
    const more =
      isComplete || !configuration.serverMetadata().userinfo_endpoint
        ? {}
        : await client.fetchUserInfo(configuration, tokens.access_token, claims.sub);
    return { claims: { ...more, ...claims }, expiresAt: new Date(claims.exp * 1000) };
  }

  /** On first use, so that a provider's outage does not keep the console from starting. */
  async #discover(): Promise<client.Configuration> {
    const { issuer, clientId, clientSecret } = this.settings;
    this.#configuration ??= await client.discovery(
      issuer,
      clientId,
      undefined,
      clientSecret ? client.ClientSecretBasic(clientSecret) : client.None(),
      {
        timeout: timeoutSeconds,
        // The settings allow plain HTTP on loopback only.
        execute: [
          client.enableNonRepudiationChecks,
          ...(issuer.protocol === "http:" ? [client.allowInsecureRequests] : []),
        ],
      },
    );
    return this.#configuration;
  }
}
