// Bundles the command, the operator and the sandbox into dist/, since Node strips no types under node_modules.
// An argument names another folder to write to.
import { dirname, join, relative, resolve } from "node:path";
import { build, type Plugin } from "rolldown";

const app = join(import.meta.dirname, "..");
const dist = resolve(process.argv[2] ?? join(app, "dist"));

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

await build({
  cwd: app,
  input: "src/bin.ts",
  platform: "node",
  plugins: [sourceDirectories],
  // Optional accelerators of ws, which it does without.
  external: ["bufferutil", "utf-8-validate"],
  output: { dir: dist, cleanDir: true, keepNames: true, comments: { legal: true, jsdoc: false } },
});
