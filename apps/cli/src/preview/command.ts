import { type ClusterOptions, inspectionCommand } from "../inspect/command.ts";

export interface PreviewOptions extends ClusterOptions {
  output: "text" | "markdown" | "json";
  filename: string;
  failOnRestart: boolean;
}

export const previewCommand = inspectionCommand({
  name: "preview",
  formats: ["text", "markdown", "json"],
  inspect: async (options: PreviewOptions) => (await import("./preview.ts")).preview(options),
})
  .description("show which proxies a ProxyClass would change and restart, without saving it")
  .requiredOption("-f, --filename <file>", "YAML with one or more ProxyClasses, or - for standard input")
  .option("--fail-on-restart", "exit with 3 if a Pod would restart", false)
  .addHelpText("after", "\nExits with 1 if a class is invalid, and with 2 if it could not look.");
