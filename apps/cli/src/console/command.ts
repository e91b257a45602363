import { Command, InvalidArgumentError, Option } from "commander";
import type { ConsoleFlags } from "./api-options.ts";

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError("It must be a number from 0 to 65535.");
}

export const consoleCommand = new Command("console")
  .description("try the console on your kubeconfig's cluster; in a Pod, serve it to everyone")
  .option("-n, --namespace <name>", "the operator's namespace (default: OPERATOR_NAMESPACE, or tailscale)")
  .option("--context <name>", "the kubeconfig's context for the trial, if not the current one")
  .option("--host <address>", "where to listen (default: 127.0.0.1; every address when shared)")
  .addOption(
    new Option("-p, --port <number>", "the port (default: a free one; 3000 when shared)")
      .env("PORT")
      .argParser(portNumber),
  )
  .option("--shared", "have each person sign in with a token or OIDC, as in a Pod")
  .addOption(new Option("--dev", "in a checkout, serve the pages from source with hot reloading").hideHelp())
  .action(async (flags: ConsoleFlags) => (await import("./console.ts")).runConsole(flags));
