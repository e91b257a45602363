import type { KeyObject } from "node:crypto";
import { jwtVerify } from "jose";
import { ApiError, forbidden, invalidToken } from "./api-error.ts";
import { newId, newSecret } from "./identifiers.ts";

const tokenLifetimeSeconds = 3600;

/** Which JWTs a federated client accepts. */
interface Trust {
  issuer: { url: string; publicKey: KeyObject };
  subject: string;
  audience: string;
}

export interface Client {
  id: string;
  /** Empty for a federated client. */
  secret: string;
  trust?: Trust;
  scopes: string[];
  tags: string[];
}

export type ClientOptions = Partial<Pick<Client, "scopes" | "tags" | "trust">>;

/** What an access token stands for. */
export interface Grant {
  client: Client;
  scopes: string[];
  expiresAt: number;
}

/** A write scope includes its `:read` scope. */
export const covers = (granted: string[], needed: string): boolean =>
  granted.some((scope) => needed === scope || needed === `${scope}:read`);

/** A tailnet's OAuth and federated clients, and their access tokens. */
export class Credentials {
  readonly clients = new Map<string, Client>();
  /** Expired tokens stay, so that a request with one is still logged with its tailnet. */
  readonly grants = new Map<string, Grant>();

  /** The defaults are those of Tailscale's install guide. With `trust`, the client is federated. */
  add({ scopes, tags, trust }: ClientOptions = {}): Client {
    const id = newId("k");
    const client = {
      id,
      secret: trust ? "" : newSecret(`tskey-client-${id}-`),
      trust,
      scopes: scopes ?? ["devices:core", "auth_keys", "services"],
      tags: tags ?? ["tag:k8s-operator"],
    };
    this.clients.set(id, client);
    return client;
  }

  /** Its tokens stop working too. Returns a function that undoes this. */
  revoke(client: Client): () => void {
    this.clients.delete(client.id);
    return () => void this.clients.set(client.id, client);
  }

  expireTokens(): void {
    for (const grant of this.grants.values()) grant.expiresAt = 0;
  }

  authenticate(token: string): Grant {
    const grant = this.grants.get(token);
    if (!grant || grant.expiresAt <= Date.now() || !this.clients.has(grant.client.id)) throw invalidToken();
    return grant;
  }

  redeemSecret(id: string, secret: string, narrowedTo?: string[]) {
    const client = this.clients.get(id);
    if (!client || client.trust || client.secret !== secret) throw invalidToken();
    if (narrowedTo?.some((scope) => !covers(client.scopes, scope))) throw forbidden();
    return this.#issue(client, narrowedTo ?? client.scopes);
  }

  async redeemJwt(id: string, jwt: string) {
    const client = this.clients.get(id);
    if (!client?.trust) throw invalidToken();
    const { issuer, subject, audience } = client.trust;
    const claims = { issuer: issuer.url, subject, audience, requiredClaims: ["exp"] };
    await jwtVerify(jwt, issuer.publicKey, claims).catch(({ message }: Error) => {
      throw new ApiError(403, `token exchange failed: ${message}`);
    });
    return this.#issue(client, client.scopes);
  }

  #issue(client: Client, scopes: string[]) {
    const token = newSecret("tskey-api-");
    this.grants.set(token, { client, scopes, expiresAt: Date.now() + tokenLifetimeSeconds * 1000 });
    return {
      access_token: token,
      token_type: "Bearer",
      expires_in: tokenLifetimeSeconds,
      scope: scopes.join(" "),
    };
  }
}
