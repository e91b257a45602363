import { expect, test } from "vitest";
import { fileOf } from "./rewrite.ts";

const head = "apiVersion: tailscale.com/v1alpha1\nkind: ProxyClass\nmetadata:\n  name: web\n";
const withCpu = (cpu, metadata = "") => `# Owned by the platform team.

${head}${metadata}spec:
  statefulSet:
    pod:
      tolerations:
        # For spot nodes.
        - operator: Exists

      tailscaleContainer:
        resources:
          # Measured.
          requests:
            cpu: ${cpu} # half a core
`;

test.each([
  ["a fraction", withCpu("0.5")],
  ["what the server sets", `${withCpu("'0.5'", "  uid: a1\n  resourceVersion: '7'\n")}status: {}\n`],
  ["a byte order mark and CRLF", `\ufeff${withCpu('"0.5"')}`.replaceAll("\n", "\r\n")],
])("a draft with %s gives a clean file that keeps its comments and order", (_, text) => {
  expect(fileOf(text)).toEqual({ filename: "web.yaml", yaml: withCpu('"0.5"') });
});

test("a List becomes one document for each class", () => {
  const item = (name) =>
    `  - {apiVersion: tailscale.com/v1alpha1, kind: ProxyClass, metadata: {name: ${name}}, spec: {}}\n`;
  expect(fileOf(`kind: List\nitems:\n${item("web")}${item("api")}`)).toEqual({
    filename: "proxy-classes.yaml",
    yaml: `${head}spec: {}\n---\n${head.replace("web", "api")}spec: {}\n`,
  });
});

test("a draft with an error gives no file", () => {
  expect(fileOf(withCpu("lots"))).toBeUndefined();
});
