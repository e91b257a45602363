// Vitest runs this before each file of the cluster project. A `fixture.ts` cannot register these hooks itself,
// because they would belong to the first file that imports it.
import { aroundAll, beforeEach, expect, inject } from "vitest";
import { currentSuite } from "./scope.ts";

const suite = currentSuite();

beforeEach(({ onTestFailed }) => onTestFailed(() => suite.showLogs()));

if (inject("lastFilesOfSuites").includes(expect.getState().testPath ?? ""))
  aroundAll((runFile) => runFile().finally(() => suite.end()));
