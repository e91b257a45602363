import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type ConsoleOptions, consoleEnvOf } from "./environment.ts";
import { listenAddressOf } from "./listen-address.ts";

const server = join(import.meta.dirname, "../../../console/dist/apps/console/server.js");

function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), "taildeck-trial-"));
  process.once("exit", () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Runs the built console in this process, which it ends on SIGINT or SIGTERM. */
export async function runConsole(options: ConsoleOptions): Promise<void> {
  const env = consoleEnvOf(options, process.env);
  if (!existsSync(server)) throw new Error("the console is not built. Run `make console`.");
  Object.assign(env, await listenAddressOf(env));
  env.DATA_DIR ||= temporaryDirectory();
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
  await import(pathToFileURL(server).href);
}
