// Turns Next's standalone output into dist/, a server that needs nothing else from the repository.
import { cp, rename, rm } from "node:fs/promises";
import { join } from "node:path";

const app = join(import.meta.dirname, "..");
const standalone = join(app, ".next/standalone");
const migrations = "packages/api/prisma/migrations";

await cp(join(app, ".next/static"), join(standalone, "apps/console/.next/static"), { recursive: true });
await cp(join(app, "../..", migrations), join(standalone, migrations), { recursive: true });
await rm(join(app, "dist"), { recursive: true, force: true });
await rename(standalone, join(app, "dist"));
