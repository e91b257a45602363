import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Each takes about a minute or more. Those that mostly wait alternate with those that mostly work. */
const longFiles = [
  "e2e/demo/demo.test.ts",
  "e2e/api/server.test.ts",
  "e2e/api/health-fleet.test.ts",
  "e2e/cluster/lifecycle.test.ts",
  "e2e/chart/release.test.ts",
  "e2e/api/health-causes.test.ts",
  "e2e/cluster/leadership.test.ts",
  "e2e/cluster/ha-services.test.ts",
  "e2e/api/classes.test.ts",
  "e2e/chaos/sample.test.ts",
  "e2e/cluster/proxy-classes.test.ts",
  "e2e/cluster/ha-egress.test.ts",
];

/** So that no worker idles at the end. A first run otherwise goes by size, and a file of parts is tiny. */
class LongFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const long = longFiles.flatMap((path) => files.filter(({ moduleId }) => moduleId.endsWith(path)));
    return [...new Set([...long, ...(await super.sort(files))])];
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: LongFilesFirst },
    projects: [
      {
        test: {
          name: "unit",
          // They share no state, and importing everything again for each file takes longer than running them.
          isolate: false,
          include: [
            "{packages,apps}/*/{src,scripts}/**/*.test.{ts,tsx}",
            "{scripts,e2e/alerts,e2e/bench}/**/*.test.ts",
          ],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        // Each file starts a control plane of its own. They mostly wait, so three share even two cores well.
        test: {
          name: "cluster",
          include: ["e2e/{cluster,api,chart,sandbox,demo,chaos}/**/*.test.ts"],
          globalSetup: "e2e/support/bundle.ts",
          testTimeout: 240_000,
          hookTimeout: 240_000,
          maxWorkers: 3,
          // Importing everything again costs each file seconds.
          isolate: false,
          sequence: { groupOrder: 1 },
        },
      },
      {
        // Builds the last commit from nothing, which takes minutes.
        test: { name: "package", include: ["e2e/package/**/*.test.ts"], testTimeout: 1_200_000 },
      },
      {
        // Runs under scripts/isolate.sh. Its files share that one network, so they take turns.
        test: {
          name: "interop",
          include: ["e2e/interop/**/*.test.ts"],
          testTimeout: 300_000,
          hookTimeout: 300_000,
          maxWorkers: 1,
          sequence: { groupOrder: 2 },
        },
      },
      {
        // Runs under scripts/isolate.sh too. Each file starts a cluster of real nodes, and then mostly waits.
        test: {
          name: "nodes",
          include: ["e2e/nodes/*.test.ts"],
          globalSetup: "e2e/nodes/support/global-setup.ts",
          testTimeout: 480_000,
          hookTimeout: 300_000,
          maxWorkers: 2,
          maxConcurrency: 8,
          sequence: { groupOrder: 3 },
        },
      },
    ],
  },
});
