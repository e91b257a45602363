import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parentFor, parentLabels, parentOf } from "../proxy/parent.ts";
import { kindOfParent, kinds, proxyKinds } from "./table.ts";

test("the table loads nothing of Node's and no planner, so that a browser can import it", () => {
  const files = new Set([new URL("table.ts", import.meta.url).href]);
  const packages = new Set();
  for (const file of files) {
    for (const [, path] of readFileSync(new URL(file), "utf8").matchAll(
      /^import (?!type )[^;]*"([^"]+)";/gm,
    )) {
      if (path.startsWith(".")) files.add(new URL(path, file).href);
      else packages.add(path.split("/")[0]);
    }
  }
  expect([...packages].sort()).toEqual(["es-toolkit", "zod"]);
  expect([...files].filter((file) => /\/(cluster\/|plan\.ts)/.test(file))).toEqual([]);
});

test.for(kinds)("$name is named after its resource", ({ name, resource }) => {
  expect(resource.kind).toBe(name);
});

test.for(proxyKinds)("the labels of a child lead back to the kind $name", (kind) => {
  const metadata = { name: "a".repeat(100), namespace: kind.isNamespaced ? "shop" : undefined };
  const labels = parentLabels(parentFor(kind.parentLabels, { metadata }));
  expect(kindOfParent(parentOf({ metadata: { labels } }))).toBe(kind);
});

test("each kind has its page", () => {
  const pages = kinds.map((kind) =>
    kind.pageOf({ name: "(a b)", namespace: kind.isNamespaced ? "shop" : undefined }),
  );
  expect(pages).toEqual([
    "/proxy-groups/(a%20b)",
    "/services/shop/(a%20b)",
    "/services/shop/(a%20b)?kind=Ingress",
    "/connectors/(a%20b)",
    "/recorders/(a%20b)",
    "/peer-relays/(a%20b)",
    "/dns",
    "/proxy-classes/(a%20b)",
    "/tailnets/(a%20b)",
    "/proxy-group-policies/shop/(a%20b)",
  ]);
});
