import { range } from "es-toolkit";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { formatFieldPath, parseFieldPath } from "../problem.ts";
import { arbitraryProxyClass } from "../testing/arbitrary.ts";
import { classWith, classWithPod } from "../testing/fixtures.ts";
import { yamlLimits } from "./parse.ts";
import { readProxyClasses } from "./read.ts";
import { proxyClassJson, proxyClassYaml } from "./write.ts";

const head = (name = "example") =>
  `apiVersion: tailscale.com/v1alpha1\nkind: ProxyClass\nmetadata:\n  name: ${name}\n`;
const withSpec = (spec) => `${head()}spec:\n  ${spec}\n`;
/** The Pod's settings start on line 8, column 7. */
const withPod = (...lines) => withSpec(`statefulSet:\n    pod:\n      ${lines.join("\n      ")}`);

function classesIn(text) {
  const { drafts, errors } = readProxyClasses(text);
  expect(errors).toEqual([]);
  return drafts.map(({ proxyClass }) => proxyClass);
}

const podIn = (...lines) => classesIn(withPod(...lines))[0].spec.statefulSet.pod;

function errorIn(text) {
  const { drafts, errors } = readProxyClasses(text);
  expect(drafts).toEqual([]);
  expect(errors).toHaveLength(1);
  return errors[0];
}

describe("a file as people save it", () => {
  const clean = withPod("annotations:", "  note: |", "    two", "    lines");
  const expected = classWithPod({ annotations: { note: "two\nlines\n" } });
  const served = {
    ...expected,
    metadata: {
      name: "example",
      namespace: "tailscale",
      uid: "1",
      generation: 2,
      creationTimestamp: null,
      finalizers: ["tailscale.com/finalizer"],
      managedFields: [{ fieldsV1: { "f:spec": { ".": {} } } }],
    },
    status: { conditions: [{ status: "True" }] },
  };

  test.each([
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["a byte order mark", `\ufeff${clean}`],
    ["comments and empty documents", `# a\n---\n# b\n---\n${clean}...\n---\n`],
    ["a version directive", `%YAML 1.1\n---\n${clean}`],
    ["fields without a value", `${clean}      tolerations:\n      nodeName: ~\n`],
    ["JSON with tabs", JSON.stringify(expected, null, "\t")],
    ["the server's fields", JSON.stringify(served)],
    ["a List", JSON.stringify({ apiVersion: "v1", kind: "List", metadata: {}, items: [served] })],
  ])("%s", (_, text) => {
    expect(classesIn(text)).toEqual([expected]);
  });

  test("keeps the resourceVersion and drops kubectl's copy of the object", () => {
    const text = `${head()}  resourceVersion: "7"\n  annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}", a: b}\nspec: {}`;
    expect(classesIn(text)[0].metadata).toEqual({
      name: "example",
      resourceVersion: "7",
      annotations: { a: "b" },
    });
  });

  test("anchors and merge keys", () => {
    const pod = podIn(
      "labels: &a {x: a, z: a}",
      "nodeSelector: &b {w: b, x: b}",
      "annotations: {<<: [*a, *b], z: own}",
    );
    expect(pod.annotations).toEqual({ w: "b", x: "a", z: "own" });
  });

  test("one bad document leaves the others, and lines count over the whole text", () => {
    const { drafts, errors } = readProxyClasses(
      [`${head("a")}spec: {}`, `${head("b")}spec: {x: 1}`, `${head("c")}spec: {}`].join("\n---\n"),
    );
    expect(errors).toMatchObject([{ proxyClass: "b", path: "spec.x", line: 11, column: 8 }]);
    expect(drafts.map(({ locate }) => locate({ field: ["spec", "absent"], message: "" }))).toMatchObject([
      { proxyClass: "a", line: 5 },
      { proxyClass: "c", line: 17 },
    ]);
  });
});

