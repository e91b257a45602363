// Gathers Next's build into dist/, with the files of node_modules that it needs, in a form that npm can pack.
// Next's standalone output would do this, but it cannot be used with a custom server.
import {
  cpSync,
  globSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { nodeFileTrace } from "@vercel/nft";
import { build } from "rolldown";

const app = join(import.meta.dirname, "..");
const root = join(app, "../..");
const draft = join(app, ".next/assembled");
const manifest = ".next/required-server-files.json";

/** A trace finds these, but a production server never loads them. */
const unusedFiles = [
  // Next uses these to build and to develop.
  /\/next\/dist\/(docs|build\/swc)\/|\/(next-dev-server|setup-dev-bundler|next-typescript|bundle5)\.js$/,
  /\.(development\.js|dev\.js|map)$/,
  // These resize images, with native code that would tie the package to one platform.
  /\/node_modules\/(sharp|detect-libc|semver|@img|@next\/safe-image-optimization[\w-]*)\//,
];
const isUnused = (file: string) => unusedFiles.some((pattern) => pattern.test(file));

const readJson = (file: string) => JSON.parse(readFileSync(file, "utf8"));
const find = (patterns: string[], exclude: string[] = []) => globSync(patterns, { cwd: app, exclude });

/** Next lists what its renderer and each page need in .nft.json files. */
function filesTracedByNext(): string[] {
  return find([".next/next-server.js.nft.json", ".next/server/**/*.nft.json"]).flatMap((trace) =>
    readJson(join(app, trace)).files.map((file: string) => resolve(app, dirname(trace), file)),
  );
}

/** Next does not trace a custom server, so this runs the same tracer on it. */
async function filesOfCustomServer(entry: string): Promise<string[]> {
  const { fileList } = await nodeFileTrace([entry], { base: root, ignore: isUnused });
  // Before it reads its configuration, Next checks that these exist, by names that no tracer can follow.
  const aliases = find(["node_modules/next/dist/compiled/{webpack/*,@babel/runtime/package.json}"]);
  return [...Array.from(fileList, (file) => join(root, file)), ...aliases.map((file) => join(app, file))];
}

/** Copies files to one flat node_modules. pnpm's is made of symbolic links, which npm leaves out of a package. */
function copyDependencies(files: string[]): void {
  for (const file of new Set(files.map((file) => realpathSync(file)))) {
    const path = /.*\/(node_modules\/.+)/.exec(file)?.[1];
    if (!path || isUnused(file) || !statSync(file).isFile()) continue;
    // A file that is there already means two versions of one package, which one folder cannot hold.
    cpSync(file, join(draft, path), { force: false, errorOnExist: true });
  }
}

/** Next's manifest names the folders in which it was built. The server has no use for those entries. */
function copyManifest(): void {
  const withoutPaths = (_: string, value: unknown) =>
    typeof value === "string" && value.startsWith(root) ? undefined : value;
  writeFileSync(join(draft, manifest), JSON.stringify(readJson(join(app, manifest)), withoutPaths));
}

rmSync(draft, { recursive: true, force: true });
const pages = join(draft, "pages.js");
await build({ cwd: app, input: "pages.ts", platform: "node", external: ["next"], output: { file: pages } });
writeFileSync(join(draft, "package.json"), '{ "type": "module" }\n');
for (const path of find(["next.config.js", ".next/{BUILD_ID,*.json,server,static}"], [manifest])) {
  const filter = (file: string) => !/\.(map|nft\.json)$/.test(file);
  cpSync(join(app, path), join(draft, path), { recursive: true, filter });
}
copyManifest();
copyDependencies([...filesTracedByNext(), ...(await filesOfCustomServer(pages))]);

rmSync(join(app, "dist"), { recursive: true, force: true });
renameSync(draft, join(app, "dist"));
