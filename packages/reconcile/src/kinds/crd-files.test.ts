import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { crdFiles } from "./crd-files.ts";

const directory = new URL("../../../../deploy/chart/files/crds/", import.meta.url);

test("the committed CRDs are those that scripts/generate-crds.ts would write", () => {
  const committed = readdirSync(directory).map((name) => ({
    name,
    text: readFileSync(new URL(name, directory), "utf8"),
  }));
  expect(committed).toEqual(crdFiles());
});
