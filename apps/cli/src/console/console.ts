import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "@taildeck/kube/errors";
import { type ConsoleEnv, type ConsoleOptions, consoleEnvOf } from "./environment.ts";

const server = join(import.meta.dirname, "../../../console/dist/apps/console/server.js");

/** Next takes port 0 for 3000, and answers a taken port with a stack trace. */
async function usablePort({ HOSTNAME, PORT }: ConsoleEnv): Promise<string> {
  const probe = createServer().listen(Number(PORT), HOSTNAME);
  await once(probe, "listening").catch((error) => {
    throw new Error(`${messageOf(error)}. Choose another --port or --host.`);
  });
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return String(port);
}

function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), "taildeck-trial-"));
  process.once("exit", () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Runs the built console in this process, which it ends on SIGINT or SIGTERM. */
export async function runConsole(options: ConsoleOptions): Promise<void> {
  const env = consoleEnvOf(options, process.env);
  if (!existsSync(server)) throw new Error("the console is not built. Run `make console`.");
  env.PORT = await usablePort(env);
  env.DATA_DIR ||= temporaryDirectory();
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
  await import(pathToFileURL(server).href);
}
