// Prisma's own SQLite adapters need native modules, which one package for all platforms cannot include.
import type { DatabaseSync, SQLInputValue, SQLOutputValue } from "node:sqlite";
import {
  type ColumnType,
  ColumnTypeEnum,
  DriverAdapterError,
  type SqlDriverAdapter,
  type SqlDriverAdapterFactory,
  type SqlQuery,
  type SqlQueryable,
  type SqlResultSet,
} from "@prisma/driver-adapter-utils";
import type { Connection } from "./connection.ts";

const identity = { provider: "sqlite", adapterName: "node:sqlite" } as const;

/** SQLite's limit on the parameters of one statement. */
const maxBindValues = 32_766;

const declaredTypes: Record<string, ColumnType> = {
  INTEGER: ColumnTypeEnum.Int32,
  BIGINT: ColumnTypeEnum.Int64,
  BOOLEAN: ColumnTypeEnum.Boolean,
  DATETIME: ColumnTypeEnum.DateTime,
  JSONB: ColumnTypeEnum.Json,
  TEXT: ColumnTypeEnum.Text,
};

/** Times are stored as ISO 8601 in UTC, which sorts as text. */
function parametersOf({ args, argTypes }: SqlQuery): SQLInputValue[] {
  return args.map((value, index) => {
    if (value === null) return null;
    if (typeof value === "boolean") return Number(value);
    const type = argTypes[index]?.scalarType;
    if (type === "datetime") return new Date(value as Date | string).toISOString();
    if (type === "int" || type === "bigint") return BigInt(value as number | string);
    return value as SQLInputValue;
  });
}

/** Prisma takes an integer as a number, or as text if a number cannot hold it. */
function toResultValue(value: SQLOutputValue): unknown {
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

/** An expression such as count(*) has no declared type, so the type is taken from its values. */
function typeOfValues(values: unknown[]): ColumnType {
  return values.some((value) => typeof value === "string")
    ? ColumnTypeEnum.Text
    : ColumnTypeEnum.UnknownNumber;
}

function select(db: DatabaseSync, query: SqlQuery): SqlResultSet {
  const statement = db.prepare(query.sql);
  statement.setReturnArrays(true);
  statement.setReadBigInts(true);
  const rows = statement.all(...parametersOf(query)) as unknown as SQLOutputValue[][];
  const columns = statement.columns();
  return {
    columnNames: columns.map(({ name }) => name),
    columnTypes: columns.map(
      ({ type }, index) => declaredTypes[type ?? ""] ?? typeOfValues(rows.map((row) => row[index])),
    ),
    rows: rows.map((row) => row.map(toResultValue)),
  };
}

/** Prisma passes SQLite's result code on only in an error of this class. */
async function withPrismaErrors<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const { errcode, message } = error as Error & { errcode?: number };
    if (errcode === undefined) throw error;
    const original = { originalCode: String(errcode), originalMessage: message };
    throw new DriverAdapterError({ kind: "sqlite", extendedCode: errcode, message, ...original });
  }
}

function queryable(target: { use<T>(work: (db: DatabaseSync) => T): T | Promise<T> }): SqlQueryable {
  const use = <T>(work: (db: DatabaseSync) => T) => withPrismaErrors(() => target.use(work));
  return {
    ...identity,
    queryRaw: (query) => use((db) => select(db, query)),
    executeRaw: (query) => use((db) => Number(db.prepare(query.sql).run(...parametersOf(query)).changes)),
  };
}

/** Prisma's driver adapter for Node's built-in SQLite. Whoever opened the connection closes it. */
export function sqliteAdapter(connection: Connection): SqlDriverAdapterFactory {
  const adapter: SqlDriverAdapter = {
    ...queryable(connection),
    executeScript: (script) => withPrismaErrors(() => connection.use((db) => db.exec(script))),
    async startTransaction() {
      const transaction = await withPrismaErrors(() => connection.begin());
      return {
        ...queryable(transaction),
        // This makes Prisma leave the COMMIT and ROLLBACK statements to the two methods below.
        options: { usePhantomQuery: true },
        commit: () => withPrismaErrors(() => transaction.commit()),
        rollback: () => withPrismaErrors(() => transaction.end()),
      };
    },
    getConnectionInfo: () => ({ maxBindValues, supportsRelationJoins: false }),
    dispose: async () => {},
  };
  return { ...identity, connect: async () => adapter };
}
