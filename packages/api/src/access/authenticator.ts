import { TRPCError } from "@trpc/server";
import type { Store } from "../store/store.ts";
import type { Cookies } from "./cookies.ts";
import type { Caller, Proof, SignInMethod } from "./identity.ts";
import type { RateLimit } from "./rate-limit.ts";
import type { TokenReviewer } from "./tokens.ts";

export function unauthorized(message: string): TRPCError {
  return new TRPCError({ code: "UNAUTHORIZED", message });
}

/** Finds out who is calling, and starts and ends sessions. */
export class Authenticator {
  readonly #tokens: TokenReviewer;
  readonly #store: Store;
  readonly #rateLimit: RateLimit;
  readonly #sessionMs: number;

  constructor(tokens: TokenReviewer, store: Store, rateLimit: RateLimit, sessionMinutes: number) {
    this.#tokens = tokens;
    this.#store = store;
    this.#rateLimit = rateLimit;
    this.#sessionMs = sessionMinutes * 60_000;
  }

  /** Throws UNAUTHORIZED. A bearer token wins over a cookie, and never needs the database. */
  async identify(headers: Headers, cookies: Cookies): Promise<Caller> {
    // Other schemes are left alone: they belong to a proxy in front of the console.
    const token = headers.get("authorization")?.match(/^Bearer +(.+)$/i)?.[1];
    if (token) return { ...(await this.prove(token)), method: "bearer" };
    const secret = cookies.get("session");
    if (!secret)
      throw unauthorized("Sign in, or send a Kubernetes token as `Authorization: Bearer <token>`.");
    const session = await this.#store.sessions.find(secret);
    if (!session) throw unauthorized("Your session has ended. Sign in again.");
    return session;
  }

  async prove(token: string): Promise<Proof> {
    const proof = await this.#tokens.review(token);
    if (proof) return proof;
    throw unauthorized(
      "Kubernetes does not accept this token: it may have expired, or be for another cluster. `kubectl create token <service account>` makes a new one.",
    );
  }

  /** The session ends no later than the token that it was started with. */
  async signIn({ identity, expiresAt }: Proof, method: SignInMethod, cookies: Cookies): Promise<Caller> {
    this.#rateLimit.spend(identity.username, "sign-ins");
    const end = Math.min(Date.now() + this.#sessionMs, expiresAt?.getTime() ?? Number.POSITIVE_INFINITY);
    const session = { identity, method, expiresAt: new Date(end) };
    const [previous, secret] = [cookies.get("session"), await this.#store.sessions.start(session)];
    if (previous) await this.#store.sessions.end(previous);
    cookies.set("session", secret, session.expiresAt);
    await this.#store.audit.record({ actor: identity.username, action: "sign-in", outcome: "succeeded" });
    return session;
  }

  async signOut(cookies: Cookies): Promise<void> {
    const secret = cookies.get("session");
    cookies.clear("session");
    const session = secret && (await this.#store.sessions.find(secret));
    if (!session) return;
    await this.#store.sessions.end(secret);
    await this.#store.audit.record({
      actor: session.identity.username,
      action: "sign-out",
      outcome: "succeeded",
    });
  }
}
