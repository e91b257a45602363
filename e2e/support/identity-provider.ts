import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { freePort, loopback } from "@taildeck/sandbox";
import Provider from "oidc-provider";

export const oidcClient = { id: "taildeck", secret: "oidc-SANDBOXSECRET" };

export interface IdentityProvider {
  issuer: string;
  /** The claims of its one user. While they are undefined, it declines sign-ins and refuses earlier tokens. */
  person: Record<string, unknown> | undefined;
  idTokenSeconds: number;
  /** How often a refresh token has been redeemed. */
  refreshes: number;
  stop(): void;
}

interface ProviderOptions {
  /** Gives claims at the userinfo endpoint alone. */
  thinIdTokens?: boolean;
  publicClient?: boolean;
  /** Issues refresh tokens that work once, and revokes the whole grant if one is used again. */
  refreshTokens?: boolean;
  /** Answers 401 to the requests that this picks, to stand in for a hosted provider's quirk. */
  refuses?: (request: IncomingMessage) => boolean;
}

/** A real OpenID provider on loopback. It insists on PKCE; only its login form is left out. */
export async function startIdentityProvider(
  consoleUrl: string,
  { thinIdTokens = false, publicClient = false, refreshTokens = false, refuses }: ProviderOptions = {},
): Promise<IdentityProvider> {
  const port = await freePort();
  const state: IdentityProvider = {
    issuer: `http://${loopback}:${port}`,
    person: undefined,
    idTokenSeconds: 3600,
    refreshes: 0,
    stop: () => server.close().closeAllConnections(),
  };
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
  const provider = new Provider(state.issuer, {
    clients: [
      {
        client_id: oidcClient.id,
        ...(publicClient ? { token_endpoint_auth_method: "none" } : { client_secret: oidcClient.secret }),
        grant_types: ["authorization_code", "refresh_token"],
        redirect_uris: [`${consoleUrl}/api/auth/oidc/callback`],
      },
    ],
    jwks: { keys: [key] },
    cookies: { keys: ["test"] },
    pkce: { required: () => true },
    claims: { email: ["email", "email_verified"], profile: ["groups"] },
    conformIdTokenClaims: thinIdTokens,
    issueRefreshToken: () => refreshTokens,
    rotateRefreshToken: true,
    features: { devInteractions: { enabled: false } },
    ttl: {
      IdToken: () => state.idTokenSeconds,
      AccessToken: 600,
      RefreshToken: 600,
      Grant: 600,
      Interaction: 600,
      Session: 600,
    },
    findAccount: (_: unknown, sub: string) =>
      state.person && { accountId: sub, claims: () => ({ ...state.person, sub }) },
  });

  provider.on("refresh_token.consumed", () => state.refreshes++);

  async function logIn(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!state.person) return provider.interactionFinished(request, response, { error: "access_denied" });
    const accountId = String(state.person.sub ?? "someone");
    const grant = new provider.Grant({ accountId, clientId: oidcClient.id });
    grant.addOIDCScope("openid email profile");
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  const serve = provider.callback();
  const server = createServer((request, response) => {
    if (refuses?.(request))
      response.writeHead(401, { "content-type": "application/json" }).end('{"error": "invalid_client"}');
    else void (request.url?.startsWith("/interaction/") ? logIn : serve)(request, response);
  }).listen(port, loopback);
  await once(server, "listening");
  return state;
}
