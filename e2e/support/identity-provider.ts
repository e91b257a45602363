import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { freePort, loopback } from "@taildeck/sandbox/host/ports";
import Provider from "oidc-provider";

export const oidcClient = { id: "taildeck", secret: "oidc-SANDBOXSECRET" };

export interface IdentityProvider {
  issuer: string;
  /** The claims of whoever signs in next; undefined to decline. */
  person: Record<string, unknown> | undefined;
  idTokenSeconds: number;
  stop(): void;
}

/** A real OpenID provider on loopback. It insists on PKCE; only its login form is left out. */
export async function startIdentityProvider(
  consoleUrl: string,
  { thinIdTokens = false, publicClient = false } = {},
): Promise<IdentityProvider> {
  const port = await freePort();
  const state: IdentityProvider = {
    issuer: `http://${loopback}:${port}`,
    person: undefined,
    idTokenSeconds: 3600,
    stop: () => server.close().closeAllConnections(),
  };
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
  const provider = new Provider(state.issuer, {
    clients: [
      {
        client_id: oidcClient.id,
        ...(publicClient ? { token_endpoint_auth_method: "none" } : { client_secret: oidcClient.secret }),
        redirect_uris: [`${consoleUrl}/api/auth/oidc/callback`],
      },
    ],
    jwks: { keys: [key] },
    cookies: { keys: ["test"] },
    pkce: { required: () => true },
    claims: { email: ["email", "email_verified"], profile: ["groups"] },
    conformIdTokenClaims: thinIdTokens,
    features: { devInteractions: { enabled: false } },
    ttl: {
      IdToken: () => state.idTokenSeconds,
      AccessToken: 600,
      Grant: 600,
      Interaction: 600,
      Session: 600,
    },
    findAccount: (_: unknown, sub: string) => ({ accountId: sub, claims: () => ({ ...state.person, sub }) }),
  });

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
  const server = createServer((request, response) =>
    (request.url?.startsWith("/interaction/") ? logIn : serve)(request, response),
  ).listen(port, loopback);
  await once(server, "listening");
  return state;
}