describe("words that YAML readers disagree on", () => {
  test.each(["on", "No", "y", "true", "1", "1.10", "0755", "0o7", "0x1F", "1_000", "1e3", ".inf", "~"])(
    "%s is text only in quotes",
    (word) => {
      expect(errorIn(withPod(`annotations: {a: ${word}}`))).toMatchObject({
        path: "spec.statefulSet.pod.annotations.a",
        line: 8,
        column: 21,
      });
      expect(podIn(`annotations: {a: "${word}", b: !!str ${word} }`).annotations).toEqual({
        a: word,
        b: word,
      });
    },
  );

  test.each(["2024-01-01", "1:30", "1.2.3", "v1", "nope"])("%s is text to all of them", (word) => {
    expect(podIn(`annotations: {a: ${word}}`).annotations).toEqual({ a: word });
  });

  test.each([
    ["yes", true],
    ["True", true],
    ["off", false],
  ])("%s can be only one boolean", (word, value) => {
    expect(podIn(`securityContext: {runAsNonRoot: ${word}}`).securityContext).toEqual({
      runAsNonRoot: value,
    });
  });

  test.each([
    ["1", 1],
    ["0.5", "0.5"],
    ["1e3", 1000],
    ['"1e3"', "1e3"],
    ["500m", "500m"],
    ["9007199254740993", "9007199254740993"],
  ])("cpu: %s", (word, cpu) => {
    const pod = podIn(`tailscaleContainer: {resources: {limits: {cpu: ${word}}}}`);
    expect(pod.tailscaleContainer.resources.limits).toEqual({ cpu });
  });
});

