// Writes the licences of all libraries that the npm package may hold, and fails on one that we may not ship.
import { existsSync, globSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  dependencies?: Record<string, string>;
}

const root = join(import.meta.dirname, "..");
const permissive =
  /\b(0BSD|Apache-2\.0|BlueOak-1\.0\.0|BSD-[23]-Clause|CC-BY-4\.0|ISC|MIT|OFL-1\.1|PSF-2\.0|Unlicense)\b/;
/** Next and some others carry further libraries inside them. */
const noticeFiles = "{,dist/compiled/**/,lib-vendor/*/}{LICEN[CS]E,[Ll]icen[cs]e,NOTICE,COPYING}*";
const rule = "=".repeat(80);
const manifests = new Map<string, Manifest>();

function visit(directory: string): void {
  if (manifests.has(directory)) return;
  const file = join(directory, "package.json");
  const manifest: Manifest = JSON.parse(readFileSync(file, "utf8"));
  manifests.set(directory, manifest);
  for (const name of Object.keys(manifest.dependencies ?? {})) {
    // A workspace package has its dependencies inside it, and pnpm puts any other's beside it.
    const places = [join(directory, "node_modules"), directory.slice(0, -manifest.name.length)];
    const link = places.map((modules) => join(modules, name)).find(existsSync);
    if (!link) throw new Error(`${manifest.name} needs ${name}, which is not installed. Run make install.`);
    visit(realpathSync(link));
  }
}

function noticeOf(directory: string, { name, version, license = "no licence", author }: Manifest): string {
  if (!permissive.test(license)) throw new Error(`${name} has ${license}. Check that we may bundle it.`);
  const texts = globSync(noticeFiles, { cwd: directory, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => readFileSync(file, "utf8").trim());
  const holder = typeof author === "string" ? author : (author?.name ?? "its authors");
  const withoutFile = `Copyright ${holder}. It has no licence file; the terms are at https://spdx.org/licenses/${license}.`;
  const body = texts.length ? [...new Set(texts)] : [withoutFile];
  return [`${rule}\n${name} ${version} (${license})`, ...body].join("\n\n");
}

visit(join(root, "apps/cli"));
visit(join(root, "apps/console"));
// A build tool, but its base styles end up in the console.
visit(realpathSync(join(root, "apps/console/node_modules/tailwindcss")));

const notices = [...manifests]
  .filter(([, { name }]) => !name.startsWith("@taildeck/"))
  .map(([directory, manifest]) => noticeOf(directory, manifest))
  .sort();
const postgres = readFileSync(join(import.meta.dirname, "notices/postgresql.txt"), "utf8").trim();
notices.push(`${rule}\nPostgreSQL, compiled into @electric-sql/pglite\n\n${postgres}`);
const preface = "Taildeck bundles code and fonts from these packages, each under its own licence.";
writeFileSync(join(root, "THIRD-PARTY-NOTICES.txt"), `${[preface, ...new Set(notices)].join("\n\n")}\n`);
