import { hash, randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Identity, SignInMethod } from "../access/identity.ts";
import { reviewLifetimeMs } from "../access/review-cache.ts";
import type { Backlog } from "./backlog.ts";
import type { Database } from "./database.ts";

export interface StoredSession {
  identity: Identity;
  method: SignInMethod;
  expiresAt: Date;
}

const idOf = (secret: string): string => hash("sha256", secret);

/** Sign-in sessions. Those that this replica has seen keep working while the database is down. */
export class Sessions {
  readonly #database: Database;
  readonly #backlog: Backlog;
  readonly #seen = new LRUCache<string, { session: StoredSession; checkedAt: number }>({ max: 10_000 });
  /** Signed out here, though the row may still await its deletion. */
  readonly #ended = new LRUCache<string, true>({ max: 10_000 });

  constructor(database: Database, backlog: Backlog) {
    this.#database = database;
    this.#backlog = backlog;
  }

  /** Returns the secret for the cookie. */
  async start(session: StoredSession): Promise<string> {
    const secret = randomBytes(32).toString("base64url");
    const data = { ...session, id: idOf(secret), identity: { ...session.identity } };
    await this.#database.run((prisma) => prisma.session.create({ data }));
    this.#seen.set(data.id, { session, checkedAt: Date.now() });
    return secret;
  }

  async find(secret: string): Promise<StoredSession | undefined> {
    const id = idOf(secret);
    const session = await this.#load(id);
    return session && session.expiresAt > new Date() && !this.#ended.has(id) ? session : undefined;
  }

  async end(secret: string): Promise<void> {
    const id = idOf(secret);
    this.#ended.set(id, true);
    await this.#backlog.add((tx) => tx.session.deleteMany({ where: { id } }));
  }

  async #load(id: string): Promise<StoredSession | undefined> {
    const seen = this.#seen.get(id);
    if (seen && Date.now() - seen.checkedAt < reviewLifetimeMs) return seen.session;
    try {
      const row = await this.#database.run((prisma) =>
        prisma.session.findUnique({ where: { id }, omit: { id: true } }),
      );
      const session = (row ?? undefined) as StoredSession | undefined;
      this.#seen.set(id, session && { session, checkedAt: Date.now() });
      return session;
    } catch (error) {
      if (seen) return seen.session;
      throw error;
    }
  }
}
