import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";

const installer = join(import.meta.dirname, "../../scripts/install-chromium.sh");
const chromium = execFileSync(installer, { encoding: "utf8" }).trim();

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../.results/browser",
  // The one worker starts one sandbox and one console, which every test shares.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 45_000,
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium,
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
    },
  },
});
