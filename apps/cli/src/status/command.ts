import { InvalidArgumentError, Option } from "commander";
import { type ClusterOptions, inspectionCommand } from "../inspect/command.ts";

export interface StatusOptions extends ClusterOptions {
  output: "table" | "json";
  namespace?: string;
  tailnet?: string;
  failOn: "down" | "degraded" | "unknown";
  timeout: number;
}

function seconds(text: string): number {
  if (!/^\d{1,5}s?$/.test(text)) throw new InvalidArgumentError("Give a whole number of seconds.");
  return Number.parseInt(text, 10);
}

export const statusCommand = inspectionCommand({
  name: "status",
  formats: ["table", "json"],
  inspect: async (options: StatusOptions) => (await import("./status.ts")).status(options),
})
  .description("show the health of everything on a tailnet, with each cause and its fix")
  .option("-n, --namespace <name>", "only the Services and Ingresses of this namespace")
  .option("--tailnet <name>", 'only what is on this Tailnet, or on the "default" one')
  .addOption(
    new Option("--fail-on <status>", "exit with 1 for this status, or a worse one")
      .choices(["down", "degraded", "unknown"])
      .default("down"),
  )
  .option("--timeout <seconds>", "how long to wait for the tailnets' answers", seconds, 30)
  .addHelpText("after", "\nExits with 1 if something is down, and with 2 if it could not look.");
