import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mutants } from "./mutants.ts";

test.for(Object.entries(mutants))("the mutant that %s quotes its file exactly once", ([, { file, text }]) => {
  const source = readFileSync(join(import.meta.dirname, "../../..", file), "utf8");
  expect(source.split(text).length - 1).toBe(1);
});
