// Bundles the command, the operator, the API and the sandbox into dist/, since Node strips no types under
// node_modules. An argument names another folder to write to.
import { cpSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { build, type Plugin } from "rolldown";

const app = join(import.meta.dirname, "..");
const dist = resolve(process.argv[2] ?? join(app, "dist"));

/** PGlite reads its WebAssembly from beside its own files, so it is copied and not bundled. */
const pglite = "@electric-sql/pglite";
/** These are its extensions, documents, types and second build for CommonJS. */
const unusedPgliteFiles = /\.(tar\.gz|md|map|cjs|c?ts)$/;

/** The package keeps the checkout's layout, so a module finds its files from where its source was. */
const sourceDirectories: Plugin = {
  name: "source-directories",
  transform: {
    filter: { id: /\.ts$/, code: "import.meta.dirname" },
    handler: (code, id) =>
      code.replaceAll(
        "import.meta.dirname",
        `(import.meta.dirname + ${JSON.stringify(`/${relative(dist, dirname(id))}`)})`,
      ),
  },
};

/** A module that runs as a thread or a child process is named by `new URL`, and gets a bundle of its own. */
const entryUrl = /new URL\("(\.\/[\w-]+\.ts)", import\.meta\.url\)/g;
const furtherEntries: Plugin = {
  name: "further-entries",
  transform: {
    filter: { id: /\.ts$/, code: "import.meta.url" },
    handler(code, id) {
      return code.replaceAll(entryUrl, (_, path: string) => {
        const fileName = `${basename(path, ".ts")}.js`;
        this.emitFile({ type: "chunk", id: join(dirname(id), path), fileName });
        return `new URL("./${fileName}", import.meta.url)`;
      });
    },
  },
};

await build({
  cwd: app,
  input: "src/bin.ts",
  platform: "node",
  plugins: [sourceDirectories, furtherEntries],
  // The last three are optional accelerators of ws and pg, which work without them.
  external: [pglite, "bufferutil", "utf-8-validate", "pg-native"],
  output: { dir: dist, cleanDir: true, keepNames: true, comments: { legal: true, jsdoc: false } },
});

cpSync(
  realpathSync(join(app, "../../packages/api/node_modules", pglite)),
  join(dist, "node_modules", pglite),
  {
    recursive: true,
    filter: (path) => !unusedPgliteFiles.test(path),
  },
);
