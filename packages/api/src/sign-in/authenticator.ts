import { uniq } from "es-toolkit";
import type { Caller, Credential, Identity, SignInMethod, VerifiedIdentity } from "../access/identity.ts";
import { unauthorized, unavailable } from "../common/errors.ts";
import type { RateLimit } from "../limits/rate-limit.ts";
import type { AuditEntry } from "../shapes/audit.ts";
import type { SessionRecord, StoredSession } from "../store/sessions.ts";
import type { Store } from "../store/store.ts";
import type { Cookies } from "./cookies.ts";
import type { OidcSessions } from "./oidc-sessions.ts";
import type { ReviewToken } from "./tokens.ts";

interface AuthenticatorOptions {
  reviewToken: ReviewToken;
  /** This is absent while OIDC is off. Sessions that began with OIDC then end. */
  oidcSessions?: OidcSessions;
  store: Store;
  rateLimit: RateLimit;
  sessionMinutes: number;
}

/** Finds out who is calling, and starts and ends sessions. */
export class Authenticator {
  readonly #options: AuthenticatorOptions;
  /** The secrets of sessions that are being revoked, so that simultaneous requests make one audit entry. */
  readonly #revoking = new Set<string>();

  constructor(options: AuthenticatorOptions) {
    this.#options = options;
  }

  /** Throws UNAUTHORIZED. A bearer token wins over a cookie, and never needs the database. */
  async identify(headers: Headers, cookies: Cookies): Promise<Caller> {
    // Other schemes are left alone: they belong to a proxy in front of the console.
    const token = headers.get("authorization")?.match(/^Bearer +(.+)$/i)?.[1];
    if (token) return { ...(await this.verifyToken(token)), method: "bearer" };
    const secret = cookies.get("session");
    if (!secret)
      throw unauthorized("Sign in, or send a Kubernetes token as `Authorization: Bearer <token>`.");
    const session = await this.#options.store.sessions.find(secret);
    if (session) {
      const identity = await this.#currentIdentity(secret, session);
      if (identity) return { identity, method: session.method, expiresAt: session.expiresAt };
      await this.#revoke(secret, session);
    }
    throw unauthorized("Your session has ended. Sign in again.");
  }

  async verifyToken(token: string): Promise<VerifiedIdentity> {
    const verified = await this.#options.reviewToken(token);
    if (verified) return verified;
    throw unauthorized(
      "Kubernetes does not accept this token: it may have expired, or be for another cluster. `kubectl create token <service account>` makes a new one.",
    );
  }

  /** The session ends no later than the token that it was started with. */
  async signIn(
    { identity, expiresAt }: VerifiedIdentity,
    credential: Credential,
    cookies: Cookies,
  ): Promise<Caller> {
    const { store, rateLimit, sessionMinutes } = this.#options;
    rateLimit.count(identity.username, "sign-ins");
    const limit = new Date(Date.now() + sessionMinutes * 60_000);
    const method: SignInMethod = "token" in credential ? "token" : "oidc";
    const caller = { identity, method, expiresAt: expiresAt && expiresAt < limit ? expiresAt : limit };
    const secret = await store.sessions.start({ ...caller, credential });
    const previous = cookies.get("session");
    if (previous) await store.sessions.end(previous);
    cookies.set("session", secret, caller.expiresAt);
    await this.#audit(identity.username, "sign-in");
    return caller;
  }

  async signOut(cookies: Cookies): Promise<void> {
    const { sessions } = this.#options.store;
    const secret = cookies.get("session");
    cookies.clear("session");
    const session = secret && (await sessions.find(secret));
    if (!session) return;
    await sessions.end(secret);
    await this.#audit(session.identity.username, "sign-out");
  }

  /** Lists the sessions of one user, or of all users. */
  listSessions(username?: string): Promise<SessionRecord[]> {
    return this.#options.store.sessions.list(username);
  }

  /** The audit log gets an entry for whoever ends them, and one for each other user who loses one. */
  async endSessions(sessions: SessionRecord[], by: Identity): Promise<void> {
    if (sessions.length === 0) return;
    const isStored = await this.#options.store.sessions.endByIds(sessions.map(({ id }) => id));
    await this.#audit(by.username, "end-session");
    for (const username of uniq(sessions.map(({ identity }) => identity.username)))
      if (username !== by.username) await this.#audit(username, "session-revoked");
    if (isStored) return;
    throw unavailable(
      "The console cannot write to its database. This replica now refuses those sessions, but until it can write, they work on any other and after a restart. To be sure, revoke the user's token or remove their role binding.",
    );
  }

  /** Asks whoever issued the session's credential, so that the session follows its revocation and its groups. */
  async #currentIdentity(secret: string, session: StoredSession): Promise<Identity | undefined> {
    const { reviewToken, oidcSessions } = this.#options;
    const { credential } = session;
    if (!credential) return undefined;
    if ("token" in credential) return (await reviewToken(credential.token))?.identity;
    return oidcSessions?.identityOf(secret, session, credential.grant);
  }

  async #revoke(secret: string, { identity }: StoredSession): Promise<void> {
    if (this.#revoking.has(secret)) return;
    this.#revoking.add(secret);
    try {
      await this.#options.store.sessions.end(secret);
      await this.#audit(identity.username, "session-revoked");
    } finally {
      this.#revoking.delete(secret);
    }
  }

  async #audit(actor: string, action: AuditEntry["action"]): Promise<void> {
    await this.#options.store.audit.record({ actor, action, outcome: "succeeded" });
  }
}
