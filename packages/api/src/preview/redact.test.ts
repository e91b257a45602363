import { toYaml } from "@taildeck/reconcile/class/yaml";
import { expect, test } from "vitest";
import { withoutSecrets } from "./redact.ts";

test.for([
  ["a variable with a secret's name", (value) => ({ env: [{ name: "DB_PASSWORD", value }] })],
  ["a key in any variable", (value) => ({ env: [{ name: "ARGS", value: `--key tskey-${value}\nmore` }] })],
  ["a password in an annotation", (value) => ({ annotations: { url: `https://me:${value}@example.com` } })],
])("%s is hidden, and still shows as changed", ([, holding]) => {
  const [before, after] = ["hunter2", "hunter3"].map(
    (value) => `${toYaml(holding(value))}---\n# Config\na: 1\n`,
  );
  const result = withoutSecrets({
    classes: [{ before, after }],
    affected: [{ name: "ts-web", before, after }],
  });
  expect(JSON.stringify(result)).not.toContain("hunter");
  expect(result.affected[0].diff).toMatch(
    /^-.*: <hidden value 1>\n\+.*: <hidden value 2>\n ---\n # Config$/m,
  );
});
