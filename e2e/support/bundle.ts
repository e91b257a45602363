// The global set-up of the cluster tests. They start `taildeck` about a hundred times, which takes
// several times as long from source as from a bundle.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

const cli = join(import.meta.dirname, "../../apps/cli");

/** This run's bundle or, in a run that has none, the source. */
export const taildeckScript = (): string => process.env.TAILDECK_TEST_BUNDLE ?? join(cli, "src/main.ts");

/** Each run has a folder of its own, so that it neither uses an old bundle nor replaces one in use. */
export default function setUp(project: TestProject): () => void {
  const folder = join(import.meta.dirname, `../.results/bundle-${randomUUID()}`);
  const build = () => void execFileSync(process.execPath, [join(cli, "scripts/bundle.ts"), folder]);
  build();
  project.onTestsRerun(build);
  process.env.TAILDECK_TEST_BUNDLE = join(folder, "bin.js");
  return () => rmSync(folder, { recursive: true });
}
