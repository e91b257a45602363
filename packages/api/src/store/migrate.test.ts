import { readFile } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import { SchemaEngine } from "@prisma/schema-engine-wasm";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { afterAll, expect, test } from "vitest";
import { readMigrations } from "./migrate.ts";

const schema = await readFile(new URL("../../prisma/schema.prisma", import.meta.url), "utf8");
const pglite = await PGlite.create();
for (const { sql } of await readMigrations()) await pglite.exec(sql);
afterAll(() => pglite.close());

async function missingMigration(content) {
  const files = [{ path: "schema.prisma", content }];
  const engine = await SchemaEngine.new(
    { datamodels: [["schema.prisma", content]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(pglite)),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: "schemaDatasource", configDir: ".", files },
    to: { tag: "schemaDatamodel", files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? "" : stdout;
}

test("the migrations build the schema", { timeout: 60_000 }, async () => {
  const sql = await missingMigration(schema);
  expect(sql, `Add this as prisma/migrations/<next number>_<name>/migration.sql:\n\n${sql}`).toBe("");
});

test("a column without a migration is noticed", { timeout: 60_000 }, async () => {
  const sql = await missingMigration(schema.replace("model Session {", "model Session {\n  note String?"));
  expect(sql).toContain('ADD COLUMN     "note"');
});
