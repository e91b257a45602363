// npm drops symbolic links from a package, and pnpm's node_modules is made of them.
import { cpSync, existsSync, globSync, realpathSync } from "node:fs";
import { join } from "node:path";

export interface Package {
  name: string;
  /** Its real folder. */
  source: string;
}

/** A folder with a node_modules, and the source of each package that has been put there. */
interface Scope {
  directory: string;
  sources: Map<string, string>;
}

/** Optional, and of no use here. The native code of sharp would also tie the package to one platform. */
const unusedPackages = ["sharp", "pg-cloudflare"];
/** PGlite is copied whole but for its extensions, documents, types and second build for CommonJS. */
const unusedFiles = /\/@electric-sql\/pglite\/.*\.(tar\.gz|md|map|cjs|c?ts)$/;

/** The packages in a node_modules folder that the server needs. */
export function linksIn(modules: string): Package[] {
  return globSync(["[!@]*", "@*/*"], { cwd: modules })
    .filter((name) => !unusedPackages.includes(name) && existsSync(join(modules, name)))
    .map((name) => ({ name, source: realpathSync(join(modules, name)) }));
}

/** `own` is the scope of the package that needs these, and `outer` those around it, nearest first. */
function place(packages: Package[], own: Scope, outer: Scope[]): void {
  const scopes = [own, ...outer];
  const placed = packages.flatMap(({ name, source }) => {
    const visible = scopes.find(({ sources }) => sources.has(name))?.sources.get(name);
    if (visible === source) return [];
    const around = visible ? scopes : scopes.slice(-1);
    const [home = own] = around;
    const directory = join(home.directory, "node_modules", name);
    home.sources.set(name, source);
    cpSync(source, directory, { recursive: true, filter: (path) => !unusedFiles.test(path) });
    // pnpm links a package's dependencies beside it.
    return { needs: linksIn(source.slice(0, -name.length)), directory, around };
  });
  for (const { needs, directory, around } of placed) place(needs, { directory, sources: new Map() }, around);
}

/** Copies packages and all that they need as npm lays them out: flat, and nested only where versions differ. */
export function copyPackages(packages: Package[], directory: string): void {
  place(packages, { directory, sources: new Map() }, []);
}
