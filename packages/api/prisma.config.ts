import { defineConfig } from "prisma/config";

// Generating needs no schema engine, yet Prisma downloads one unless this names a file that exists.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= import.meta.filename;

export default defineConfig({ schema: "prisma/schema.prisma" });
