import { Command } from "commander";

export function operatorCommand(): Command {
  return new Command("operator")
    .description("run the operator; it takes its settings from the environment")
    .addHelpText("after", "\ndocs/configuration.md lists the variables.")
    .action(async () => {
      await import("@taildeck/operator/main");
    });
}
