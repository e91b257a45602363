import * as fc from "fast-check";
import { expect, test } from "vitest";
import { schemaPaths, toFieldSchema } from "../../crds/json-schema.ts";
import { proxyClassSpec } from "../../crds/proxy-class.ts";
import { arbitrarySpec } from "./arbitrary.ts";
import { fieldsOf } from "./fixtures.ts";

test("random classes reach every field that can be valid", async () => {
  const specs = await fc.sample(arbitrarySpec, { seed: 1, numRuns: 500 });
  const reached = new Set(
    specs
      .flatMap((spec) => [...fieldsOf(spec)])
      .map(([field]) => field.map((step) => (typeof step === "number" ? "[]" : step)).join(".")),
  );
  const all = [...schemaPaths(toFieldSchema(proxyClassSpec))].map((path) => path.join("."));
  expect(all.filter((path) => !reached.has(path))).toEqual([
    "statefulSet.pod.tailscaleInitContainer.debug",
    "statefulSet.pod.tailscaleInitContainer.debug.enable",
  ]);
});
