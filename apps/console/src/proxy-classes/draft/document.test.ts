import { classTemplates, readProxyClasses } from "@taildeck/reconcile/browser";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  addItem,
  addPair,
  applyEdit,
  isEditableAs,
  openDocument,
  plainNode,
  removeField,
  removePair,
  scalarAt,
  setField,
  setPair,
  textNode,
} from "./document.ts";

const head = "apiVersion: tailscale.com/v1alpha1\nkind: ProxyClass\nmetadata:\n  name: web\n";
const pod = ["spec", "statefulSet", "pod"];
const priority = [...pod, "priorityClassName"];
const withPod = (lines) =>
  `${head}spec:\n  statefulSet:\n    pod:\n${lines.map((line) => (line ? `      ${line}\n` : "\n")).join("")}`;
const edited = (text, ...edits) => edits.reduce(applyEdit, text);

test("an edit changes its own field and not a character more", () => {
  const lines = (name) => [
    "# Agreed with the platform team.",
    `priorityClassName: ${name} # not the default`,
    "nodeName:",
    "",
    "dnsConfig: {searches: ['a.example']}",
    "unheardOf: 010",
    "labels:",
    '  tier: "1.0"',
  ];
  expect(edited(withPod(lines("low")), setField(priority, textNode("high")))).toBe(withPod(lines("high")));
});

test.each(classTemplates)("the $id template passes through the form unchanged", ({ yaml }) => {
  expect(applyEdit(yaml, () => {})).toBe(yaml);
});

test.each([`${head}spec: {}\n`, `${head}spec:\n`, head, `\ufeff${head}spec: {}\n`.replaceAll("\n", "\r\n")])(
  "a field gets the parents that %j lacks",
  (text) => {
    expect(edited(text, setField(priority, textNode("high")))).toBe(withPod(["priorityClassName: high"]));
  },
);

test("clearing the last field leaves no empty pod behind", () => {
  expect(edited(withPod(["priorityClassName: high"]), removeField(priority))).toBe(`${head}spec: {}\n`);
  expect(edited(withPod(["labels: {a: b}"]), removePair([...pod, "labels"], 0))).toBe(`${head}spec: {}\n`);
});

test("a row keeps its other fields, and stays when it is emptied", () => {
  const row = [...pod, "tolerations", 0];
  const filled = edited(
    `${head}spec: {}`,
    addItem([...pod, "tolerations"], {}),
    setField([...row, "key"], textNode("on")),
    setField([...row, "tolerationSeconds"], plainNode("30")),
  );
  expect(filled).toBe(withPod(["tolerations:", '  - key: "on"', "    tolerationSeconds: 30"]));
  expect(edited(filled, removeField([...row, "key"]), removeField([...row, "tolerationSeconds"]))).toBe(
    withPod(["tolerations:", "  - {}"]),
  );
});

test("a key may equal another while it is being typed", () => {
  const labels = [...pod, "labels"];
  const typeKey = (key) => setPair(labels, 1, "key", textNode(key));
  expect(edited(withPod(["labels:", "  app: a"]), addPair(labels), typeKey("app"), typeKey("app2"))).toBe(
    withPod(["labels:", "  app: a", '  app2: ""']),
  );
});

test("whatever is typed into a text field is what the class gets", async () => {
  const path = [...pod, "annotations", "note"];
  const typed = fc.oneof(
    fc.string(),
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("no", "1.0", "null", "~", "0x1f", "a: b", "# c"),
  );
  await fc.assert(
    fc.property(typed, (value) => {
      const text = edited(withPod(["annotations:", "  note: 'old'"]), setField(path, textNode(value)));
      expect(scalarAt(openDocument(text), path)).toBe(value);
      expect(readProxyClasses(text).drafts[0].proxyClass.spec.statefulSet.pod.annotations.note).toBe(value);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [`${head}spec: [`, "not valid YAML"],
  [`${head}---\n${head}`, "several documents"],
  ["kind: List\nitems: []", "not a single ProxyClass"],
  ["", "not a single ProxyClass"],
  [withPod(["labels: &shared {a: b}", "nodeSelector: *shared"]), "aliases"],
])("the form leaves %j alone", (text, why) => {
  expect(openDocument(text)).toContain(why);
  expect(edited(text, setField(priority, textNode("high")))).toBe(text);
});

test("a field does not fit where the draft has something else", () => {
  expect(isEditableAs(openDocument(`${head}spec: {statefulSet: [a]}`), priority, "scalar")).toBe(false);
  expect(isEditableAs(openDocument(withPod(["priorityClassName: [a]"])), priority, "scalar")).toBe(false);
  expect(isEditableAs(openDocument(head), priority, "scalar")).toBe(true);
});
