// What status, preview and takeover have in common: each looks at a cluster, changes nothing, and reports by its exit code.

import { messageOf } from "@taildeck/kube";
import { Command, Option } from "commander";
import { printable } from "./text.ts";

export const ExitCode = { fine: 0, found: 1, couldNotLook: 2, restarts: 3 } as const;
export type ExitCode = (typeof ExitCode)[keyof typeof ExitCode];

export interface ClusterOptions {
  context?: string;
  operatorNamespace: string;
}

export interface CommandResult {
  output: string;
  exitCode: ExitCode;
}

interface Inspection<Options> {
  name: string;
  /** The first is the default. */
  formats: string[];
  inspect(options: Options): Promise<CommandResult>;
}

/** A usage error and a failure to read the cluster exit with 2, so that a script cannot mistake them for a finding. */
export function inspectionCommand<Options>({ name, formats, inspect }: Inspection<Options>): Command {
  return new Command(name)
    .addOption(new Option("-o, --output <format>", "what to print").choices(formats).default(formats[0]))
    .option("--context <name>", "the kubeconfig's context, if not the current one")
    .addOption(
      new Option("--operator-namespace <name>", "where the operator runs")
        .env("OPERATOR_NAMESPACE")
        .default("tailscale"),
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode && ExitCode.couldNotLook))
    .action(async (options: Options) => {
      try {
        const { output, exitCode } = await inspect(options);
        console.log(printable(output));
        process.exitCode = exitCode;
      } catch (error) {
        console.error(printable(`taildeck ${name}: ${messageOf(error)}`));
        process.exitCode = ExitCode.couldNotLook;
      }
    });
}
