// The comparison's own tests. They start no program.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fieldsOf } from "@taildeck/reconcile/internal/class/testing/fixtures";
import { schemaPaths, toFieldSchema } from "@taildeck/reconcile/internal/crds/json-schema";
import { proxyClassSpec } from "@taildeck/reconcile/internal/crds/proxy-class";
import { repositoryRoot } from "@taildeck/sandbox";
import { union } from "es-toolkit";
import { expect, test } from "vitest";
import { secret } from "../../support/builders.ts";
import { Aliases } from "./aliases.ts";
import { differencesBetween, lineOf } from "./diff.ts";
import { generalDifferences } from "./general-differences.ts";
import { neverLoggedIn, randomClasses } from "./random-classes.ts";
import { readScenarios } from "./scenario.ts";
import { judge } from "./verdict.ts";
import { viewOf } from "./views.ts";

const linesBetween = (official, taildeck) => differencesBetween(official, taildeck).map(lineOf);

test("docs/compatibility.md names exactly the differences that the suite allows", () => {
  const page = readFileSync(join(repositoryRoot, "docs/compatibility.md"), "utf8");
  const documented = [...page.matchAll(/^\| `([a-z-]+)` +\|/gm)].map(([, name]) => name);
  const declared = readScenarios()
    .flatMap(({ steps, afterwards }) => [...steps, afterwards])
    .flatMap(({ differences }) => Object.keys(differences));
  expect(documented.sort()).toEqual(
    union(Object.keys({ ...generalDifferences, ...neverLoggedIn }), declared).sort(),
  );
});

test("the random classes reach every field, and the valid ones all that can be valid", async () => {
  const classes = await randomClasses();
  const missedBy = (some) => {
    const fields = some.flatMap(({ spec }) => [...fieldsOf(spec)]);
    const reached = new Set(
      fields.map(([field]) => field.map((step) => (typeof step === "number" ? "[]" : step)).join(".")),
    );
    return [...schemaPaths(toFieldSchema(proxyClassSpec))]
      .map((path) => path.join("."))
      .filter((path) => !reached.has(path));
  };
  expect(missedBy(classes)).toEqual([]);
  expect(missedBy(classes.filter(({ isValid }) => isValid))).toEqual([
    "statefulSet.pod.tailscaleInitContainer.debug",
    "statefulSet.pod.tailscaleInitContainer.debug.enable",
  ]);
});

test.for([
  ["the order of a list", { env: ["a", "b"] }, { env: ["b", "a"] }, ["X env.0: a => b", "X env.1: b => a"]],
  ["a longer list", { env: ["a"] }, { env: ["a", "a"] }, ['X env: ["a"] => ["a","a"]']],
  ["an empty map against none", { context: {} }, {}, ["X context: {} => (absent)"]],
  ["an empty text against none", {}, { value: "" }, ['X value: (absent) => ""']],
  ["a missing object", {}, undefined, ["X: only official"]],
])("the comparison sees %s", ([, official, taildeck, lines]) => {
  expect(linesBetween({ X: official }, { X: taildeck })).toEqual(lines);
});

test("a config is compared byte for byte, apart from the value of its key", () => {
  const config = (text) => ({ X: viewOf(secret("a/b", { "cap-106.hujson": text })) });
  const official = config('{"AuthKey":"tskey-auth-k1-a","Locked":false}');
  expect(linesBetween(official, config('{"AuthKey":"tskey-auth-k2-b","Locked":false}'))).toEqual([]);
  expect(linesBetween(official, config('{"Locked":false,"AuthKey":"tskey-auth-k1-a"}'))).toHaveLength(1);
  expect(linesBetween(official, config('{"Locked":false}'))).toHaveLength(1);
});

test("an alias replaces whole values only", () => {
  const aliases = new Aliases();
  aliases.add("10.96.0.1", "web");
  aliases.add("ts-web-x7k2p", "proxy");
  expect(aliases.apply("10.96.0.1:80 10.96.0.12 ts-web-x7k2p-0 ts-web-x7k2p.tailscale ts-web-x7k2pp")).toBe(
    "<web>:80 10.96.0.12 <proxy>-0 <proxy>.tailscale ts-web-x7k2pp",
  );
});

test("a declared difference allows only itself, and must occur", () => {
  const snapshots = { official: { X: { a: 1, b: 1 } }, taildeck: { X: { a: 2, b: 2 } } };
  const found = differencesBetween(snapshots.official, snapshots.taildeck);
  expect(judge(found, { some: ["X a: 1 => *", "X c: *"] }).problems).toEqual([
    "X b: 1 => 2",
    "declared, but not found: X c: *",
  ]);
});

test("a Connector may list its devices in any order, but must repeat the first", () => {
  const [zero, one] = [0, 1].map((nth) => ({ hostname: `exit-${nth}`, tailnetIPs: [`100.64.0.${nth}`] }));
  const viewWith = (repeated, devices) =>
    viewOf({ kind: "Connector", metadata: { name: "exit" }, status: { ...repeated, devices } });
  const inOrder = viewWith(zero, [zero, one]);
  expect(viewWith(one, [one, zero])).toEqual(inOrder);
  expect(viewWith(one, [zero, one])).not.toEqual(inOrder);
  expect(viewWith({ ...one, tailnetIPs: zero.tailnetIPs }, [one, zero])).not.toEqual(inOrder);
  expect(viewWith({}, [one, zero])).not.toEqual(inOrder);
});
