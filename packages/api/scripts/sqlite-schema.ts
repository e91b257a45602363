/**
 * Prisma binds a schema to one engine. This derives SQLite's from PostgreSQL's, so that the models are written
 * once, and replaces only what SQLite lacks.
 */
export function sqliteSchemaOf(schema: string): string {
  return (
    schema
      .replace('provider = "postgresql"', 'provider = "sqlite"')
      .replace('"../src/store/generated"', '"sqlite"')
      .replaceAll(/ @db\.\S+/g, "")
      // A JSON array is written and read as a list is, but takes none of a list's filters.
      .replaceAll("String[]", 'Json @default("[]")')
      // SQLite numbers only an INTEGER key by itself, and that has 64 bits.
      .replaceAll(/BigInt(?= +@id)/g, "Int")
  );
}
