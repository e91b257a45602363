import { defineConfig } from "vitest/config";
import { SuiteSequencer } from "./e2e/support/sequencer.ts";

export default defineConfig({
  test: {
    sequence: { sequencer: SuiteSequencer },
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
        // Each suite starts a control plane of its own. See e2e/support/sequencer.ts.
        test: {
          name: "cluster",
          include: ["e2e/{cluster,api,chart,sandbox,demo,chaos}/**/*.test.ts"],
          globalSetup: "e2e/support/bundle.ts",
          setupFiles: "e2e/support/suite-hooks.ts",
          testTimeout: 240_000,
          hookTimeout: 240_000,
          // One worker that keeps its modules lets the files of a suite share their fixture.
          maxWorkers: 1,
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
