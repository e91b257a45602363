import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { asMarkdown, asText } from "./report.ts";

const parent = { kind: "Service", namespace: "shop", name: "web" };
const proxy = (fields) => ({
  name: "ts-web",
  parent,
  restarts: true,
  replicas: 2,
  interrupts: [],
  diff: "+a",
  ...fields,
});
const previewOf = (fields) => ({
  valid: true,
  errors: [],
  warnings: [],
  classes: [],
  affected: [],
  paused: [],
  ...fields,
});

test.for([
  [{}, "Valid. No proxy would change."],
  [{ paused: [parent] }, "Valid. No proxy would change until a pause ends."],
  [{ affected: [proxy({ restarts: false })] }, "Valid. 1 proxy would change, and no Pod would restart."],
  [{ affected: [proxy({}), proxy({})] }, "Valid. 2 proxies would change, and 4 Pods would restart."],
  [{ valid: false, errors: [{ message: "no", reason: "Empty" }] }, "Not valid: 1 error."],
])("the verdict %# is the text's last line and the Markdown's first", ([fields, verdict]) => {
  expect(asText(previewOf(fields), "f.yaml").split("\n").at(-1)).toBe(verdict);
  expect(asMarkdown(previewOf(fields), "f.yaml").split("\n\n")[1]).toBe(`**${verdict}**`);
});

test("proxies with the same change share a diff", () => {
  const affected = [
    ["a", "+x"],
    ["b", "+x"],
    ["c", "+y"],
  ].map(([name, line]) => proxy({ name, diff: `--- ${name}\n+++ ${name}\n ${name}\n${line}` }));
  expect(asText(previewOf({ affected }), "f.yaml").match(/^StatefulSet.*/gm)).toEqual([
    "StatefulSet a, and 1 more alike:",
    "StatefulSet c:",
  ]);
});

test("a user's text cannot leave its code block", () => {
  const errors = [{ message: "x\n```\n@all <img>", reason: "Bad", line: 2, column: 3 }];
  expect(asMarkdown(previewOf({ valid: false, errors }), "f.yaml")).toContain(
    "````text\nf.yaml:2:3: error: x\\n```\\n@all <img> (Bad)\n````",
  );
});

test("the Markdown for a large cluster fits a comment, and says that it is cut", () => {
  const long = { ...parent, name: "n".repeat(253) };
  const affected = range(500).map((n) =>
    proxy({ parent: long, interrupts: Array(9).fill(long), diff: `+${n}\n`.repeat(5000) }),
  );
  const warnings = range(500).map(() => ({ message: "w".repeat(1000), reason: "Odd" }));
  const markdown = asMarkdown(previewOf({ affected, warnings }), "f.yaml");
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/500 proxies would change[\s\S]*cut short/);
});