describe("an error names its cause and its fix", () => {
  test.each(
    [
      [withSpec("priorityClassName: a"), 6, "It belongs at spec.statefulSet.pod.priorityClassName."],
      [
        withPod("tailscaleContainer: {limits: {}}"),
        8,
        "It belongs at spec.statefulSet.pod.tailscaleContainer.resources.limits.",
      ],
      [
        withPod("image: a"),
        8,
        "tailscaleContainer.image or spec.statefulSet.pod.tailscaleInitContainer.image.",
      ],
      [withPod("toleration: []"), 8, "Did you mean tolerations?"],
      [withSpec("StatefulSet: {}"), 6, "Did you mean statefulSet?"],
      [withPod("spec: {}"), 8, "Pod settings go directly under spec.statefulSet.pod."],
      [withPod("tailscaleContainer: {env: [{name: A, valueFrom: {}}]}"), 8, "only a variable's plain value"],
      [withSpec("tailscale: {constructor: a}"), 6, "The fields here are acceptRoutes."],
      [withPod("nodeName: a", "nodeName: b"), 9, 'The key "nodeName" is there twice'],
      [withPod("labels: &a {x: a}", "nodeSelector: {x: own, <<: *a}"), 9, "Move << to the top"],
      [withPod("labels: {<<: a}"), 8, "<< takes a mapping"],
      [withPod("labels: *a"), 8, "has no anchor"],
      [withPod("labels: &a {<<: *a}"), 8, "stands inside what it refers to"],
      [
        withPod("labels: {on: a}"),
        8,
        'has a key that must be text, but kubectl reads it as a boolean; write "on"',
      ],
      [withPod("labels: {a: }"), 8, 'write "" for empty text'],
      [withPod("labels: {a: b c}"), 8, "must be letters, digits"],
      [withPod("labels:", "  a/b/c: d"), 9, "a qualified name must consist of"],
      [withPod("nodeName: {{ .Values.node }}"), 8, "must be text, not a mapping"],
      [withPod("nodeName: !secret a"), 8, 'The tag "!secret" is not supported'],
      [withPod("securityContext: {runAsUser: 0755}"), 8, "is ambiguous"],
      [withPod('securityContext: {runAsUser: "1"}'), 8, "without the quotes"],
      [withPod("securityContext: {runAsUser: 1.000}"), 8, "must be a whole number"],
      [withPod("securityContext: {runAsUser: 9007199254740993}"), 8, "must be at most"],
      [withPod('securityContext: {runAsNonRoot: "false"}'), 8, "write false, without quotes"],
      [withPod("tailscaleContainer: {resources: {limits: {cpu: 010}}}"), 8, "is ambiguous"],
      [withPod("tailscaleContainer: {resources: {limits: {memory: 1GB}}}"), 8, "must be a quantity"],
      [withPod("tailscaleContainer:", "  env:", "  - value: a"), 10, "env[0].name is required"],
      [withPod("tolerations: {key: a}"), 8, "must be a list"],
      [withPod("dnsPolicy: none"), 8, "must be one of ClusterFirstWithHostNet"],
      [
        withSpec("metrics: {enable: false, serviceMonitor: {enable: true}}"),
        6,
        "set spec.metrics.enable to true",
      ],
      [`${head("Bad_Name")}spec: {}`, 4, "metadata.name must be at most 253 lower-case"],
      [withSpec("{}").replace("v1alpha1", "v1"), 1, "apiVersion must be tailscale.com/v1alpha1"],
      [head(), 1, "spec is required"],
      ["kind: Service\nspec: {ports: []}", 1, 'of kind "Service"'],
      ["- a", 1, "This is a list"],
      ["kind: List", 1, "needs a list of objects under items"],
      [`\`\`\`yaml\n${withSpec("{}")}\`\`\`\n`, 1, "Markdown code fence"],
      [withSpec("{}").replace("kind: ", "kind:\u00a0"), 2, "no-break"],
      [withPod("\u00a0\u00a0nodeName: a"), 8, "no-break"],
      ["# nothing", 1, "holds no ProxyClass"],
      [`${head()}spec:\n\tmetrics: {}`, 6, "Indent with spaces"],
      [withPod('nodeName: "\\q"'), 8, "Invalid escape sequence"],
      [withPod("annotations: {a: caf\ufffd}"), 8, "Save the file as UTF-8"],
      [Buffer.from(head(), "utf16le").toString(), 1, "Save the file as UTF-8"],
    ].map(([text, line, advice]) => ({ text, line, advice })),
  )("$advice", ({ text, line, advice }) => {
    expect(errorIn(text)).toMatchObject({ line, message: expect.stringContaining(advice) });
  });

  test("a name that is there twice", () => {
    const { errors } = readProxyClasses(`${withSpec("{}")}---\n${withSpec("{}")}`);
    expect(errors).toMatchObject([{ reason: "DuplicateName", line: 11 }]);
  });

  test("paths can be read back", () => {
    const field = ["spec", "tolerations", 0, "labels", "example.com/team"];
    expect(parseFieldPath(formatFieldPath(field))).toEqual(field);
  });
});

describe("limits", () => {
  const aliases = (count) =>
    withPod("nodeName: &a a", `dnsConfig: {searches: [${range(count).map(() => "*a")}]}`);
  const padded = (bytes) => `${withSpec("{}")}#`.padEnd(bytes, "x");
  const times30 = (alias) => range(30).map(() => alias);
  const bomb = withPod(
    `nodeName: &a ${"a".repeat(1000)}`,
    "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [",
    `  &c {matchFields: [&b {key: a, operator: In, values: [${times30("*a")}]}, ${times30("*b")}]}, ${times30("*c")}]}}}`,
  );

  test("what is just within them is read", () => {
    expect(classesIn(padded(yamlLimits.bytes))).toHaveLength(1);
    expect(classesIn(aliases(yamlLimits.aliases))).toHaveLength(1);
  });

  test.each([
    ["larger than 1 MiB", padded(yamlLimits.bytes + 1)],
    ["larger than 1 MiB", `# ${"é".repeat(yamlLimits.bytes / 2)}`],
    ["more than 32 levels", "[".repeat(500_000)],
    ["more than 32 levels", "- ".repeat(33)],
    ["more than 100 aliases", aliases(yamlLimits.aliases + 1)],
    ["when its aliases are expanded", bomb],
    ["more than 200 documents", "---\n".repeat(201)],
    ["more than 200 objects", `kind: List\nitems: [${range(201)}]`],
    ["more than 250000", `[${"a,".repeat(200_000)}]`],
  ])("%s", (limit, text) => {
    expect(errorIn(text)).toMatchObject({ reason: "TooLarge", message: expect.stringContaining(limit) });
  });

  test("errors are few and short", () => {
    const { errors } = readProxyClasses(withSpec(`{${range(1000).map((index) => "k".repeat(900) + index)}}`));
    expect(errors).toHaveLength(50);
    expect(JSON.stringify(errors).length).toBeLessThan(150_000);
  });
});

