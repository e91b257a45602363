import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import { SchemaEngine } from "@prisma/schema-engine-wasm";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { sqliteSchemaOf } from "../../../scripts/sqlite-schema.ts";
import { sqliteAdapter } from "../sqlite/adapter.ts";
import { Connection } from "../sqlite/connection.ts";
import { readMigrations } from "./migrate.ts";

const schema = readFileSync(new URL("../../../prisma/schema.prisma", import.meta.url), "utf8");
const [pglite, sqlite] = [await PGlite.create(), new DatabaseSync(":memory:")];

describe.each([
  ["postgresql", "migration.sql", schema, pglite, new PrismaPGlite(pglite)],
  ["sqlite", "sqlite.sql", sqliteSchemaOf(schema), sqlite, sqliteAdapter(new Connection(sqlite))],
])("on %s", async (engine, file, schema, database, adapter) => {
  for (const { sql } of await readMigrations(engine)) await database.exec(sql);
  afterAll(() => database.close());

  async function missingMigration(content) {
    const files = [{ path: "schema.prisma", content }];
    const schemaEngine = await SchemaEngine.new(
      { datamodels: [["schema.prisma", content]] },
      () => {},
      bindMigrationAwareSqlAdapterFactory(
        Object.assign(adapter, { connectToShadowDb: () => expect.unreachable() }),
      ),
    );
    const { exitCode, stdout } = await schemaEngine.diff({
      from: { tag: "schemaDatasource", configDir: ".", files },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? "" : stdout;
  }

  test("the migrations build the schema", async () => {
    const sql = await missingMigration(schema);
    expect(sql, `Add this as prisma/migrations/<next number>_<name>/${file}:\n\n${sql}`).toBe("");
  });

  test("a column without a migration is noticed", async () => {
    const sql = await missingMigration(schema.replace("model Session {", "model Session {\n  note String?"));
    expect(sql).toMatch(/ADD COLUMN +"note"/);
  });
});

test("files and folders that are no migrations are ignored", async () => {
  const directory = mkdtempSync(join(tmpdir(), "migrations-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const name of ["0001_initial", "0001_initial.bak", "__MACOSX"]) mkdirSync(join(directory, name));
  for (const name of ["0001_initial/sqlite.sql", "migration_lock.toml", ".DS_Store", "0002_notes"])
    writeFileSync(join(directory, name), "SELECT 1");
  expect(await readMigrations("sqlite", directory)).toEqual([{ name: "0001_initial", sql: "SELECT 1" }]);
});
