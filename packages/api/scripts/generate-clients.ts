// Generates a Prisma client for each engine into src/store/generated.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { sqliteSchemaOf } from "./sqlite-schema.ts";

const [postgresSchema, sqliteSchema] = ["prisma/schema.prisma", "src/store/generated/sqlite.prisma"];

function generate(schema: string): void {
  execFileSync("prisma", ["generate", `--schema=${schema}`], { stdio: "inherit" });
}

// Prisma would empty the inner client's folder only in part, and then refuse to write to it.
rmSync("src/store/generated", { recursive: true, force: true });
generate(postgresSchema);
writeFileSync(sqliteSchema, sqliteSchemaOf(readFileSync(postgresSchema, "utf8")));
generate(sqliteSchema);
