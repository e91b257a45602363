import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runApi } from "@taildeck/api";
import { apiOptionsOf, type ConsoleFlags } from "./api-options.ts";

const consoleApp = join(import.meta.dirname, "../../../console");

function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), "taildeck-trial-"));
  process.once("exit", () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Runs the API in this process, with the console app's pages, until a signal ends it. */
export async function runConsole(flags: ConsoleFlags): Promise<void> {
  const options = apiOptionsOf(flags, process.env);
  const pages = join(consoleApp, flags.dev ? "pages.ts" : "dist/pages.js");
  if (!existsSync(pages))
    throw new Error(flags.dev ? "--dev needs a checkout." : "the console is not built. Run `make console`.");
  if (options.trial) options.env.DATA_DIR ||= temporaryDirectory();
  // Next, React and trpc-to-openapi choose their behaviour by this variable, whatever the shell had set it for.
  const NODE_ENV = flags.dev ? "development" : "production";
  Object.assign(process.env, { NODE_ENV, NEXT_TELEMETRY_DISABLED: "1" });
  // The pages are imported by path, since they need the copy of Next that is beside them.
  await runApi({
    ...options,
    startPages: async () => (await import(pathToFileURL(pages).href)).startPages(),
  });
}
