// Turns Next's standalone output into dist/: a server that needs nothing else, and that npm can pack.
import { cpSync, globSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyPackages, linksIn } from "./packages.ts";

const app = join(import.meta.dirname, "..");
const root = join(app, "../..");
const traced = join(app, ".next/standalone/apps/console");
const draft = join(app, ".next/assembled");
const server = join(draft, "apps/console");
/** The server reads these files by their paths, so Next does not bundle them. */
const readAtRuntime = ["packages/api/prisma/migrations", "packages/api/src/store/sqlite/export-pglite.ts"];

function rewrite(patterns: string[], change: (text: string) => string): void {
  for (const file of globSync(patterns, { cwd: server }).map((name) => join(server, name))) {
    writeFileSync(file, change(readFileSync(file, "utf8")));
  }
}

rmSync(draft, { recursive: true, force: true });
cpSync(traced, server, {
  recursive: true,
  filter: (path) => !/(\/node_modules|\.map|\.nft\.json)$/.test(path),
});
cpSync(join(app, ".next/static"), join(server, ".next/static"), { recursive: true });
for (const path of readAtRuntime) cpSync(join(root, path), join(draft, path), { recursive: true });
writeFileSync(join(server, "package.json"), '{ "type": "module" }\n');

// Turbopack imports each external package through a link named <package>-<hash>.
const externals = linksIn(join(traced, ".next/node_modules")).map(({ name: alias, source }) => ({
  alias,
  name: alias.replace(/-[0-9a-f]+$/, ""),
  source,
}));
rewrite([".next/server/**/*.js"], (text) =>
  externals.reduce((changed, { alias, name }) => changed.replaceAll(alias, name), text),
);
// Only export-pglite.ts imports PGlite, so Next does not trace it.
const pglite = linksIn(join(root, "packages/api/node_modules")).filter(
  ({ name }) => name === "@electric-sql/pglite",
);
copyPackages([...linksIn(join(traced, "node_modules")), ...externals, ...pglite], draft);

// Next notes where it was built, and has no use for that later.
rewrite(["server.js", ".next/required-server-files.json"], (text) =>
  text.replaceAll(`"${root}`, '"/taildeck'),
);

rmSync(join(app, "dist"), { recursive: true, force: true });
renameSync(draft, join(app, "dist"));
