import { messageOf } from "@taildeck/kube";
import * as client from "openid-client";

export const clientAuthMethods = ["client_secret_basic", "client_secret_post"] as const;
type ClientAuthMethod = (typeof clientAuthMethods)[number];

export interface OidcClientSettings {
  issuer: URL;
  clientId: string;
  /** Absent for a public client. */
  clientSecret?: string;
  /** Absent to use whichever the provider accepts. */
  clientAuthMethod?: ClientAuthMethod;
}

const timeoutSeconds = 10;

/** This gives only the messages, because the errors also carry the provider's reply, and that may contain tokens. */
export function describeOidcError(error: unknown): string {
  const { cause, error: oauthCode } = error as { cause?: unknown; error?: string };
  return [messageOf(error), oauthCode, cause instanceof Error && cause.message].filter(Boolean).join(": ");
}

/**
 * The library's own Basic authentication also escapes "-", "." and "_". Google does not unescape, and all of its
 * client IDs contain those. Left as they are, they read the same whether or not a provider unescapes.
 */
function basicAuth(clientId: string, secret: string): client.ClientAuth {
  const credentials = btoa(`${encodeURIComponent(clientId)}:${encodeURIComponent(secret)}`);
  return (_server, _client, _body, headers) => headers.set("authorization", `Basic ${credentials}`);
}

/** The ways to authenticate the client, in the order in which to try them. */
function authenticationsFor(
  settings: OidcClientSettings,
  server: client.ServerMetadata,
): client.ClientAuth[] {
  const { clientId, clientSecret, clientAuthMethod } = settings;
  if (!clientSecret) return [client.None()];
  const offered = clientAuthMethods.filter((method) =>
    server.token_endpoint_auth_methods_supported?.includes(method),
  );
  const methods = clientAuthMethod ? [clientAuthMethod] : offered.length > 0 ? offered : clientAuthMethods;
  return methods.map((method) =>
    method === "client_secret_post"
      ? client.ClientSecretPost(clientSecret)
      : basicAuth(clientId, clientSecret),
  );
}

function isClientRefused(error: unknown): boolean {
  const { error: oauthCode, status } = error as { error?: string; status?: number };
  return oauthCode === "invalid_client" || status === 401;
}

/** The console as a client of one OIDC provider. */
export class OidcClient {
  readonly #settings: OidcClientSettings;
  /** There is a configuration for each way to authenticate. The one that worked last comes first. */
  #configurations: client.Configuration[] | undefined;

  constructor(settings: OidcClientSettings) {
    this.#settings = settings;
  }

  async configuration(): Promise<client.Configuration> {
    return (await this.#discover())[0] as client.Configuration;
  }

  /** Calls the token endpoint with each way to authenticate in turn, since a provider does not say which this client must use. */
  async authenticated<Reply>(call: (configuration: client.Configuration) => Promise<Reply>): Promise<Reply> {
    const configurations = await this.#discover();
    let refusal: unknown;
    for (const configuration of configurations) {
      try {
        const reply = await call(configuration);
        this.#configurations = [...new Set([configuration, ...configurations])];
        return reply;
      } catch (error) {
        if (!isClientRefused(error)) throw error;
        refusal ??= error;
      }
    }
    throw refusal;
  }

  /** Runs on first use, so that a provider's outage does not keep the console from starting. */
  async #discover(): Promise<client.Configuration[]> {
    if (this.#configurations) return this.#configurations;
    const { issuer, clientId } = this.#settings;
    // The settings allow plain HTTP on loopback only.
    const execute = [
      client.enableNonRepudiationChecks,
      ...(issuer.protocol === "http:" ? [client.allowInsecureRequests] : []),
    ];
    const discover = (authentication?: client.ClientAuth) =>
      client.discovery(issuer, clientId, undefined, authentication, { timeout: timeoutSeconds, execute });
    const server = (await discover()).serverMetadata();
    this.#configurations = await Promise.all(authenticationsFor(this.#settings, server).map(discover));
    return this.#configurations;
  }
}
