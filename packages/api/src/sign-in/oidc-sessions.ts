import { setTimeout as delay } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Identity, OidcGrant } from "../access/identity.ts";
import { sessionIdOf } from "../access/session-secret.ts";
import type { Sessions, StoredSession } from "../store/sessions.ts";
import { identityFromClaims } from "./claims.ts";
import type { OidcProvider } from "./oidc.ts";

/** How long the provider's answer is cached, and so how long a session keeps working after it is revoked there. */
export const grantLifetimeMs = 30_000;

/** A request waits this long for a provider that hangs. The check goes on, and later requests get its result. */
const maxWaitMs = 3_000;

const isRecent = (time: number): boolean => Date.now() - time < grantLifetimeMs;

/** Checks OIDC sessions with the provider, so that they follow revocations and changes of groups. */
export class OidcSessions {
  readonly #provider: OidcProvider;
  readonly #sessions: Sessions;
  readonly #log: Logger;
  readonly #checks = new LRUCache<string, { at: number; identity: Promise<Identity | undefined> }>({
    max: 10_000,
  });

  constructor(provider: OidcProvider, sessions: Sessions, log: Logger) {
    this.#provider = provider;
    this.#sessions = sessions;
    this.#log = log;
  }

  /** Returns the user's current identity, or undefined if the provider has revoked the session. */
  async identityOf(secret: string, session: StoredSession, grant: OidcGrant): Promise<Identity | undefined> {
    if (isRecent(grant.checkedAt)) return session.identity;
    const id = sessionIdOf(secret);
    let check = this.#checks.get(id);
    if (!check || !isRecent(check.at)) {
      check = { at: Date.now(), identity: this.#checkAndStore(secret, session, grant) };
      this.#checks.set(id, check);
    }
    const waitMs = Math.max(check.at + maxWaitMs - Date.now(), 0);
    return Promise.race([check.identity, delay(waitMs, session.identity, { ref: false })]);
  }

  async #checkAndStore(
    secret: string,
    known: StoredSession,
    grant: OidcGrant,
  ): Promise<Identity | undefined> {
    const session = await this.#sessions
      .update(secret, (newest) => this.#check(newest))
      // Without the database a new refresh token would be lost, so the old one is left unused.
      .catch(() => this.#check({ ...known, credential: { grant: { ...grant, refreshToken: undefined } } }));
    return session && session.expiresAt > new Date() ? session.identity : undefined;
  }

  /** A session that the provider has revoked is returned as expired. */
  async #check(session: StoredSession): Promise<StoredSession> {
    const { credential } = session;
    const { username } = session.identity;
    // Another replica may have checked it while this one waited for its turn.
    if (!credential || !("grant" in credential) || isRecent(credential.grant.checkedAt)) return session;
    const check = await this.#provider.check(credential.grant);
    const expired = { ...session, expiresAt: new Date(0) };
    if (check === "revoked") return expired;
    const { grant, outage } = check;
    if (outage) this.#log.warn({ username, cause: outage }, "cannot check a session with the OIDC provider");
    const identity = identityFromClaims(grant.claims, this.#provider.settings);
    if (!("refusal" in identity)) return { ...session, identity, credential: { grant } };
    this.#log.warn({ username, cause: identity.refusal }, "the OIDC provider's claims end a session");
    return expired;
  }
}
