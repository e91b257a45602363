import type { SqlDriverAdapterFactory } from "@prisma/client/runtime/client";

export type Engine = "postgresql" | "sqlite";

/** What a migration can do inside its transaction. */
export interface Sql {
  /** Runs any number of statements. */
  run(script: string): Promise<void>;
  query(statement: string): Promise<Record<string, unknown>[]>;
}

/** What differs between SQLite and PostgreSQL. */
export interface Driver {
  engine: Engine;
  adapter: SqlDriverAdapterFactory;
  /** Commits if `work` resolves, and rolls back if it rejects. Replicas take turns. */
  transaction(work: (sql: Sql) => Promise<void>): Promise<void>;
  /** Rejects as a write would, if the database takes none now. */
  checkWritable(): Promise<void>;
  /** Whether the engine's error code says that its storage is full, read-only or failing. */
  isStorageError(code: string): boolean;
  /** Whether the volume is known to be nearly full. */
  isLowOnSpace(): boolean;
  /** Makes the space of deleted rows free for new ones. */
  reclaim(): Promise<void>;
  close(): Promise<void>;
}

/** Keys of the advisory locks by which replicas take turns. */
export const Lock = { migrations: 7_410_001, revisions: 7_410_002, health: 7_410_003 } as const;
