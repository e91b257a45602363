import type { SqlDriverAdapterFactory } from "@prisma/client/runtime/client";

/** Runs plain SQL, several statements at once if need be, and returns the last one's rows. */
type RunSql = (sql: string) => Promise<Record<string, unknown>[]>;

/** What differs between PGlite and PostgreSQL. */
export interface Driver {
  adapter: SqlDriverAdapterFactory;
  /** Commits if `work` resolves, and rolls back if it rejects. */
  transaction(work: (run: RunSql) => Promise<void>): Promise<void>;
  /** Makes the space of deleted rows free for new ones. */
  reclaim(): Promise<void>;
  close(): Promise<void>;
}

/** Keys of the advisory locks by which replicas take turns. */
export const Lock = { migrations: 7_410_001, revisions: 7_410_002, health: 7_410_003 } as const;