describe("export", () => {
  test("leaves out what the server and kubectl added", () => {
    const annotations = { "kubectl.kubernetes.io/last-applied-configuration": "{}" };
    const metadata = {
      name: "example",
      uid: "1",
      resourceVersion: "2",
      annotations,
      labels: { b: "on", a: "x" },
    };
    expect(proxyClassYaml({ metadata, spec: {}, status: {} })).toBe(
      'apiVersion: tailscale.com/v1alpha1\nkind: ProxyClass\nmetadata:\n  labels:\n    a: x\n    b: "on"\n  name: example\nspec: {}\n',
    );
  });

  const expectRoundTrip = (proxyClass) => {
    const text = proxyClassYaml(proxyClass);
    expect(classesIn(text)).toEqual([proxyClass]);
    for (const version of ["1.1", "1.2"]) expect(parse(text, { version })).toEqual(proxyClass);
  };

  test("any class is read back as it was, by us and by either version of YAML", async () => {
    await fc.assert(fc.property(arbitraryProxyClass(), expectRoundTrip), { seed: 5, numRuns: 60 });
  });

  test("so is any text", async () => {
    const unit = fc.constantFrom(..."01e_.xo:-#y~<'\" \n\r\t\0\x85\u2028\ufffd");
    const texts = fc.oneof(fc.string({ unit, maxLength: 5 }), fc.string({ unit: "binary" }));
    const classes = texts.map((note) => classWith({ statefulSet: { annotations: { note } } }));
    await fc.assert(fc.property(classes, expectRoundTrip), { seed: 5, numRuns: 2000 });
  });

  test("the JSON of two classes is equal exactly when their YAML is", async () => {
    const labelled = (labels) => classWith({ statefulSet: { labels } });
    const classes = [
      ...(await fc.sample(arbitraryProxyClass(), { seed: 5, numRuns: 10 })),
      ...[{ a: "1", b: "2" }, { b: "2", a: "1" }, { a: "1" }, { a: "1", b: undefined }, {}].map(labelled),
    ];
    const firstEqual = (write) => classes.map(write).map((text, _, all) => all.indexOf(text));
    expect(firstEqual(proxyClassJson)).toEqual(firstEqual(proxyClassYaml));
  });
});

test("damaged text gives a class or an error with a place, never an exception", async () => {
  const text = withPod("labels: &a {x: a}", "annotations: {<<: *a}", "tolerations:", "- key: a");
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(6),
    fc.constantFrom("", ..."[]{}:,-?&*!|>'\"#%\n\t ", "---\n", "<<: "),
  );
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const damaged = edits.reduce(
        (rest, [at, cut, added]) => rest.slice(0, at) + added + rest.slice(at + cut),
        text,
      );
      const { drafts, errors } = readProxyClasses(damaged);
      expect(drafts.length + errors.length).toBeGreaterThan(0);
      for (const { line } of errors) expect(line).toBeGreaterThan(0);
    }),
    { seed: 11, numRuns: 3000 },
  );
});
