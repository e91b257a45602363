import { setTimeout as delay } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Credential, Identity, SignInMethod } from "../access/identity.ts";
import { reviewLifetimeMs } from "../access/review-cache.ts";
import { newSecret, seal, sessionIdOf, unseal } from "../access/session-secret.ts";
import type { Backlog } from "./backlog.ts";
import type { Database } from "./database.ts";

export interface StoredSession {
  identity: Identity;
  method: SignInMethod;
  expiresAt: Date;
  credential?: Credential;
}

/** The fields of a session that can be read without its cookie, which decrypts the credential. */
export interface SessionRecord extends Omit<StoredSession, "credential"> {
  id: string;
  startedAt: Date;
}

/** Any Pod's token can sign in, so this keeps one of them from filling the database. */
export const maxSessionsPerUser = 100;

/** A session's lock lasts longer than an update's calls to the identity provider can take. */
const lockMs = 45_000;
const lockRetryMs = 200;

async function rowOf({ credential, identity, ...rest }: StoredSession, secret: string) {
  return {
    ...rest,
    identity: { ...identity },
    username: identity.username,
    credential: credential && (await seal(credential, secret)),
  };
}

/** Sign-in sessions. Those that this replica has seen keep working while the database is down. */
export class Sessions {
  readonly #database: Database;
  readonly #backlog: Backlog;
  readonly #seen = new LRUCache<string, { session: StoredSession; readAt: number }>({ max: 10_000 });
  /** Sessions that were ended here, though their rows may still await deletion. */
  readonly #ended = new LRUCache<string, true>({ max: 10_000 });

  constructor(database: Database, backlog: Backlog) {
    this.#database = database;
    this.#backlog = backlog;
  }

  /** Returns the secret for the cookie. A user who has too many sessions loses the oldest. */
  async start(session: StoredSession): Promise<string> {
    const secret = newSecret();
    const data = { ...(await rowOf(session, secret)), id: sessionIdOf(secret), startedAt: new Date() };
    const surplus = await this.#database.run(async (prisma) => {
      await prisma.session.create({ data });
      return prisma.session.findMany({
        where: { username: data.username },
        orderBy: { startedAt: "desc" },
        skip: maxSessionsPerUser,
        select: { id: true },
      });
    });
    this.#seen.set(data.id, { session, readAt: Date.now() });
    if (surplus.length > 0) await this.endByIds(surplus.map(({ id }) => id));
    return secret;
  }

  async find(secret: string): Promise<StoredSession | undefined> {
    const id = sessionIdOf(secret);
    const seen = this.#seen.get(id);
    const session =
      seen && Date.now() - seen.readAt < reviewLifetimeMs
        ? seen.session
        : await this.#read(secret).catch((error) => {
            if (seen) return seen.session;
            throw error;
          });
    return session && session.expiresAt > new Date() && !this.#ended.has(id) ? session : undefined;
  }

  /** The sessions that have not expired, of one user or of all. */
  async list(username?: string): Promise<SessionRecord[]> {
    const rows = await this.#database.run((prisma) =>
      prisma.session.findMany({
        where: { username: username ?? { not: null }, expiresAt: { gt: new Date() } },
        select: { id: true, identity: true, method: true, startedAt: true, expiresAt: true },
      }),
    );
    return rows.filter(({ id }) => !this.#ended.has(id)) as unknown as SessionRecord[];
  }

  /**
   * Replaces a session with what `change` makes of its newest version. It locks the session, because a provider
   * that sees one refresh token used twice revokes it. Resolves to undefined if the session is gone.
   */
  async update(
    secret: string,
    change: (session: StoredSession) => Promise<StoredSession>,
  ): Promise<StoredSession | undefined> {
    const id = sessionIdOf(secret);
    while (!(await this.#tryLock(id))) {
      if (!(await this.#read(secret))) return undefined;
      await delay(lockRetryMs);
    }
    let changes = {};
    try {
      const current = await this.#read(secret);
      if (!current) return undefined;
      const session = await change(current);
      this.#seen.set(id, { session, readAt: Date.now() });
      changes = await rowOf(session, secret);
      return session;
    } finally {
      const data = { ...changes, lockedUntil: null };
      await this.#database.run((prisma) => prisma.session.updateMany({ where: { id }, data }));
    }
  }

  async end(secret: string): Promise<void> {
    await this.endByIds([sessionIdOf(secret)]);
  }

  /** Resolves to false if only this replica knows of it so far, because the database cannot be written to. */
  async endByIds(ids: string[]): Promise<boolean> {
    for (const id of ids) this.#ended.set(id, true);
    const deleted = await this.#backlog.add((tx) => tx.session.deleteMany({ where: { id: { in: ids } } }));
    return deleted !== undefined;
  }

  async #tryLock(id: string): Promise<boolean> {
    const { count } = await this.#database.run((prisma) =>
      prisma.session.updateMany({
        where: { id, OR: [{ lockedUntil: null }, { lockedUntil: { lt: new Date() } }] },
        data: { lockedUntil: new Date(Date.now() + lockMs) },
      }),
    );
    return count > 0;
  }

  async #read(secret: string): Promise<StoredSession | undefined> {
    const id = sessionIdOf(secret);
    const row = await this.#database.run((prisma) =>
      prisma.session.findUnique({
        where: { id },
        select: { identity: true, method: true, expiresAt: true, credential: true },
      }),
    );
    const credential = row?.credential ? await unseal<Credential>(row.credential, secret) : undefined;
    const session = row ? ({ ...row, credential } as unknown as StoredSession) : undefined;
    this.#seen.set(id, session && { session, readAt: Date.now() });
    return session;
  }
}
