import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { minBy, partition, range, sortBy } from "es-toolkit";
import { BaseSequencer, type TestSpecification } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    /** The files after which `suite-hooks.ts` stops a suite's fixture. */
    lastFilesOfSuites: string[];
  }
}

/** About how long each slow suite takes, its start included. The figures only balance the shards. */
const slowSuiteSeconds: Record<string, number> = {
  "api/server": 130,
  "api/health-fleet": 120,
  "cluster/lifecycle.test.ts": 110,
  "chart/release.test.ts": 110,
  "demo/demo.test.ts": 100,
  "api/health-causes": 100,
  "api/classes": 100,
  "cluster/leadership.test.ts": 55,
  "cluster/ha-services": 50,
  "cluster/shared-ownership.test.ts": 50,
  "chaos/sample.test.ts": 50,
  "api/health-kinds": 45,
  "api/visibility.test.ts": 40,
  "cluster/agreement/agreement.test.ts": 40,
  "cluster/proxy-groups": 40,
  "cluster/proxy-classes": 35,
  "cluster/ha-egress": 35,
};
const usualSeconds = 20;

interface Suite {
  seconds: number;
  files: TestSpecification[];
}

/** A folder with a `fixture.ts` is one suite. Any other test file is a suite by itself. */
function suiteNameOf({ moduleId }: TestSpecification): string {
  const folder = dirname(moduleId);
  return relative(
    join(import.meta.dirname, ".."),
    existsSync(join(folder, "fixture.ts")) ? folder : moduleId,
  );
}

/** The slowest comes first. Every shard must arrive at the same order, so nothing but paths decides it. */
function suitesOf(files: TestSpecification[]): Suite[] {
  const byName = Map.groupBy(sortBy(files, ["moduleId"]), suiteNameOf);
  return [...byName]
    .map(([name, files]) => ({ seconds: slowSuiteSeconds[name] ?? usualSeconds, files }))
    .sort((a, b) => b.seconds - a.seconds);
}

/**
 * Keeps the files of a suite together, so that they share one fixture. Vitest cannot tie a file to one of
 * several workers, so the cluster project has a single worker, and `make cluster` runs it as shards.
 */
export class SuiteSequencer extends BaseSequencer {
  /** Gives each suite, whole, to the shard that has the least to do so far. */
  override async shard(files: TestSpecification[]): Promise<TestSpecification[]> {
    const { index = 1, count = 1 } = this.ctx.config.shard ?? {};
    const shards = range(count).map((): Suite => ({ seconds: 0, files: [] }));
    for (const suite of suitesOf(files)) {
      const lightest = minBy(shards, ({ seconds }) => seconds) as Suite;
      lightest.seconds += suite.seconds;
      lightest.files.push(...suite.files);
    }
    return shards[index - 1]?.files ?? [];
  }

  /** A suite's files run in the order of their names. `SUITE_ORDER=reverse` shows whether one needs another. */
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const [clusterFiles, others] = partition(files, ({ project }) => project.name === "cluster");
    const suites = suitesOf(clusterFiles).map(({ files }) =>
      process.env.SUITE_ORDER === "reverse" ? files.toReversed() : files,
    );
    const lastFiles = suites.flatMap((files) => files.slice(-1)).map(({ moduleId }) => moduleId);
    clusterFiles[0]?.project.provide("lastFilesOfSuites", lastFiles);
    return [...(await super.sort(others)), ...suites.flat()];
  }
}
