import { InvalidArgumentError } from "commander";
import { type ClusterOptions, inspectionCommand } from "../inspect/command.ts";

export interface TakeoverOptions extends ClusterOptions {
  output: "text" | "json" | "values";
  image?: string;
  operatorId?: string;
  release: string;
  chart?: string;
}

const matching = (pattern: RegExp, rule: string) => (text: string) => {
  if (!pattern.test(text)) throw new InvalidArgumentError(rule);
  return text;
};

export const takeoverCommand = inspectionCommand({
  name: "takeover",
  formats: ["text", "json", "values"],
  inspect: async (options: TakeoverOptions) => (await import("./takeover.ts")).takeover(options),
})
  .description("print how to move from Tailscale's operator to Taildeck, and back; changes nothing")
  .option("-n, --namespace <name>", "short for --operator-namespace")
  .option("--image <reference>", "Taildeck's image, in a registry of yours")
  .option(
    "--operator-id <id>",
    "the official operator's ID, if it cannot be recovered",
    matching(/^[\w.-]{1,63}$/, "Give up to 63 letters, digits, dots, dashes or underscores."),
  )
  .option(
    "--release <name>",
    "the name of Taildeck's Helm release",
    matching(/^[a-z0-9]([-a-z0-9]{0,51}[a-z0-9])?$/, "Give up to 53 lower-case letters, digits or dashes."),
    "taildeck",
  )
  .option("--chart <path>", "Taildeck's chart, if not the one that came with this command")
  .addHelpText(
    "after",
    "\nExits with 1 if a Pod would restart, a feature in use is lacking or a person must decide,\nand with 2 if it could not look.",
  );

takeoverCommand.on("option:namespace", (name) =>
  takeoverCommand.setOptionValueWithSource("operatorNamespace", name, "cli"),
);
