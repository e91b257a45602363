import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { toYaml } from "../class/yaml/write.ts";
import { cachingYamlWriter } from "./shown-yaml.ts";

const shownYaml = cachingYamlWriter();

test("keys are sorted, absent fields left out, and what occurs twice is spelt out twice", () => {
  const labels = { tier: "on", port: "80" };
  expect(shownYaml({ spec: [{ labels }], gone: undefined, labels })).toBe(
    'labels:\n  port: "80"\n  tier: "on"\nspec:\n  - labels:\n      port: "80"\n      tier: "on"\n',
  );
});

test("any text reads back as it was, so that the preview command can find the secrets in it", async () => {
  const awkward = fc.string({ unit: fc.constantFrom(..." \n\t\r#:-'\"|>0e.~a\u2028") });
  const property = fc.property(fc.oneof(awkward, fc.string({ unit: "binary" })), (value) => {
    const document = { env: [{ name: "A", value }] };
    expect(parse(shownYaml(document))).toEqual(document);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("the text is the one that toYaml writes", async () => {
  const text = fc.string({ unit: fc.constantFrom(..." \n#:-'\"0a") });
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      text,
      fc.constantFrom(1, true, null),
      fc.array(tie("value"), { maxLength: 3 }),
      tie("object"),
    ),
    object: fc.dictionary(
      fc.constantFrom("a", "B", "on", "10", "9", "a.b/c"),
      fc.option(tie("value"), { nil: undefined }),
    ),
  }));
  const property = fc.property(object, (value) => void expect(shownYaml(value)).toBe(toYaml(value)));
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
