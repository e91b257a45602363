import { Command } from "commander";
import type { DemoOptions } from "./demo.ts";

export const demoCommand = new Command("demo")
  .description("run the operator and console on a local control plane, with sample workloads")
  .option("--state-dir <directory>", "where to write the env file", ".demo")
  .option("--stop-with-parent", "also stop if the process that started this one is killed", false)
  .action(async (options: DemoOptions) => (await import("./demo.ts")).runDemo(options));
