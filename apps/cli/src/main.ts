#!/usr/bin/env node
import { messageOf } from "@taildeck/kube/errors";
import { Command } from "commander";
import { runDemo } from "./demo/demo.ts";

const taildeck = new Command("taildeck").description("A Kubernetes operator, API and console for Tailscale");

taildeck
  .command("demo")
  .description("run the operator and console on a local control plane, with a sample fleet")
  .option("--state-dir <directory>", "where to write the env file", ".demo")
  .option("--stop-with-parent", "also stop if the process that started this one is killed", false)
  .action(runDemo);

try {
  await taildeck.parseAsync();
} catch (error) {
  console.error(`taildeck: ${messageOf(error)}`);
  process.exitCode = 1;
}
