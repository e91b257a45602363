// Usage: node e2e/support/with-sandbox.ts <command> [args...]
// Runs a command with KUBECONFIG pointing at a fresh sandbox that has the chart's CRDs and RBAC.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Installation } from "@taildeck/sandbox";

const [command, ...args] = process.argv.slice(2);
if (!command) throw new Error("name the command to run");

const installation = await Installation.start();
try {
  const env = { ...process.env, KUBECONFIG: installation.sandbox.controlPlane.kubeconfig };
  const [code] = await once(spawn(command, args, { env, stdio: "inherit" }), "exit");
  process.exitCode = code ?? 1;
} finally {
  await installation.stop();
}
