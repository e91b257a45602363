// The rules on what may import what, which `make lint` checks. docs/architecture.md explains the layers.

import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** In each list, a folder may import only the folders before it. */
const layers = {
  "packages/reconcile/src":
    "kubernetes common crds class proxy health exposure cluster kinds rollout preview official",
  "packages/observer/src": "views sources kinds diagnosis reports",
  "packages/api/src":
    "common shapes access limits store sign-in worker live history queries preview runtime proxy-classes routers http",
};

/** What each package may import of the others. The CLI composes them all, so it has no entry. */
const allowedImports = {
  "packages/reconcile": [],
  "packages/tailscale": [],
  "packages/kube": ["reconcile/src/kubernetes/"],
  // The simulators must not share a mistake with the planners or the control API client that they check.
  "packages/sandbox": ["reconcile/src/kubernetes/", "kube/"],
  "packages/observer": ["reconcile/", "kube/", "tailscale/"],
  "packages/api": ["reconcile/", "kube/", "tailscale/", "observer/"],
  "apps/operator": ["reconcile/", "kube/", "tailscale/"],
  "apps/console": ["reconcile/src/browser.ts", "observer/src/views/", "api/"],
};

/** Patterns for the files that the packages export. `internal` is left out, since it is only for tests. */
const entryPoints = globSync("packages/*/package.json").flatMap((manifest) =>
  Object.entries(JSON.parse(readFileSync(manifest, "utf8")).exports)
    .filter(([name]) => name !== "./internal/*")
    .map(([, path]) => `^${join(dirname(manifest), path).replace("*", "[^/]+")}$`),
);

const layerRules = Object.entries(layers).flatMap(([root, names]) => {
  const folders = names.split(" ");
  return folders.slice(0, -1).map((folder, index) => ({
    name: "imports-point-down-the-layers",
    from: { path: `^${root}/${folder}/` },
    to: { path: `^${root}/(${folders.slice(index + 1).join("|")})/` },
  }));
});

const packageRules = Object.entries(allowedImports).map(([name, allowed]) => ({
  name: "imports-point-down-the-packages",
  from: { path: `^${name}/` },
  to: { path: "^(apps|packages)/", pathNot: [`^${name}/`, ...allowed.map((path) => `^packages/${path}`)] },
}));

const rules = [
  ...layerRules,
  ...packageRules,
  { name: "no-cycle-between-folders", scope: "folder", from: {}, to: { circular: true } },
  {
    name: "other-packages-are-imported-by-their-entry-points",
    from: { path: "^((?:apps|packages)/[^/]+)/" },
    to: { path: "^packages/", pathNot: ["^$1/", ...entryPoints] },
  },
  {
    name: "entry-points-are-for-other-packages",
    from: { path: "^(packages/[^/]+)/" },
    to: { path: "^$1/.*/(index|browser)\\.ts$" },
  },
  {
    name: "reconcile-does-no-io",
    from: { path: "^packages/reconcile/" },
    to: { dependencyTypes: ["core"], pathNot: "^(node:)?crypto$" },
  },
  {
    name: "the-browser-entry-needs-no-node",
    from: { path: "^packages/reconcile/src/browser\\.ts$" },
    to: { path: "^(node:)?crypto$", reachable: true },
  },
  // An import that cannot be resolved would escape every rule above.
  { name: "every-import-resolves", from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    parser: "tsc",
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.tsx?$|/testing/|/generated/" },
    tsConfig: { fileName: "apps/console/tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "types", "default"],
    },
  },
};
