import { messageOf } from "@taildeck/kube";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { consoleCommand } from "./console/command.ts";
import { demoCommand } from "./demo/command.ts";
import { previewCommand } from "./preview/command.ts";
import { statusCommand } from "./status/command.ts";
import { takeoverCommand } from "./takeover/command.ts";

const operatorCommand = new Command("operator")
  .description("run the operator; it takes its settings from the environment")
  .addHelpText("after", "\ndocs/configuration.md lists the variables.")
  .action(async () => void (await import("@taildeck/operator/main")));

// Each command imports its heavy code when it runs, so that --help answers at once.
const commands = [
  demoCommand,
  consoleCommand,
  statusCommand,
  previewCommand,
  takeoverCommand,
  operatorCommand,
];

const taildeck = new Command("taildeck").description(manifest.description).version(manifest.version);
for (const command of commands) taildeck.addCommand(command);

try {
  await taildeck.parseAsync();
} catch (error) {
  console.error(`taildeck: ${messageOf(error)}`);
  process.exitCode = 1;
}
