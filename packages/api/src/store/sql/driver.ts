import type { SqlDriverAdapterFactory } from "@prisma/client/runtime/client";

export type Engine = "postgresql" | "sqlite";

/** What a migration can do inside its transaction. */
export interface Sql {
  /** Runs any number of statements. */
  run(script: string): Promise<void>;
  query(statement: string): Promise<Record<string, unknown>[]>;
}

/** The operations that differ between SQLite and PostgreSQL. */
export interface Driver {
  engine: Engine;
  adapter: SqlDriverAdapterFactory;
  /** Commits if `work` resolves, and rolls back if it rejects. Only one replica runs this at a time. */
  transaction(work: (sql: Sql) => Promise<void>): Promise<void>;
  /** Rejects with the engine's error if the database cannot be written to now. */
  checkWritable(): Promise<void>;
  /** Whether the engine's error code says that its storage is full, read-only or failing. */
  isStorageError(code: string): boolean;
  /** Whether the volume is known to be nearly full. */
  isLowOnSpace(): boolean;
  /** Makes the space of deleted rows free for new ones. */
  reclaim(): Promise<void>;
  close(): Promise<void>;
}

/** The keys of PostgreSQL's advisory locks, which keep replicas from doing the same work at once. */
export const Lock = { migrations: 7_410_001, revisions: 7_410_002, health: 7_410_003 } as const;
